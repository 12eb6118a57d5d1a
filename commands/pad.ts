/** The arrows, and the buttons that travel through a game's history. */
import { z } from "zod";
import { DIRECTIONS } from "../engine/rules.ts";
import { gameButton, NO_ARGS } from "./game_action.ts";

export const padActions = [
  gameButton("move", z.tuple([z.enum(DIRECTIONS)]), ([direction]) => ({ kind: "step", direction })),
  gameButton("undo", NO_ARGS, () => ({ kind: "undo" })),
  // With push controls ↪️ is under 🧰, and is often pressed once too often.
  gameButton(
    "redo",
    NO_ARGS,
    () => ({ kind: "redo" }),
    () => ({ screen: { kind: "rows", toolsOpen: true } }),
  ),
  gameButton("rewind", NO_ARGS, () => ({ kind: "rewind" })),
];
