/** A scope says which kind of play an attempt belongs to: a letter, then the day or an id. */

const KINDS = { solo: "s", daily: "d", race: "r", together: "t" } as const;
export type Kind = keyof typeof KINDS;

/** The scope of a player's own play. */
export const SOLO = KINDS.solo;

export const SCOPE_PATTERN = String.raw`s|d\d{8}|[rt]\d{1,20}`;

export function scopeOf(kind: Exclude<Kind, "solo">, id: string | number): string {
  return `${KINDS[kind]}${id}`;
}

export function isIn(kind: Kind, { scope }: { scope: string }): boolean {
  return scope.startsWith(KINDS[kind]);
}

/** The day of a daily game. */
export function dayOf(ref: { scope: string }): number | undefined {
  return isIn("daily", ref) ? Number(ref.scope.slice(1)) : undefined;
}
