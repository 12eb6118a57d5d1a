const SHOWN = 8;

/** A list of level numbers that stays short in any language: "1, 2, 3 (+40)". */
export function firstFew(numbers: number[]): string {
  const more = numbers.length > SHOWN ? ` (+${numbers.length - SHOWN})` : "";
  return numbers.slice(0, SHOWN).join(", ") + more;
}
