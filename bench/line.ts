/**
 * One kept-alive connection that sends presses. `fetch` would cost as much as the server does, on
 * the same cores, and so hide the difference between two servers.
 */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";

export async function openLine(port: number) {
  const socket = await Deno.connect({ port });
  const buffer = Buffer.alloc(16_384);
  return {
    /** Rejects unless the answer is an edited board. */
    async press({ headers, body }: { headers: Record<string, string>; body: string }) {
      const head = Object.entries({
        ...headers,
        host: "bot",
        "content-length": Buffer.byteLength(body),
      })
        .map(([name, value]) => `${name}: ${value}\r\n`).join("");
      const request = Buffer.from(`POST /interactions HTTP/1.1\r\n${head}\r\n${body}`);
      for (let sent = 0; sent < request.length;) sent += await socket.write(request.subarray(sent));
      let answer = "";
      do {
        const length = await socket.read(buffer);
        assert(length, "The server closed the connection");
        answer += buffer.toString("latin1", 0, length);
      } while (!answer.endsWith("}}") && !answer.endsWith(".\n"));
      assert(answer.startsWith("HTTP/1.1 200") && answer.includes('{"type":7'), answer);
    },
    [Symbol.dispose]: () => socket.close(),
  };
}
