import type { Character } from "../characters.ts";
import { NUMBERED_BOXES, type TileIds, tileName, type TileSpec } from "../tile_set.ts";
import { emoji } from "./emoji.ts";
import type { Theme } from "./theme.ts";

function withArt(ids: TileIds, character: Character): Theme {
  function glyph(tile: TileSpec): string {
    const name = tileName(tile);
    return `<:${name}:${ids.get(name)}>`;
  }
  return {
    tiles: {
      outside: glyph({ kind: "outside" }),
      wall: glyph({ kind: "wall" }),
      floor: glyph({ kind: "floor" }),
      box: glyph({ kind: "box", onGoal: false }),
      boxOnGoal: glyph({ kind: "box", onGoal: true }),
      goal: glyph({ kind: "goal" }),
      player: glyph({ kind: "player", onGoal: false, character }),
      playerOnGoal: glyph({ kind: "player", onGoal: true, character }),
    },
    numbers: NUMBERED_BOXES,
    numbered: (number, onGoal) =>
      number > NUMBERED_BOXES
        ? emoji.numbered(number, onGoal)
        : glyph({ kind: "box", onGoal, number }),
    lettered: (letter, onGoal) => glyph({ kind: "place", onGoal, letter }),
    monospace: false,
    fallback: emoji.fallback,
  };
}

/** The bot's own art, as application emoji. */
export const tiles: Theme = { ...emoji, withArt };
