/** The two figures by which solutions are compared. */

export const FIGURES = ["pushes", "moves"] as const;
export type Figure = typeof FIGURES[number];

export type Length = Record<Figure, number>;

/** Whether `one` is lower in `figure`, or level in that and lower in the other figure. */
export function isShorter(one: Length, other: Length, figure: Figure): boolean {
  return (one[figure] - other[figure] || one.pushes - other.pushes || one.moves - other.moves) < 0;
}
