/** What the gateway and the HTTP endpoint have in common. */
import { getLogger } from "@logtape/logtape";

const log = getLogger(["sokoban", "discord"]);

export interface Transport {
  /** Rejects if the transport cannot go on. */
  failed?: Promise<never>;
  /** Takes no more interactions, and resolves once those already taken are answered. */
  close(): Promise<void>;
}

/** Answers that are still on their way to Discord. A failed one is logged and harms no other. */
export class Deliveries {
  readonly #pending = new Set<Promise<void>>();

  add(delivery: Promise<void>): void {
    const done = delivery
      .catch((error) => log.error("An answer did not reach Discord: {error}", { error }))
      .finally(() => this.#pending.delete(done));
    this.#pending.add(done);
  }

  async finish(): Promise<void> {
    await Promise.all(this.#pending);
  }
}
