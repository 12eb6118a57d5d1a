/** The game's queued, retried transactions, over a store. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Request } from "../../game/actor.ts";
import type { Database, Slot, Transaction } from "../../game/needs.ts";
import { StoreReader, StoreTransaction } from "./transaction.ts";

const MAX_TRIES = 40;

/** Twice the age at which a signed request is refused, as its timestamp may be ahead of the clock. */
const RECEIPT_LIFE_MS = 10 * 60_000;

const receiptSchema = z.boolean();

function receiptSlot({ id }: Request): Slot<boolean> {
  return { key: ["receipt", id], schema: receiptSchema };
}

export class StoreDatabase extends StoreReader implements Database {
  readonly #queues = new Map<string, Promise<unknown>>();

  /** Retrying alone would be correct, but presses would lose their order and undo each other's work. */
  inTurn<T>(queue: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(queue) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (this.#queues.get(queue) === done) this.#queues.delete(queue);
    };
    const done = result.then(leave, leave);
    this.#queues.set(queue, done);
    return result;
  }

  transact<T>(queue: string, work: (tx: StoreTransaction) => Promise<T>): Promise<T> {
    return this.inTurn(queue, async () => {
      for (let tries = 1; tries <= MAX_TRIES; tries++) {
        const tx = new StoreTransaction(this.store);
        const result = await work(tx);
        const commit = tx.toCommit();
        if (commit.writes.length === 0 || await this.store.commit(commit)) return result;
        await sleep(Math.random() * Math.min(tries, 10));
      }
      throw new Error(`Other writers won ${MAX_TRIES} times in a row`);
    });
  }

  transactOnce<T>(
    queue: string,
    request: Request,
    work: (tx: Transaction, isRepeat: Promise<boolean>) => Promise<T>,
  ): Promise<T> {
    return this.transact(queue, async (tx) => {
      request.check?.();
      const receipt = receiptSlot(request);
      // Not awaited first, so that it travels with the first reads of `work`.
      const isRepeat = tx.read(receipt).then(Boolean);
      const [repeated, result] = await Promise.all([isRepeat, work(tx, isRepeat)]);
      request.use?.();
      if (repeated) tx.discardWrites();
      else tx.write(receipt, true, RECEIPT_LIFE_MS);
      return result;
    });
  }
}
