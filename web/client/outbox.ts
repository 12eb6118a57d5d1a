/** Presses that are not saved yet, kept in the browser so that a reload does not lose them. */
import type { GameName, Press, Snapshot } from "../protocol.ts";

/** The most presses in one call. Each may be a search for a trip, made while others wait. */
export const MAX_BATCH = 20;

export interface Outbox {
  /** The game as the server last told it. */
  base: Snapshot;
  /** Sent, perhaps applied, and so sent again unchanged until there is an answer. */
  sent?: { batch: string; presses: Press[] };
  waiting: Press[];
}

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export class Outboxes {
  readonly #prefix: string;

  constructor(readonly storage: Shelf, playerId: string) {
    this.#prefix = `sokoban.unsent.1.${playerId}.`;
  }

  keyOf({ scope, level }: GameName): string {
    return `${this.#prefix}${scope}.${level}`;
  }

  read(key: string): Outbox | undefined {
    return JSON.parse(this.storage.getItem(key) ?? "null") ?? undefined;
  }

  write(outbox: Outbox): void {
    const key = this.keyOf(outbox.base.name);
    if (!outbox.sent && outbox.waiting.length === 0) return this.storage.removeItem(key);
    try {
      this.storage.setItem(key, JSON.stringify(outbox));
    } catch {
      // The browser's storage is full. The presses are still sent, and not shown as saved till then.
    }
  }

  keys(): string[] {
    return Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? "")
      .filter((key) => key.startsWith(this.#prefix));
  }
}
