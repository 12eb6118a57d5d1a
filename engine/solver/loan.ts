/** Memory for a part of a search that ends before the rest, and then gives it all back. */
import { Meter, type Table, type TableKind } from "./meter.ts";

/** Everything is charged to the lender, whose `effort` is the one to read. */
export class Loan extends Meter {
  readonly #lender: Meter;
  readonly #tables = new Set<Table>();

  constructor(lender: Meter) {
    super({ timeMs: Infinity });
    this.#lender = lender;
  }

  override expand(): void {
    this.#lender.expand();
  }

  override work(amount: number): void {
    this.#lender.work(amount);
  }

  override table<T extends Table>(kind: TableKind<T>, length: number): T {
    const table = this.#lender.table(kind, length);
    this.#tables.add(table);
    return table;
  }

  override grow(table: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
    const longer = this.#lender.grow(table, length);
    this.#tables.delete(table);
    this.#tables.add(longer);
    return longer;
  }

  override [Symbol.dispose](): void {
    for (const table of this.#tables) this.#lender.release(table);
  }
}
