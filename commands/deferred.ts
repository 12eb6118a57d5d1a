/** Answers that take longer than Discord's three seconds. */
import { asEdit, asPost, defer, type Message, type Reply } from "../bot/discord/reply.ts";
import { failureMessage } from "../bot/discord/failure.ts";
import type { Context } from "./command.ts";

/** `"edit"` will change the pressed message. The others will post one. */
export type Destination = "edit" | "public" | "private";

/** Answers at once, and lets `work` show its result, or several in turn, when it has one. */
export function deferred(
  ctx: Context,
  destination: Destination,
  work: (show: (message: Message) => Promise<void>) => Promise<void>,
): Reply {
  return {
    ...defer(destination),
    async later(webhook) {
      try {
        await work((message) => webhook.editOriginal(asEdit(message)));
      } catch (error) {
        const message = failureMessage(ctx.t, error);
        // A failure must not take the place of a board.
        if (destination === "edit") await webhook.followUp(asPost(message));
        else await webhook.editOriginal(asEdit(message));
      }
    },
  };
}

/** Holds a job's outcome until it is asked for, so that an early failure is not left unhandled. */
export function held<T>(job: Promise<T>): Promise<T> {
  job.catch(() => {});
  return job;
}
