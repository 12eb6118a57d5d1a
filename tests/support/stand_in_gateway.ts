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
  readonly #sessions = new Map<string, Session>();
  readonly #sockets = new Set<WebSocket>();
  #latest?: Session;

  constructor(readonly token: string) {}

  accept(request: Request) {
    const { socket, response } = Deno.upgradeWebSocket(request);
    const url = `ws://${new URL(request.url).host}/gateway`;
    this.#sockets.add(socket);
    socket.onopen = () => this.#send(socket, 10, { heartbeat_interval: 41_250 });
    socket.onclose = () => this.#sockets.delete(socket);
    socket.onmessage = ({ data }) => {
      const { op, d } = JSON.parse(data);
      if (op === 1) this.#send(socket, 11);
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

  #identify(socket: WebSocket, d: Json, url: string) {
    this.identifies.push(d);
    if (this.closeOnIdentify) return socket.close(this.closeOnIdentify);
    const id = crypto.randomUUID();
    this.#sessions.set(id, this.#latest = { socket, events: [] });
    this.dispatch("READY", { v: 10, session_id: id, resume_gateway_url: url, guilds: [] });
  }

  #resume(socket: WebSocket, d: Json) {
    this.resumes.push(d);
    const session = this.#sessions.get(d.session_id);
    if (!session) return this.#send(socket, 9, false);
    this.#latest = Object.assign(session, { socket });
    for (const event of session.events.slice(d.seq)) socket.send(event);
    this.dispatch("RESUMED", {});
  }

  /** Sends an event on the latest session, or keeps it for when that resumes. */
  dispatch(t: string, d: Json) {
    const { socket, events } = this.#latest!;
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
