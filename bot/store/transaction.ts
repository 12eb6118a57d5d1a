import type { z } from "zod";
import { decode, encode, type Slot } from "./records.ts";
import { type Commit, type Entry, type Key, scan, type Store, type Write } from "./store.ts";

/** Typed reads that a commit does not depend on. */
export class Reader {
  constructor(readonly store: Store) {}

  async peek<T>({ key, schema }: Slot<T>): Promise<T | undefined> {
    const [entry] = await this.store.get([key]);
    return entry && decode(schema, entry.value);
  }

  /** Every record under `prefix`, by the last part of its key. */
  async all<T>(prefix: Key, schema: z.ZodType<T>): Promise<Map<string, T>> {
    const records = new Map<string, T>();
    for await (const entries of scan(this.store, prefix)) {
      for (const { key, value } of entries) records.set(key[key.length - 1], decode(schema, value));
    }
    return records;
  }
}

/** Gathers reads and writes into one commit, which fails if anything `read` has changed since. */
export class Transaction extends Reader {
  /** What was found at each key that has been read. */
  readonly #reads = new Map<string, { key: Key; entry?: Entry }>();
  readonly #writes = new Map<string, Write>();

  /** A hopeful one reads what the store recalls, and leaves it to the commit to find that stale. */
  constructor(store: Store, readonly isHopeful = false) {
    super(store);
  }

  /** Takes it that there is nothing at a key, which the commit will check. */
  assumeAbsent(key: Key): void {
    this.#reads.set(JSON.stringify(key), { key });
  }

  /** A KV Connect server takes ten checks in a commit: `peek` what another read already guards. */
  async read<T>({ key, schema }: Slot<T>): Promise<T | undefined> {
    const name = JSON.stringify(key);
    const written = this.#writes.get(name);
    if (written) return written.value === null ? undefined : decode(schema, written.value);
    if (!this.#reads.has(name)) {
      const recalled = this.isHopeful ? this.store.recall?.(key) : undefined;
      const entry = recalled ?? (await this.store.get([key]))[0];
      if (!this.#reads.has(name)) this.#reads.set(name, { key, entry });
    }
    const entry = this.#reads.get(name)?.entry;
    return entry && decode(schema, entry.value);
  }

  write<T>({ key }: Slot<T>, record: NoInfer<T>, expireIn?: number): void {
    this.#writes.set(JSON.stringify(key), { key, value: encode(record), expireIn });
  }

  delete(key: Key): void {
    this.#writes.set(JSON.stringify(key), { key, value: null });
  }

  discardWrites(): void {
    this.#writes.clear();
  }

  /** Leaves out writes that change nothing. */
  toCommit(): Commit {
    const checks = [...this.#reads.values()]
      .map(({ key, entry }) => ({ key, version: entry?.version ?? null }));
    const writes = [...this.#writes]
      .filter(([name, { value }]) => this.#reads.get(name)?.entry?.value !== value)
      .map(([, write]) => write);
    return { checks, writes };
  }
}
