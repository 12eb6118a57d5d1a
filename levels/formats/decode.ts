/** Bytes to text. */
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Buffer } from "node:buffer";
import { MAX_FILE_BYTES } from "./collection.ts";

// A level file has too few letters to tell one 8-bit code page from another, so only Latin-1's
// superset is on offer. A lone accent can come anywhere, so the whole file is looked at.
const DETECTION = {
  includeEncodings: ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
  maxBytes: MAX_FILE_BYTES,
};

export function decode(bytes: Uint8Array): string {
  return iconv.decode(Buffer.from(bytes), chardet.detect(bytes, DETECTION).encoding ?? "utf-8");
}
