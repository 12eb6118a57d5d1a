/** The buttons of push controls, and 🎮, which switches to and from them. */
import { z } from "zod";
import { DIRECTIONS } from "../engine/rules.ts";
import { CONTROLS } from "../game/mod.ts";
import type { Action } from "./command.ts";
import { gameButton, NO_ARGS } from "./game_action.ts";
import { numberArg } from "./game_id.ts";
import type { Screen } from "./views/pad.ts";

const ONE_NUMBER = z.tuple([numberArg]);
const TWO_NUMBERS = z.tuple([numberArg, numberArg]);

/** A button that changes nothing but the screen. */
function screenButton<Args>(
  name: string,
  args: z.ZodType<Args>,
  toScreen: (args: Args) => Screen,
): Action {
  return gameButton(name, args, () => ({ kind: "redraw" }), (args) => ({ screen: toScreen(args) }));
}

export const pushActions = [
  gameButton(
    "push",
    z.tuple([numberArg, z.enum(DIRECTIONS)]),
    ([box, direction]) => ({ kind: "push", box, direction }),
  ),
  gameButton("send", TWO_NUMBERS, ([box, to]) => ({ kind: "send", box, to })),
  gameButton("others", NO_ARGS, () => ({ kind: "focus", boxes: "others" })),
  // Posted messages have a 📖 that names a page of four boxes.
  gameButton(
    "page",
    ONE_NUMBER,
    ([page]) => ({ kind: "focus", boxes: [0, 1, 2, 3].map((row) => page * 4 + row) }),
  ),
  gameButton(
    "controls",
    z.tuple([z.enum(CONTROLS)]),
    ([controls]) => ({ kind: "controls", controls }),
  ),

  screenButton("tools", NO_ARGS, () => ({ kind: "rows", toolsOpen: true })),
  screenButton("close", NO_ARGS, () => ({ kind: "rows" })),
  screenButton("boxes", ONE_NUMBER, ([page]) => ({ kind: "boxes", page })),
  screenButton("places", TWO_NUMBERS, ([box, page]) => ({ kind: "places", box, page })),
  // The first number only tells a message's menus apart.
  screenButton("box", TWO_NUMBERS, ([, box]) => ({ kind: "places", box, page: 0 })),
];
