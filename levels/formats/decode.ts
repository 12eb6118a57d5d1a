/** Bytes to text. */
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { Buffer } from "node:buffer";
import { MAX_FILE_BYTES } from "./collection.ts";

// A level file has too few letters to tell one 8-bit code page from another, so of those only
// Latin-1's superset is on offer.
const DETECTION = {
  includeEncodings: [
    ...["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
    ...["gb18030", "big5", "cp949", "shift_jis"],
  ],
  maxBytes: MAX_FILE_BYTES,
};

const ASCII_LINES = /(?<=^|[\r\n])[^\x80-\xff]*([\r\n]|$)/g;

/** Among rows of walls, the detector takes a lone accent for half of a Chinese character. */
function tellingLines(file: Buffer): Buffer {
  // UTF-16 has NULs, and cannot be cut at a byte.
  if (file.includes(0)) return file;
  return Buffer.from(file.toString("latin1").replace(ASCII_LINES, ""), "latin1");
}

export function decode(bytes: Uint8Array): string {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return iconv.decode(file, chardet.detect(tellingLines(file), DETECTION).encoding ?? "utf-8");
}
