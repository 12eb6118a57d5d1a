/** The run-length form that boards and moves share: `3r` is `rrr`, and `2(3ru)` is `rrrurrru`. */

export type RunLengthProblem = "too_long" | "bad_count" | "bad_brackets";

export type Expansion = { ok: true; text: string } | { ok: false; problem: RunLengthProblem };

const MAX_NESTING = 100;

/** Expands `coded`, giving up before the result can pass `limit` characters. */
export function expandRunLength(coded: string, limit: number): Expansion {
  const outer: { text: string; count: number }[] = [];
  let text = "";
  /** Characters held in `outer`. Every count is at least 1, so all of them reach the result. */
  let held = 0;
  for (const [, digits, symbol] of coded.matchAll(/(?=.)(\d*)(\D?)/gsu)) {
    let count = digits === "" ? 1 : Number(digits);
    let unit = symbol;
    if (count === 0 || symbol === "" || (symbol === ")" && digits !== "")) {
      return { ok: false, problem: "bad_count" };
    }
    if (count > limit) return { ok: false, problem: "too_long" };
    if (symbol === "(") {
      if (outer.length === MAX_NESTING) return { ok: false, problem: "bad_brackets" };
      outer.push({ text, count });
      held += text.length;
      text = "";
      continue;
    }
    if (symbol === ")") {
      const group = outer.pop();
      if (!group) return { ok: false, problem: "bad_brackets" };
      unit = text;
      ({ text, count } = group);
      held -= text.length;
    }
    if (held + text.length + unit.length * count > limit) return { ok: false, problem: "too_long" };
    text += unit.repeat(count);
  }
  return outer.length === 0 ? { ok: true, text } : { ok: false, problem: "bad_brackets" };
}
