/** Where an answer goes, and answers that take longer than Discord's three seconds. */
import {
  asEdit,
  asPost,
  defer,
  type Message,
  post,
  type Reply,
  update,
} from "../bot/discord/reply.ts";
import { failureMessage, isForeseen, NotShownError } from "../bot/discord/failure.ts";
import type { Eventually } from "../game/mod.ts";
import type { Context } from "./command.ts";
import { accepted } from "./views/problems.ts";

/** `"edit"` will change the pressed message. The others will post one. */
export type Destination = "edit" | "public" | "private";

/** Runs a step that comes after the commit, so that its failure is not told as one to save. */
export async function afterSaving<T>(step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    throw isForeseen(error) ? error : new NotShownError(error);
  }
}

type Show = (message: Message) => Promise<void>;

/**
 * Answers at once, and lets `work` show its result, or several in turn, when it has one. What it
 * gives to `add` takes the place of no earlier result: from the second on, each is a new message.
 */
export function deferred(
  ctx: Context,
  destination: Destination,
  work: (show: Show, add: Show) => Promise<void>,
): Reply {
  return {
    ...defer(destination),
    async later(webhook) {
      let isTaken = destination === "edit";
      const put: Show = (message) =>
        isTaken ? webhook.followUp(asPost(message)) : webhook.editOriginal(asEdit(message));
      try {
        await work(
          (message) => afterSaving(() => webhook.editOriginal(asEdit(message))),
          async (message) => {
            await afterSaving(() => put(message));
            isTaken = true;
          },
        );
      } catch (error) {
        // A failure must not take the place of a board, or of a result that was added.
        await put(failureMessage(ctx.t, error));
      }
    },
  };
}

/** Shows a result at once if there is one, and otherwise when the game has finished its search. */
export function answerWith<T>(
  ctx: Context,
  destination: Destination,
  result: Eventually<T>,
  draw: (value: T) => Message | Promise<Message>,
): Promise<Reply> | Reply {
  if ("finish" in result) {
    return deferred(ctx, destination, async (show) => {
      const value = accepted(ctx.t, await result.finish());
      await show(await afterSaving(() => draw(value)));
    });
  }
  const value = accepted(ctx.t, result);
  return afterSaving(() => draw(value)).then((message) => send(destination, message));
}

export function send(destination: Destination, message: Message): Reply {
  if (destination === "edit") return update(message);
  return post({ ...message, private: destination === "private" });
}

/** For a message that only the asker sees: a press edits it, and a slash command posts it. */
export function privatePanel(ctx: Context, message: Message): Reply {
  return send(ctx.message ? "edit" : "private", message);
}
