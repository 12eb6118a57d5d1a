/** Bytes to text. */
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Buffer } from "node:buffer";
import { MAX_FILE_BYTES } from "./collection.ts";

// A level file has too few letters to tell one 8-bit code page from another, so of those only
// Latin-1's superset is on offer. A lone accent can come anywhere, so the whole file is looked at.
const DETECTION = {
  includeEncodings: [
    ...["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
    ...["gb18030", "big5", "cp949", "shift_jis"],
  ],
  maxBytes: MAX_FILE_BYTES,
};

export function decode(bytes: Uint8Array): string {
  const view = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return iconv.decode(view, chardet.detect(bytes, DETECTION).encoding ?? "utf-8");
}
