/** What a theme must provide. */
import type { Character } from "../characters.ts";
import type { TileIds } from "../tile_set.ts";

export type Tile =
  /** A square beyond the walls. */
  | "outside"
  | "wall"
  | "floor"
  | "box"
  | "boxOnGoal"
  | "goal"
  | "player"
  | "playerOnGoal";

interface Glyphs {
  tiles: Record<Tile, string>;
  /** The highest number that a box can show. `numbered` gives some other sign to later boxes. */
  numbers: number;
  numbered(number: number, onGoal: boolean): string;
  /** A square to which a box can be sent, by its capital letter. */
  lettered(letter: string, onGoal: boolean): string;
}

/** Drawn in a code block, where columns line up and Discord counts no emoji. It fits any board. */
interface MonospaceTheme extends Glyphs {
  monospace: true;
  pictured?: false;
  withArt?: undefined;
}

export interface GraphicTheme extends Glyphs {
  monospace: false;
  /** Drawn as an image. Otherwise the tiles are emoji. */
  pictured?: boolean;
  /** Takes over when a board is too large for emoji, and an image cannot be attached. */
  fallback: Theme;
  /** The theme in the bot's own emoji. Its other glyphs serve until those are uploaded. */
  withArt?(ids: TileIds, character: Character): Theme;
}

export type Theme = MonospaceTheme | GraphicTheme;
