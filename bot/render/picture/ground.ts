/** Which tiles make up the parts of a board that never move. */
import { type Board, DECORATION, GOAL, INSIDE, WALL } from "../../../engine/board.ts";
import { CORNERS, crateTile, floorTile, GOAL_TILE, wallTile } from "./tiles.ts";

export type Ground = Pick<Board, "width" | "height" | "squares">;

/** Tiles of one name look the same, so each needs drawing only once for a size. */
export interface Art {
  name: string;
  shapes(): string;
}

export function crateArt(onGoal: boolean): Art {
  return { name: `crate ${onGoal}`, shapes: () => crateTile(onGoal) };
}

/** A square's tiles, from the bottom up. */
export function groundAt({ width, squares }: Ground, column: number, row: number): Art[] {
  const has = (flag: number, dx = 0, dy = 0): boolean =>
    column + dx >= 0 && column + dx < width &&
    (squares[(row + dy) * width + column + dx] & flag) !== 0;
  if (has(WALL)) {
    const [l, u, r, d] = [has(WALL, -1), has(WALL, 0, -1), has(WALL, 1), has(WALL, 0, 1)];
    const floorAt = CORNERS.map(([dx, dy]) => has(INSIDE, dx) && has(INSIDE, 0, dy));
    const name = `wall ${l} ${u} ${r} ${d} ${floorAt}`;
    return [{ name, shapes: () => wallTile({ l, u, r, d }, floorAt) }];
  }
  if (!has(INSIDE | DECORATION | GOAL)) return [];
  const [dark, shaded] = [(column + row) % 2 === 1, has(WALL, 0, -1)];
  const layers = [{ name: `floor ${dark} ${shaded}`, shapes: () => floorTile(dark, shaded) }];
  if (has(GOAL)) layers.push({ name: "goal", shapes: () => GOAL_TILE });
  if (has(DECORATION)) layers.push(crateArt(has(GOAL)));
  return layers;
}
