/** Keys as bytes that sort as the keys do. A part ends with 00, and a 00 within it is 00 FF. */
import { Buffer } from "node:buffer";
import type { Key } from "./store.ts";

// Latin-1 strings stand for bytes here, one character each. UTF-8 never has the byte FF.
export function keyToBytes(key: Key): Buffer {
  const parts = key.map((part) => Buffer.from(part).toString("latin1").replaceAll("\0", "\0\xff"));
  return Buffer.from(parts.map((part) => `${part}\0`).join(""), "latin1");
}

/** The bytes that Deno KV counts: it writes parts as above, each after a byte for its type. */
export function storedKeySize(key: Key): number {
  let size = 0;
  for (const part of key) size += Buffer.byteLength(part) + part.split("\0").length + 1;
  return size;
}

export function keyFromBytes(bytes: Buffer): Key {
  return bytes.toString("latin1").split(/\0(?!\xff)/).slice(0, -1)
    .map((part) => Buffer.from(part.replaceAll("\0\xff", "\0"), "latin1").toString());
}

/** Sorts after every key that extends `prefix`, and before any later key. */
export function endOf(prefix: Key): Buffer {
  return Buffer.concat([keyToBytes(prefix), Uint8Array.of(0xff)]);
}
