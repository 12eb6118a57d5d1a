/** Where a game's message goes. The game says who may see it at every post. */
import type { Reply } from "../bot/discord/reply.ts";
import type { Choice, Eventually, GameView, ModeName, Played } from "../game/mod.ts";
import { answerWith, type Destination, send } from "./answer.ts";
import type { Context } from "./command.ts";
import { asLiveBoard } from "./live_board.ts";
import { boardMessage, type Showing } from "./views/board_message.ts";

export async function newMessage({ game, actor }: Context, mode: ModeName): Promise<Destination> {
  return await game.isPrivate(actor, mode) ? "private" : "public";
}

/** A press edits its own message. A slash command cannot, so it posts a fresh one. */
export function inPlace(ctx: Context, mode: ModeName): Promise<Destination> | Destination {
  return ctx.message ? "edit" : newMessage(ctx, mode);
}

/** For a press that starts play again: it must not do so in public if the game is now private. */
export async function inPlaceUnlessExposed(ctx: Context, mode: ModeName): Promise<Destination> {
  const isExposed = !ctx.message?.private && await newMessage(ctx, mode) === "private";
  return isExposed ? "private" : "edit";
}

/** Keeps a game from the channel if the server would not let this player post its level. */
export async function screened(
  { game, actor, message }: Context,
  destination: Destination,
  view: GameView,
): Promise<Destination> {
  const isPublic = destination === "edit" ? !message?.private : destination === "public";
  // A shared board was screened when it was started, and its crew plays on.
  return isPublic && !view.shared && !await game.mayShow(actor, view) ? "private" : destination;
}

export async function showPlayed(
  ctx: Context,
  wanted: Destination,
  played: Played,
  showing?: Showing,
): Promise<Reply> {
  const destination = await screened(ctx, wanted, played.view);
  const reply = send(destination, await boardMessage(ctx, played, showing));
  return asLiveBoard(ctx, destination, reply, () => played.view);
}

export async function showOpened(
  ctx: Context,
  wanted: Destination,
  opened: Eventually<Played>,
): Promise<Reply> {
  // Only a level that the game deals is ever waited for.
  const destination = "view" in opened ? await screened(ctx, wanted, opened.view) : wanted;
  let shown: GameView | undefined;
  const reply = await answerWith(ctx, destination, opened, (played) => {
    shown = played.view;
    return boardMessage(ctx, played);
  });
  return asLiveBoard(ctx, destination, reply, () => shown);
}

/** Opens a game in a new message. */
export async function postGame(ctx: Context, choice: Choice): Promise<Reply> {
  const opened = await ctx.game.open(ctx.actor, choice, ctx.ticket);
  return showOpened(ctx, await newMessage(ctx, choice.mode), opened);
}
