/** Text that may outgrow a stored value's 64 KiB: full pages have keys of their own, and the rest is inline. */
import { z } from "zod";
import type { Key, Reader, Slot, Transaction } from "../needs.ts";

/** Small enough to rewrite the tail on every press; 100,000 moves are still only 24 pages. */
const PAGE_LENGTH = 4096;

/** The part that lives in the owning record, whose version therefore guards the pages too. */
export const longTextSchema = z.object({ pages: z.int(), tail: z.string() });
export type LongText = z.infer<typeof longTextSchema>;

const pageSchema = z.string();

function pageSlot(prefix: Key, page: number): Slot<string> {
  return { key: [...prefix, String(page)], schema: pageSchema };
}

export async function readLongText(reader: Reader, prefix: Key, head: LongText): Promise<string> {
  if (head.pages === 0) return head.tail;
  const pages = Array.from(
    { length: head.pages },
    (_, page) => reader.peek(pageSlot(prefix, page)),
  );
  return (await Promise.all(pages)).join("") + head.tail;
}

/** Replaces `before` with `text`, writing only the pages that differ. */
export function writeLongText(
  tx: Transaction,
  prefix: Key,
  before: string,
  text: string,
): LongText {
  const pageOf = (whole: string, page: number): string =>
    whole.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);
  const pages = Math.floor(text.length / PAGE_LENGTH);
  for (let page = 0; page < pages; page++) {
    const content = pageOf(text, page);
    if (content !== pageOf(before, page)) tx.write(pageSlot(prefix, page), content);
  }
  for (let page = pages; page < Math.floor(before.length / PAGE_LENGTH); page++) {
    tx.delete(pageSlot(prefix, page).key);
  }
  return { pages, tail: pageOf(text, pages) };
}

export function deleteLongText(tx: Transaction, prefix: Key, { pages }: LongText): void {
  for (let page = 0; page < pages; page++) tx.delete(pageSlot(prefix, page).key);
}

/** A long text that is a record by itself, or "" if there is none. Some other record must guard it. */
export async function readText(reader: Reader, key: Key): Promise<string> {
  const head = await reader.peek({ key, schema: longTextSchema });
  return head ? readLongText(reader, key, head) : "";
}

/** Replaces such a text. "" leaves no record. */
export async function writeText(tx: Transaction, key: Key, text: string): Promise<void> {
  const head = writeLongText(tx, key, await readText(tx, key), text);
  if (text) tx.write({ key, schema: longTextSchema }, head);
  else tx.delete(key);
}
