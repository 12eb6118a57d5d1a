/** Which tiles an application has, going by the list of its emoji. */
import { TILE_NAMES, TILE_SET, tileName, type TileSpec } from "../render/tile_set.ts";
import { SetupError } from "../setup_error.ts";
import type { Emoji } from "./bot_api.ts";

/** What Discord allows one application. */
const MAX_EMOJI = 2000;

export interface Stock {
  /** By name. Emoji that are not of today's tiles, such as older art, are left out. */
  ids: Record<string, string>;
  missing: TileSpec[];
  /** How many more emoji the application can take. */
  room: number;
}

export function stockOf(emoji: Emoji[]): Stock {
  const ours = emoji.filter(({ name }) => TILE_NAMES.includes(name));
  const ids = Object.fromEntries(ours.map(({ name, id }) => [name, id]));
  const missing = TILE_SET.filter((tile) => !(tileName(tile) in ids));
  return { ids, missing, room: MAX_EMOJI - emoji.length };
}

/** Part of a set is of no use, so none is uploaded unless all fit. */
export function requireRoom({ missing, room }: Stock): void {
  if (missing.length <= room) return;
  throw new SetupError(
    `An app can have ${MAX_EMOJI} emoji, and this one has no room for ${missing.length} tiles. ` +
      `Delete ${
        missing.length - room
      } on its Emojis page at https://discord.com/developers/applications.`,
  );
}
