/** What a theme must provide. */

export type Tile =
  | "wall"
  | "floor"
  | "box"
  | "boxOnGoal"
  | "goal"
  | "player"
  | "playerOnGoal";

export const MARKS_PER_PAGE = 4;

type Mark = [offGoal: string, onGoal: string];

interface Glyphs {
  tiles: Record<Tile, string>;
  /** What tells the boxes of a page apart. */
  marks: [Mark, Mark, Mark, Mark] & { length: typeof MARKS_PER_PAGE };
}

/** Drawn in a code block, where columns line up and Discord counts no emoji. It fits any board. */
interface MonospaceTheme extends Glyphs {
  monospace: true;
  pictured?: false;
}

interface GraphicTheme extends Glyphs {
  monospace: false;
  /** Drawn as an image. Otherwise the tiles are emoji. */
  pictured?: boolean;
  /** Takes over when a board is too large for emoji, or an image cannot be attached. */
  fallback: Theme;
}

export type Theme = MonospaceTheme | GraphicTheme;
