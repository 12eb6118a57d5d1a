/** Proof that an HTTP request comes from Discord: Ed25519 over its timestamp and its body. */
import { Buffer } from "node:buffer";

/** A captured request is useless after this long. */
const MAX_SKEW_SECONDS = 5 * 60;

const SIGNATURE = /^[0-9a-f]{128}$/i;

export function importPublicKey(hex: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", Uint8Array.fromHex(hex), "Ed25519", false, ["verify"]);
}

export async function isSigned(
  key: CryptoKey,
  headers: Headers,
  body: Uint8Array,
  nowMs: number,
): Promise<boolean> {
  const signature = headers.get("x-signature-ed25519") ?? "";
  const timestamp = headers.get("x-signature-timestamp") ?? "";
  const isFresh = Math.abs(nowMs / 1000 - Number(timestamp)) <= MAX_SKEW_SECONDS;
  if (!isFresh || !SIGNATURE.test(signature)) return false;
  const signed = Buffer.concat([Buffer.from(timestamp), body]);
  return await crypto.subtle.verify("Ed25519", key, Uint8Array.fromHex(signature), signed);
}
