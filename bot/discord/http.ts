/** Interactions over signed HTTP: `POST /interactions`, and `GET /healthz` beside it. */
import { getLogger } from "@logtape/logtape";
import { Buffer } from "node:buffer";
import { healthResponse } from "../store/health.ts";
import { within } from "../within.ts";
import { envelopeOf, sendCallback, uploadFailure } from "./interaction_api.ts";
import type { Reply, Router } from "./reply.ts";
import { importPublicKey, isSigned } from "./signature.ts";
import { Deliveries, type Transport } from "./transport.ts";

const log = getLogger(["sokoban", "http"]);

const MAX_BODY_BYTES = 1024 * 1024;

/** Enough for requests in progress, unless something is wrong with them. */
const DRAIN_MS = 500;

/** After a deferral in our response, Discord can deny knowing the webhook for many seconds. */
const WEBHOOK_LAG_MS = 15_000;

const decoder = new TextDecoder();

export interface HttpOptions {
  router: Router;
  /** The application's public key, in hex. */
  publicKey: string;
  apiUrl: string;
  isHealthy(): Promise<boolean>;
  /** Answers every other path. */
  otherwise?(request: Request): Response | Promise<Response>;
  hostname: string;
  port: number;
}

/** Resolves to undefined as soon as the body is known to be over the limit. */
async function readBody(request: Request): Promise<Uint8Array | undefined> {
  const length = request.headers.get("content-length");
  if (length !== null && !request.headers.has("transfer-encoding")) {
    return Number(length) <= MAX_BODY_BYTES ? await request.bytes() : undefined;
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function plain(status: number, text: string, headers?: HeadersInit): Response {
  return new Response(`${text}\n`, { status, headers });
}

export async function serveHttp(options: HttpOptions): Promise<Transport & { port: number }> {
  const { router, apiUrl, hostname, port } = options;
  const key = await importPublicKey(options.publicKey);
  const deliveries = new Deliveries(WEBHOOK_LAG_MS);

  async function answer(envelope: unknown, pending: Promise<Reply>): Promise<Response> {
    const reply = await pending;
    try {
      if (reply.files.length === 0) return Response.json(reply.callback);
      // Discord documents no way to put files in the response itself.
      await sendCallback(apiUrl, envelope, reply);
      return new Response(null, { status: 202 });
    } catch (error) {
      // The callback route is down, but this response can still carry words.
      log.error("An answer did not reach Discord: {error}", { error });
      return Response.json(uploadFailure(envelope).callback);
    } finally {
      deliveries.addLater(apiUrl, envelope, reply);
    }
  }

  async function receive(request: Request): Promise<Response> {
    const body = await readBody(request);
    if (!body) return plain(413, "The body is over 1 MiB.");
    if (!await isSigned(key, request.headers, body, Date.now())) {
      return plain(401, "The signature is wrong, or its timestamp is over five minutes off.");
    }
    let payload: unknown;
    try {
      payload = JSON.parse(decoder.decode(body));
    } catch {
      return plain(400, "The body is not JSON.");
    }
    return answer(envelopeOf(payload), router(payload));
  }

  const server = Deno.serve({
    hostname,
    port,
    onListen() {},
    onError(error) {
      log.error("A request failed: {error}", { error });
      return plain(500, "The request failed.");
    },
  }, (request) => {
    const { pathname } = new URL(request.url);
    if (pathname === "/interactions") {
      if (request.method === "POST") return receive(request);
      return plain(405, "Discord posts interactions here.", { allow: "POST" });
    }
    if (pathname === "/healthz") return healthResponse(options.isHealthy);
    return options.otherwise?.(request) ??
      plain(404, "Not found. Interactions go to /interactions.");
  });

  return {
    port: server.addr.port,
    async close() {
      // A request that never ends must not use up the time for telling those who wait.
      const closing = server.shutdown();
      await within(DRAIN_MS, closing);
      await deliveries.finish();
      await closing;
      await deliveries.finish();
    },
  };
}
