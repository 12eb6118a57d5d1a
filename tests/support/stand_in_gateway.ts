/** The gateway of the stand-in for Discord: sessions, heartbeats, and replay on resume. */
import type { Json } from "./discord_rules.ts";

interface Session {
  socket: WebSocket;
  events: string[];
}

export class StandInGateway {
  identifies: Json[] = [];
  resumes: Json[] = [];
  /** Answers every identify with this close code. */
  closeOnIdentify?: number;
  /** Closes with 4011 when a bot identifies with fewer shards. */
  leastShards = 1;
  /** discordeno cannot keep up with much less than 1,500. */
  heartbeatMs = 41_250;
  /** Leaves heartbeats unanswered until a session is next resumed. */
  deaf = false;
  /** Where sessions are to be resumed, if not where they began. */
  resumeUrl?: string;
  /** The shard whose session gets the next events, if not the one that connected last. */
  shard?: number;
  readonly #byShard = new Map<number, Session>();
  readonly #sessions = new Map<string, Session>();
  readonly #sockets = new Set<WebSocket>();
  #latest?: Session;

  constructor(readonly token: string) {}

  accept(request: Request) {
    const { socket, response } = Deno.upgradeWebSocket(request);
    const url = this.resumeUrl ?? `ws://${new URL(request.url).host}/gateway`;
    this.#sockets.add(socket);
    socket.onopen = () => this.#send(socket, 10, { heartbeat_interval: this.heartbeatMs });
    socket.onclose = () => this.#sockets.delete(socket);
    socket.onmessage = ({ data }) => {
      const { op, d } = JSON.parse(data);
      if (op === 1) this.#acknowledge(socket);
      else if (d.token.replace(/^Bot /, "") !== this.token) socket.close(4004);
      else if (op === 2) this.#identify(socket, d, url);
      else if (op === 6) this.#resume(socket, d);
    };
    return response;
  }

  #send(socket: WebSocket, op: number, d: Json = null) {
    if (socket.readyState === WebSocket.OPEN) {
      socket.send(JSON.stringify({ op, d, s: null, t: null }));
    }
  }

  #acknowledge(socket: WebSocket) {
    if (!this.deaf) this.#send(socket, 11);
  }

  #identify(socket: WebSocket, d: Json, url: string) {
    this.identifies.push(d);
    if (this.closeOnIdentify) return socket.close(this.closeOnIdentify);
    const [shard, shards] = d.shard;
    if (shards < this.leastShards) return socket.close(4011);
    const id = crypto.randomUUID();
    this.#sessions.set(id, this.#latest = { socket, events: [] });
    this.#byShard.set(shard, this.#latest);
    this.#emit(this.#latest, "READY", {
      v: 10,
      session_id: id,
      resume_gateway_url: url,
      guilds: [],
    });
  }

  #resume(socket: WebSocket, d: Json) {
    this.resumes.push(d);
    this.deaf = false;
    const session = this.#sessions.get(d.session_id);
    if (!session) return this.#send(socket, 9, false);
    this.#latest = Object.assign(session, { socket });
    for (const event of session.events.slice(d.seq)) socket.send(event);
    this.#emit(session, "RESUMED", {});
  }

  /** Sends an event on a session, or keeps it for when that resumes. */
  dispatch(t: string, d: Json) {
    this.#emit(this.shard === undefined ? this.#latest! : this.#byShard.get(this.shard)!, t, d);
  }

  #emit({ socket, events }: Session, t: string, d: Json) {
    const event = JSON.stringify({ op: 0, t, d, s: events.length + 1 });
    events.push(event);
    if (socket.readyState === WebSocket.OPEN) socket.send(event);
  }

  /** Sends a packet that is not an event, such as 7 (reconnect) or 9 (invalid session). */
  signal(op: number, d?: Json) {
    for (const socket of this.#sockets) this.#send(socket, op, d);
  }

  disconnect(code: number) {
    for (const socket of this.#sockets) socket.close(code);
  }

  get connections() {
    return this.#sockets.size;
  }
}
