/** The buttons of push controls, and 🎮, which switches to and from them. */
import { z } from "zod";
import { MARKS_PER_PAGE } from "../bot/render/themes.ts";
import { DIRECTIONS } from "../engine/rules.ts";
import { CONTROLS } from "../game/mod.ts";
import { gameButton, NO_ARGS } from "./game_action.ts";
import { numberArg } from "./game_id.ts";

export const pushActions = [
  gameButton(
    "push",
    z.tuple([numberArg, z.enum(DIRECTIONS)]),
    ([box, direction]) => ({ kind: "push", box, direction }),
  ),
  gameButton(
    "page",
    z.tuple([numberArg]),
    ([page]) => ({ kind: "focus", box: page * MARKS_PER_PAGE }),
  ),
  gameButton("tools", NO_ARGS, () => ({ kind: "show" }), { toolsOpen: () => true }),
  gameButton("close", NO_ARGS, () => ({ kind: "show" })),
  gameButton(
    "controls",
    z.tuple([z.enum(CONTROLS)]),
    ([controls]) => ({ kind: "controls", controls }),
  ),
];
