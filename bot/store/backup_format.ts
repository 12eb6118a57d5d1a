/** A backup is lines of JSON: a header, a line for each record, and an end that vouches for the rest. */
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { z } from "zod";
import { FORMAT_VERSION } from "../../game/records/format.ts";
import type { Key } from "./store.ts";

export interface Saved {
  key: Key;
  value: string;
}

/** The message is what is wrong with the file, as in "it is cut short". */
export class BadBackupError extends Error {}

const headerSchema = z.object({ sokoban: z.literal("backup"), format: z.int().positive() });
const endSchema = z.object({ count: z.int(), sha256: z.string() });

const recordSchema = z.tuple([z.array(z.string()).min(1), z.string()]);

/**
 * Keeps a file of another kind from filling the memory. Format 1 on PostgreSQL could store a title
 * as long as a level file's 5 MiB, and escaping it twice turns a byte into as many as seven.
 */
const MAX_LINE_BYTES = 40 << 20;
const LINE_FEED = 10;

function toLine(data: unknown): string {
  return `${JSON.stringify(data)}\n`;
}

/** Hands the text of a backup to `write`, a page at a time. Resolves to the number of records. */
export async function writeBackup(
  pages: AsyncIterable<Saved[]> | Iterable<Saved[]>,
  write: (text: string) => Promise<void>,
): Promise<number> {
  const header = toLine({ sokoban: "backup", format: FORMAT_VERSION });
  const hash = createHash("sha256").update(header);
  await write(header);
  let count = 0;
  for await (const page of pages) {
    const text = page.map(({ key, value }) => toLine([key, value])).join("");
    hash.update(text);
    count += page.length;
    await write(text);
  }
  await write(toLine({ count, sha256: hash.digest("hex") }));
  return count;
}

/** Each line with its line feed. Only the last can lack one. */
async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = [];
  let length = 0;
  for await (let rest of chunks) {
    for (let end; (end = rest.indexOf(LINE_FEED) + 1); rest = rest.subarray(end)) {
      yield Buffer.concat([...pieces, rest.subarray(0, end)]);
      pieces = [];
      length = 0;
    }
    pieces.push(rest);
    length += rest.length;
    if (length > MAX_LINE_BYTES) throw new BadBackupError("it is damaged, or is not a backup");
  }
  if (length > 0) yield Buffer.concat(pieces);
}

function parseLine(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function checkHeader(data: unknown): void {
  const header = headerSchema.safeParse(data).data;
  if (!header) throw new BadBackupError("it is not a file that sokoban backup made");
  if (header.format > FORMAT_VERSION) {
    throw new BadBackupError(
      `it is in format ${header.format}, from a newer release. This one reads up to ${FORMAT_VERSION}`,
    );
  }
}

/** The records of a backup. They can be trusted only once the last has passed without an error. */
export async function* readBackup(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Saved> {
  const hash = createHash("sha256");
  let number = 0;
  let ended = false;
  for await (const line of linesOf(chunks)) {
    if (ended) throw new BadBackupError("it is damaged: there is text after its end");
    const data = parseLine(line);
    if (++number === 1) {
      checkHeader(data);
      hash.update(line);
      continue;
    }
    if (line.at(-1) !== LINE_FEED) break;
    const record = recordSchema.safeParse(data).data;
    if (record) {
      hash.update(line);
      yield { key: record[0], value: record[1] };
      continue;
    }
    const end = endSchema.safeParse(data).data;
    if (!end) throw new BadBackupError(`it is damaged at line ${number}`);
    if (end.count !== number - 2 || end.sha256 !== hash.digest("hex")) {
      throw new BadBackupError("it is damaged: its records do not match its checksum");
    }
    ended = true;
  }
  if (!ended) throw new BadBackupError(number === 0 ? "it is empty" : "it is cut short");
}
