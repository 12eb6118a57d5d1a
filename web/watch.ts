/** The WebSocket over which a browser hears of changes to its game, and of the others in a race. */
import { getLogger } from "@logtape/logtape";
import { z } from "zod";
import { type GameRef, modeOfScope } from "../game/mod.ts";
import type { Authenticate } from "./login.ts";
import type { WatchNews } from "./protocol.ts";
import { refusalOf, type Visitor, type WebServices } from "./route.ts";
import { gameNameSchema, refFor, snapshotOf } from "./snapshot.ts";

const log = getLogger(["sokoban", "web"]);

const LIMITS = {
  sockets: 2000,
  socketsOfOnePlayer: 8,
  /** For a new socket to say who it is. */
  greetingMs: 10_000,
  greetingLength: 1000,
  /** News is sent only on a session that was found to be good this recently. */
  trustMs: 2000,
  /** A browser that is this far behind in reading is dropped, and catches up when it reconnects. */
  unreadBytes: 500_000,
};

const greetingSchema = z.object({ session: z.string(), game: gameNameSchema });

export class WatchSockets {
  /** With the player that each has proved to be. */
  readonly #sockets = new Map<WebSocket, string | undefined>();

  constructor(readonly services: WebServices, readonly authenticate: Authenticate) {}

  accept(request: Request): Response {
    if (request.headers.get("upgrade")?.toLowerCase() !== "websocket") {
      return new Response("This is a WebSocket.\n", { status: 426 });
    }
    if (this.#sockets.size >= LIMITS.sockets) return new Response("Full.\n", { status: 503 });
    const { socket, response } = Deno.upgradeWebSocket(request);
    const closed = new AbortController();
    const silence = setTimeout(() => socket.close(), LIMITS.greetingMs);
    this.#sockets.set(socket, undefined);
    socket.onclose = socket.onerror = () => {
      clearTimeout(silence);
      closed.abort();
      this.#sockets.delete(socket);
    };
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      socket.onmessage = () => socket.close();
      this.#serve(socket, data, closed.signal)
        .catch((error) => log.error("Watching a game failed: {error}", { error }))
        .finally(() => socket.close());
    };
    return response;
  }

  close(): void {
    for (const socket of this.#sockets.keys()) socket.close();
  }

  async #serve(socket: WebSocket, data: unknown, signal: AbortSignal): Promise<void> {
    function send(news: WatchNews): void {
      if (socket.bufferedAmount > LIMITS.unreadBytes) socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(news));
    }

    const greeting = await readGreeting(data);
    if (!greeting) return send({ problem: { code: "bad_request" } });
    const visitor = await this.authenticate(greeting.session);
    if (!visitor) return send({ problem: { code: "signed_out" } });
    const ref = refFor(visitor, greeting.game);
    if (!ref) return send({ problem: { code: "not_offered" } });
    const { id } = visitor.actor;
    const open = this.#sockets.values().filter((player) => player === id).toArray().length;
    if (open >= LIMITS.socketsOfOnePlayer) return send({ problem: { code: "too_fast" } });
    if (signal.aborted) return;
    this.#sockets.set(socket, id);

    let checkedAt = performance.now();
    await this.#follow(visitor, ref, signal, async (news) => {
      if (performance.now() - checkedAt > LIMITS.trustMs) {
        if (!await this.authenticate(greeting.session)) {
          send({ problem: { code: "signed_out" } });
          return socket.close();
        }
        checkedAt = performance.now();
      }
      send(news);
    });
  }

  async #follow(
    { actor }: Visitor,
    ref: GameRef,
    signal: AbortSignal,
    tell: (news: WatchNews) => Promise<void>,
  ): Promise<void> {
    const { game } = this.services;
    async function followGame(): Promise<void> {
      for await (const news of game.watch(actor, ref, signal)) {
        await tell(
          news.ok ? { game: snapshotOf(news.view) } : { problem: refusalOf(news.problem) },
        );
      }
    }
    async function followRace(): Promise<void> {
      for await (const all of game.watchRace(actor, ref, signal)) {
        const runners = all.map(({ id, name, placed, pushes, result }) => (
          { name, isYou: id === actor.id, placed, pushes, result }
        ));
        await tell({ runners });
      }
    }
    const following = followGame();
    // Only the game's news ends the line, so that a race that has gone is not left unexplained.
    if (modeOfScope(ref.scope) === "race") await Promise.race([following, followRace()]);
    await following;
  }
}

async function readGreeting(data: unknown): Promise<z.infer<typeof greetingSchema> | undefined> {
  if (typeof data !== "string" || data.length > LIMITS.greetingLength) return undefined;
  return greetingSchema.safeParse(await Promise.try(JSON.parse, data).catch(() => {})).data;
}
