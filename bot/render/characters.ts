/** Who a player can be, in tiles and pictures. Players' records hold these names. */
export const CHARACTERS = ["keeper", "cat", "robot", "wizard"] as const;

export type Character = typeof CHARACTERS[number];

/** A stored name may be a later release's. The first character is everybody's default. */
export function characterNamed(stored?: string): Character {
  return CHARACTERS.find((name) => name === stored) ?? CHARACTERS[0];
}
