/** One board of a game stays open. An older public one is folded into a line with Resume. */
import { button, row } from "../bot/discord/components.ts";
import { asEdit, type Message, type Reply, thenDo } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { gameName } from "../bot/render/labels.ts";
import type { GameView } from "../game/mod.ts";
import type { Destination } from "./answer.ts";
import type { Context } from "./command.ts";
import { gameButtonId } from "./game_id.ts";

export function foldedMessage(t: Messages, view: GameView): Message {
  const resume = button(gameButtonId("show", view.ref), {
    emoji: "▶️",
    label: t.game.resume,
    colour: "green",
  });
  return { content: t.game.saved(gameName(t, view)), components: [row(resume)] };
}

/**
 * Once `reply` is sent, folds the board that it has outdated. `shown` gives the game that the reply
 * came to show, if any. Where the bot cannot edit the old board, its next press redraws it.
 */
export function asLiveBoard(
  ctx: Context,
  destination: Destination,
  reply: Reply,
  shown: () => GameView | undefined,
): Reply {
  const { t, game, actor, editInChannel } = ctx;
  if (!editInChannel) return reply;
  return thenDo(reply, async (webhook) => {
    const view = shown();
    if (!view || view.shared) return;
    // An edit where the bot is absent would be refused, and Discord counts refusals against a bot.
    const isFoldable = !view.win && !view.folded && ctx.hasBot;
    const answer = destination === "edit"
      ? ctx.message
      : isFoldable && destination === "public" && await webhook.original();
    const place = isFoldable && answer && !answer.private && answer.id && answer.channelId
      ? { channel: answer.channelId, message: answer.id }
      : undefined;
    // Nearly every press ends here.
    if (place?.message === view.posted?.message) return;

    const result = await game.replaceLiveBoard(actor, view.ref, place, { id: ctx.id });
    if (!result.ok || !result.outdated) return;
    const { channel, message } = result.outdated;
    // The old board may be in another server, whose rules for players' own words cannot be asked.
    const isFit = channel === ctx.channelId
      ? await game.mayShow(actor, view)
      : game.isGamesOwn(view);
    const unnamed = { ...view, place: undefined, level: { ...view.level, title: undefined } };
    await editInChannel(channel, message, asEdit(foldedMessage(t, isFit ? view : unnamed)));
  });
}
