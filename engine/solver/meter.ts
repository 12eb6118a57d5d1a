/** Keeps a search within its budget. Running out is thrown, so that set-up can stop anywhere. */
import type { Budget } from "./search.ts";

/** Leaves room under 512 MB for the runtime, and for the small tables that are not counted. */
const DEFAULT_MEMORY = 288 * 2 ** 20;
/** Roughly how many squares may be looked at between two readings of the clock. */
const WORK_PER_READING = 20_000;
/** Tables this large are given back at once: the garbage collector might leave them for long. */
const LARGE_TABLE = 2 ** 21;

export class OutOfBudget extends Error {
  constructor(readonly limit: "time" | "memory" | "positions") {
    super(`The search ran out of ${limit}`);
  }
}

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof OutOfBudget && error.limit === "memory";
}

export type Table = Uint8Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Int32Array<ArrayBuffer>;
export interface TableKind<T> {
  new (length: number): T;
  BYTES_PER_ELEMENT: number;
}

export class Meter {
  /** Positions expanded so far, by all the searches that share this meter. */
  positions = 0;
  /** Effort so far, roughly in squares looked at. It is the same on every machine. */
  effort = 0;
  bytesLeft: number;
  readonly #deadline: number;
  readonly #maxPositions: number;
  readonly #large = new Set<ArrayBuffer>();
  #nextReading = 0;

  constructor({ timeMs, memoryBytes = DEFAULT_MEMORY, positions = Infinity }: Budget) {
    this.#deadline = performance.now() + timeMs;
    this.#maxPositions = positions;
    this.bytesLeft = memoryBytes;
  }

  /** Counts one expanded position. */
  expand(): void {
    if (++this.positions > this.#maxPositions) throw new OutOfBudget("positions");
  }

  /** Counts effort, and looks at the clock now and then. */
  work(amount: number): void {
    this.effort += amount;
    if (this.effort < this.#nextReading) return;
    this.#nextReading = this.effort + WORK_PER_READING;
    if (performance.now() >= this.#deadline) throw new OutOfBudget("time");
  }

  /** A table of zeros, charged to the memory budget. */
  table<T extends Table>(kind: TableKind<T>, length: number): T {
    const bytes = length * kind.BYTES_PER_ELEMENT;
    if (bytes > this.bytesLeft) throw new OutOfBudget("memory");
    this.bytesLeft -= bytes;
    const table = new kind(length);
    if (bytes >= LARGE_TABLE) this.#large.add(table.buffer);
    return table;
  }

  /** A longer copy of `table`, which must not be used again. */
  grow(table: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
    // For a moment the contents are in memory twice.
    if (table.byteLength > this.bytesLeft) throw new OutOfBudget("memory");
    this.bytesLeft += table.byteLength;
    const longer = this.table(Int32Array, length);
    longer.set(table);
    if (this.#large.delete(table.buffer)) table.buffer.transfer(0);
    return longer;
  }

  /** Takes back a table, which must not be used again. */
  release(table: Table): void {
    this.bytesLeft += table.byteLength;
    this.#large.delete(table.buffer);
    table.buffer.transfer(0);
  }

  /** Gives back the large tables when the search is over. */
  [Symbol.dispose](): void {
    for (const buffer of this.#large) buffer.transfer(0);
  }
}
