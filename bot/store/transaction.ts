/** The game's typed reads and writes, over a store. */
import type { z } from "zod";
import type { Listed, Reader, Slot, Transaction } from "../../game/needs.ts";
import { decode, encode } from "../../game/records/format.ts";
import { withTitleFitted } from "./oversized.ts";
import type { Commit, Entry, Key, Page, Store, Write } from "./store.ts";

export class StoreReader implements Reader {
  constructor(protected readonly store: Store) {}

  async peek<T>({ key, schema }: Slot<T>): Promise<T | undefined> {
    const [entry] = await this.store.get([key]);
    return entry && decode(schema, entry.value).record;
  }

  async list<T>(prefix: Key, schema: z.ZodType<T>, page: Page): Promise<Listed<T>[]> {
    const entries = await this.store.list(prefix, page);
    return entries.map(({ key, value }) => ({ key, ...decode(schema, value) }));
  }
}

export class StoreTransaction extends StoreReader implements Transaction {
  /** What was found at each key that has been read. */
  readonly #reads = new Map<string, { key: Key; entry?: Entry }>();
  readonly #writes = new Map<string, Write>();

  async read<T>({ key, schema }: Slot<T>): Promise<T | undefined> {
    const name = JSON.stringify(key);
    const written = this.#writes.get(name);
    if (written) return written.value === null ? undefined : decode(schema, written.value).record;
    if (!this.#reads.has(name)) {
      const [entry] = await this.store.get([key]);
      if (!this.#reads.has(name)) this.#reads.set(name, { key, entry });
    }
    const entry = this.#reads.get(name)?.entry;
    return entry && decode(schema, entry.value).record;
  }

  write<T>({ key }: Slot<T>, record: NoInfer<T>, expireIn?: number): void {
    const value = withTitleFitted(encode(record));
    this.#writes.set(JSON.stringify(key), { key, value, expireIn });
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
