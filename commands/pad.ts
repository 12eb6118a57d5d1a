/** The arrows, and the buttons that travel through a game's history. */
import { z } from "zod";
import { DIRECTIONS } from "../engine/rules.ts";
import { gameButton, NO_ARGS } from "./game_action.ts";

export const padActions = [
  gameButton("move", z.tuple([z.enum(DIRECTIONS)]), ([direction]) => ({ kind: "step", direction })),
  gameButton("undo", NO_ARGS, () => ({ kind: "undo" })),
  // With push controls ↪️ is under 🧰, and is often pressed several times.
  gameButton("redo", NO_ARGS, () => ({ kind: "redo" }), { toolsOpen: ({ canRedo }) => canRedo }),
  gameButton("rewind", NO_ARGS, () => ({ kind: "rewind" })),
];
