/** Reads a level file of any format, which is told from its content, and writes the main three. */
import { Buffer } from "node:buffer";
import { MAX_FILE_BYTES, type ReadResult } from "./collection.ts";
import { decode } from "./decode.ts";
import { readText } from "./read.ts";

export { writeSlc } from "./write_slc.ts";
export { writeSok, writeXsb } from "./write_text.ts";

const TOO_MANY_BYTES: ReadResult = { ok: false, problem: { code: "too_many_bytes" } };

/**
 * For pasted text. A result that is `ok` has at least one level, which may be a bad one.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const result = readLevelText("Corridor\n\n#####\n#@$.#\n#####\n\n#####\n# $.#\n#####");
 * assert.ok(result.ok);
 * const { levels, badLevels } = result.collection;
 * assert.deepEqual(levels.map(({ title }) => title), ["Corridor"]);
 * assert.deepEqual(badLevels.map(({ problem }) => problem), [{ code: "no_player" }]);
 *
 * assert.deepEqual(readLevelText("Buy milk"), { ok: false, problem: { code: "no_levels" } });
 * ```
 */
export function readLevelText(text: string): ReadResult {
  return Buffer.byteLength(text) > MAX_FILE_BYTES ? TOO_MANY_BYTES : readText(text);
}

/** A result that is `ok` has at least one level, which may be a bad one. */
export function readLevelFile(bytes: Uint8Array): ReadResult {
  return bytes.length > MAX_FILE_BYTES ? TOO_MANY_BYTES : readText(decode(bytes));
}
