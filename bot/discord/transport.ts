/** What the gateway and the HTTP endpoint have in common. */
import { getLogger } from "@logtape/logtape";
import { within } from "../within.ts";
import { messagesOf, webhookFor } from "./interaction_api.ts";
import { asEdit, asPost, type Outgoing, type Reply } from "./reply.ts";

const log = getLogger(["sokoban", "discord"]);

/** How long a stopping bot waits for slow work. The rest of its time is for saying that it gave up. */
const LAST_CALL_MS = 2_500;

const DEFERRED = { post: 5, edit: 6 };

export interface Transport {
  /** Rejects if the transport cannot go on. */
  failed?: Promise<never>;
  /** Takes no more interactions, and resolves once those already taken are answered. */
  close(): Promise<void>;
}

function logged(delivery: Promise<void>): Promise<void> {
  return delivery.catch((error) =>
    log.error("An answer did not reach Discord: {error}", { error })
  );
}

/** Answers that are still on their way to Discord. A failed one is logged and harms no other. */
export class Deliveries {
  /** Each with what to send in its place, if the bot cannot wait for it. */
  readonly #pending = new Map<Promise<void>, (() => Promise<void>) | undefined>();

  /** `webhookLagMs` is how long after an answer Discord may still not know its webhook. */
  constructor(readonly webhookLagMs: number) {}

  add(delivery: Promise<void>, giveUp?: () => Promise<void>): void {
    const done = logged(delivery).finally(() => this.#pending.delete(done));
    this.#pending.set(done, giveUp);
  }

  /** Starts a reply's slow work, if it has any. Call it once the callback is on its way. */
  addLater(apiUrl: string, payload: unknown, { callback, later, afterwards }: Reply): void {
    if (!later && !afterwards) return;
    const webhook = webhookFor(apiUrl, payload, this.webhookLagMs);
    let sending: Promise<void> | undefined;
    const watched = (send: (message: Outgoing) => Promise<void>) => (message: Outgoing) =>
      sending = send(message).finally(() => sending = undefined);
    let isAnswered = false;
    const work = async (): Promise<void> => {
      await later?.({
        ...webhook,
        editOriginal: watched(webhook.editOriginal),
        followUp: watched(webhook.followUp),
      });
      isAnswered = true;
      await afterwards?.(webhook);
    };
    this.add(work(), async () => {
      if (isAnswered) return;
      // A result that is on its way is already saved, and must not be called stopped.
      if (sending) return await sending;
      const message = { content: messagesOf(payload).faults.restarting, private: true };
      if (callback.type === DEFERRED.post) await webhook.editOriginal(asEdit(message));
      // The words must not take the place of a board.
      if (callback.type === DEFERRED.edit) await webhook.followUp(asPost(message));
    });
  }

  async #drain(): Promise<true> {
    // An answer may add its slow work as it ends.
    while (this.#pending.size > 0) await Promise.all(this.#pending.keys());
    return true;
  }

  /** Waits for every answer. A player whose slow work does not end in time is told so instead. */
  async finish(): Promise<void> {
    if (await within(LAST_CALL_MS, this.#drain())) return;
    const late = [...this.#pending];
    this.#pending.clear();
    await Promise.all(late.map(([done, giveUp]) => giveUp ? logged(giveUp()) : done));
  }
}
