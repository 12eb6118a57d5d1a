import { Buffer } from "node:buffer";
import { generateKeyPairSync, sign } from "node:crypto";

/** Discord's side of signed HTTP. */
export class Signer {
  readonly #keys = generateKeyPairSync("ed25519");
  readonly publicKey = Buffer.from(this.#keys.publicKey.export({ format: "jwk" }).x!, "base64url")
    .toString("hex");

  request(body: string, skewSeconds = 0) {
    const timestamp = String(Math.floor(Date.now() / 1000) + skewSeconds);
    const signature = sign(null, Buffer.from(timestamp + body), this.#keys.privateKey);
    const headers = {
      "content-type": "application/json",
      "x-signature-ed25519": signature.toString("hex"),
      "x-signature-timestamp": timestamp,
    };
    return { method: "POST", headers, body };
  }
}
