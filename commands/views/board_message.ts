/** Shows a game, in play or won. */
import { row } from "../../bot/discord/components.ts";
import type { Message } from "../../bot/discord/reply.ts";
import { centreFor, fitsInText, themeFor } from "../../bot/render/grid.ts";
import { NO_MARKS } from "../../bot/render/marks.ts";
import { type Theme, THEMES } from "../../bot/render/themes.ts";
import type { GameView, Played } from "../../game/mod.ts";
import type { Context } from "../command.ts";
import { pressedSpot, tagged } from "../second_tap.ts";
import { arrowPad } from "./arrow_pad.ts";
import { pictureOf, withPicture } from "./board_picture.ts";
import { boxesPad, placesPad } from "./choice_pads.ts";
import { controlsOf } from "./controls.ts";
import type { Pad, Screen } from "./pad.ts";
import { playingMessage } from "./playing_message.ts";
import { pushPad } from "./push_pad.ts";
import { chosenTheme } from "./theme_choice.ts";
import { winMessage } from "./win_message.ts";

export interface Showing {
  screen?: Screen;
  /** Said in place of the game's own news. */
  notice?: string;
  /** Under a win: the next level is being made. */
  isDealing?: boolean;
}

function padOf(ctx: Context, view: GameView, theme: Theme, screen?: Screen): Pad {
  if (view.look.controls !== "push") return arrowPad(view, ctx.realTime !== undefined);
  if (!screen || view.win) return pushPad(view, theme);
  if (screen.kind === "rows") {
    const more = ctx.realTime && row({ ...controlsOf(view).realTime, label: ctx.t.realTime.name });
    return pushPad(view, theme, screen.toolsOpen, more);
  }
  if (screen.kind === "boxes") return boxesPad(ctx.t, view, theme, screen.page);
  const places = screen.box in view.state.boxes &&
    placesPad(ctx.t, view, theme, screen, pressedSpot(ctx));
  return places || { ...pushPad(view, theme), prompt: ctx.t.push.nowhere };
}

export async function boardMessage(
  ctx: Context,
  played: Played,
  showing: Showing = {},
): Promise<Message> {
  const { view } = played;
  const { board, state, look, win } = view;
  const chosen = chosenTheme(ctx, look);
  const numbers = look.controls === "push" ? state.boxes.length : 0;

  function compose(theme: Theme, pad = padOf(ctx, view, theme, showing.screen)): Message {
    const message = win
      ? winMessage(ctx, played, win, { ...showing, theme, pad })
      : playingMessage(ctx, played, { ...showing, theme, pad, isFallback: theme !== chosen });
    return { ...message, components: tagged(ctx, message.components ?? []) };
  }

  if (fitsInText(board, chosen, numbers)) return compose(chosen);
  const pad = padOf(ctx, view, THEMES.picture, showing.screen);
  const marks = win ? NO_MARKS : pad.marks;
  const centre = look.controls === "push" ? centreFor(board, state, marks.boxes) : state.player;
  const pose = { board, state, marks, centre, character: look.character };
  const picture = await pictureOf(ctx, pose, `board-${view.revision}`);
  if (picture) return withPicture(compose(THEMES.picture, pad), picture);
  return compose(themeFor(board, chosen, numbers));
}
