import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Slot } from "./records.ts";
import { type Key, scan, writeAll } from "./store.ts";
import type { Ticket } from "./ticket.ts";
import { Reader, Transaction } from "./transaction.ts";

const MAX_TRIES = 40;

/** Twice the age at which a signed request is refused, as its timestamp may be ahead of the clock. */
const RECEIPT_LIFE_MS = 10 * 60_000;

function receiptSlot(interactionId: string): Slot<boolean> {
  return { key: ["receipt", interactionId], schema: z.boolean() };
}

type OnceWork<T> = (tx: Transaction, isRepeat: Promise<boolean>) => Promise<T>;

async function withReceipt<T>(tx: Transaction, ticket: Ticket, work: OnceWork<T>): Promise<T> {
  ticket.check();
  const receipt = receiptSlot(ticket.interactionId);
  // Not awaited first, so that it travels with the first reads of `work`.
  const isRepeat = tx.read(receipt).then(Boolean);
  const [repeated, result] = await Promise.all([isRepeat, work(tx, isRepeat)]);
  ticket.use();
  if (repeated) tx.discardWrites();
  else tx.write(receipt, true, RECEIPT_LIFE_MS);
  return result;
}

/** Typed records over a store, changed through queued, retried transactions. */
export class Database extends Reader {
  readonly #queues = new Map<string, Promise<unknown>>();

  /**
   * Runs `work` after all earlier work in the same queue. Retrying alone would be correct, but
   * presses would lose their order and waste their commits on each other.
   */
  inTurn<T>(queue: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(queue) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    };
    const done = result.then(leave, leave);
    this.#queues.set(queue, done);
    return result;
  }

  /** Commits what `work` writes. It runs again, from the top, if another writer got in between. */
  transact<T>(queue: string, work: (tx: Transaction) => Promise<T>): Promise<T> {
    return this.inTurn(queue, () => this.#untilCommitted(work));
  }

  async #untilCommitted<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    for (let tries = 1; tries <= MAX_TRIES; tries++) {
      const tx = new Transaction(this.store);
      const result = await work(tx);
      const commit = tx.toCommit();
      if (commit.writes.length === 0 || await this.store.commit(commit)) return result;
      await sleep(Math.random() * Math.min(tries, 10));
    }
    throw new Error(`Other writers won ${MAX_TRIES} times in a row`);
  }

  /**
   * A transaction that takes effect once for an interaction, however often that is delivered. On a
   * repeat, `work` still runs so that there is an answer, and what it writes is dropped.
   */
  transactOnce<T>(queue: string, ticket: Ticket, work: OnceWork<T>): Promise<T> {
    return this.transact(queue, (tx) => withReceipt(tx, ticket, work));
  }

  /**
   * The same, but tried first without reading the store, which saves a trip to its thread.
   * That try counts only if it commits, so `work` must do nothing but write to its transaction.
   */
  transactOnceHopefully<T>(queue: string, ticket: Ticket, work: OnceWork<T>): Promise<T> {
    return this.inTurn(queue, async () => {
      if (this.store.recall) {
        const tx = new Transaction(this.store, true);
        tx.assumeAbsent(receiptSlot(ticket.interactionId).key);
        // A refusal may rest on a stale record. If it is real, the second try meets it again.
        const hoped = await withReceipt(tx, ticket, work).then(
          (result) => ({ result }),
          () => undefined,
        );
        if (hoped && await this.store.commit(tx.toCommit())) return hoped.result;
      }
      return this.#untilCommitted((tx) => withReceipt(tx, ticket, work));
    });
  }

  /** For slow work, which would rather not start than have its result dropped. */
  async isRepeat(interactionId: string): Promise<boolean> {
    return Boolean(await this.peek(receiptSlot(interactionId)));
  }

  /** Deletes everything under `prefix`, in as many commits as it takes. */
  async clear(prefix: Key): Promise<void> {
    for await (const entries of scan(this.store, prefix)) {
      await writeAll(this.store, entries.map(({ key }) => ({ key, value: null })));
    }
  }
}
