/**
 * A stand-in for Discord on loopback. It refuses what breaks Discord's rules, and fails the test
 * for it when it is disposed.
 */
import assert from "node:assert/strict";
import { Hono } from "hono";
import {
  checkCallback,
  checkCommands,
  checkEdit,
  checkFollowUp,
  type Json,
} from "./discord_rules.ts";
import { APPLICATION_ID, madeAt } from "./payloads.ts";
import { Signer } from "./signer.ts";
import { StandInActivities } from "./stand_in_activities.ts";
import { asReturned, faultOfOverwrite } from "./stand_in_commands.ts";
import { StandInEmoji } from "./stand_in_emoji.ts";
import { StandInGateway } from "./stand_in_gateway.ts";
import { until } from "./until.ts";

export const BOT_TOKEN = `${btoa(APPLICATION_ID)}.stand-in.bot-secret`;

/** What the bot sent: the JSON, and any files beside it. */
export interface Sent {
  json: Json;
  files: File[];
}

/** A message that an answer posted. */
export interface Held {
  id: string;
  channel_id: string;
  flags: number;
  /** Those made with the bot's token. */
  edits: Sent[];
}

/** One interaction and all that came back for it. */
export interface Exchange {
  payload: Json;
  callback?: Sent;
  /** The message that the callback posted, or else the one that was pressed. */
  message?: Held;
  /** Callbacks that were refused because the interaction already had one. */
  repeats: number;
  /** By the clock of the stand-in: when the token dies unanswered, and when it was answered. */
  diesAt?: number;
  answeredAt?: number;
  edits: Sent[];
  followUps: Sent[];
}

type Fault = (request: Request) => Response | Promise<Response>;

export function refusal(status: number, code: number, message: string, more: Json = {}) {
  return Response.json({ code, message, ...more }, { status });
}

async function readSent(request: Request): Promise<Sent> {
  if (request.headers.get("content-type") === "application/json") {
    return { json: await request.json(), files: [] };
  }
  const form = await request.formData();
  const json = JSON.parse(String(form.get("payload_json")));
  const files = ((json.data ?? json).attachments ?? []).map(({ id }: Json) =>
    form.get(`files[${id}]`)
  );
  assert(files.every(Boolean), "An attachment has no file");
  assert.equal([...form.keys()].length, files.length + 1, "A file is not among the attachments");
  return { json, files };
}

const TOKEN_LIFE_MS = 3_000;

export class StandInDiscord {
  readonly gateway = new StandInGateway(BOT_TOKEN);
  readonly emoji = new StandInEmoji();
  readonly activities = new StandInActivities();
  readonly signer = new Signer();
  /** The method and path of every request, in order. */
  readonly requests: string[] = [];
  /** Registered commands, by server id or under "global". */
  readonly commands = new Map<string, Json>();
  readonly guilds = ["500"];
  /** The app's settings in the developer portal. */
  readonly application: Json = {
    id: APPLICATION_ID,
    name: "Stand-in",
    verify_key: this.signer.publicKey,
    interactions_endpoint_url: null,
    integration_types_config: { 0: {}, 1: {} },
  };
  readonly gatewayInfo = {
    shards: 1,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 60_000, max_concurrency: 16 },
  };
  /** How far Discord's clock is ahead of this machine's. */
  clockOffsetMs = 0;
  /** How far the Date header is ahead of Discord's clock, as when a proxy writes it. */
  dateOffsetMs = 0;
  /** For how long after an interaction's answer its webhook is still unknown. */
  webhookLagMs = 0;
  /** By id. Delete one to have it gone. */
  readonly messages = new Map<string, Held>();
  /** The channels that the bot's token opens. */
  readonly channels = ["600"];
  readonly #exchanges = new Map<string, Exchange>();
  readonly #faults: { route: RegExp; times: number; fault: Fault }[] = [];
  readonly #violations: string[] = [];
  readonly #app = this.#routes();
  readonly #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => this.#receive(request),
  );
  readonly origin = `http://127.0.0.1:${this.#server.addr.port}`;
  readonly apiUrl = `${this.origin}/api`;

  /** Answers the next requests whose "METHOD /path" matches with `fault` instead. */
  inject(route: RegExp, times: number, fault: Fault) {
    this.#faults.push({ route, times, fault });
  }

  /** Discord's time, which does not follow a step of this machine's clock. */
  now() {
    return performance.timeOrigin + performance.now() + this.clockOffsetMs;
  }

  /** The interaction as made `ageMs` ago: its id holds that time, and its token can die. */
  timed(payload: Json, ageMs = 0): Json {
    const time = this.now() - ageMs;
    const made = madeAt(time, payload);
    this.exchange(made).diesAt = time + TOKEN_LIFE_MS;
    return made;
  }

  #receive(request: Request) {
    const line = `${request.method} ${new URL(request.url).pathname}`;
    this.requests.push(line);
    const injected = this.#faults.find(({ route, times }) => times > 0 && route.test(line));
    if (!injected) return this.#app.fetch(request);
    injected.times--;
    return injected.fault(request);
  }

  #routes() {
    const app = new Hono();
    app.onError((error) => {
      this.#violations.push(error.message);
      return refusal(400, 50035, "Invalid Form Body");
    });
    app.get("/gateway", (c) => this.gateway.accept(c.req.raw));
    const api = app.basePath("/api/v10");
    api.use(async (c, next) => {
      await next();
      c.header("date", new Date(this.now() + this.dateOffsetMs).toUTCString());
    });
    const gatewayUrl = () => `${this.origin.replace("http", "ws")}/gateway`;
    api.get("/gateway", (c) => c.json({ url: gatewayUrl() }));

    api.post("/interactions/:id/:token/callback", async (c) => {
      const sent = await readSent(c.req.raw);
      const exchange = this.#exchanges.get(c.req.param("token"));
      const isDead = !exchange?.callback && this.now() > (exchange?.diesAt ?? Infinity);
      if (!exchange || isDead || exchange.payload.id !== c.req.param("id")) {
        return refusal(404, 10062, "Unknown interaction");
      }
      if (this.#answer(exchange, sent)) return c.body(null, 204);
      return refusal(400, 40060, "Interaction has already been acknowledged.");
    });
    const known = (token: string) => {
      const exchange = this.#exchanges.get(token);
      const isKnown = exchange?.answeredAt && this.now() >= exchange.answeredAt + this.webhookLagMs;
      return isKnown ? exchange : undefined;
    };
    api.get(`/webhooks/${APPLICATION_ID}/:token/messages/@original`, (c) => {
      const exchange = known(c.req.param("token"));
      if (!exchange) return refusal(404, 10015, "Unknown Webhook");
      const message = this.messages.get(exchange.message?.id ?? "");
      return message
        ? c.json({ ...message, edits: undefined })
        : refusal(404, 10008, "Unknown Message");
    });
    const webhook = async (request: Request, token: string, list: "edits" | "followUps") => {
      const sent = await readSent(request);
      const exchange = known(token);
      if (!exchange) return refusal(404, 10015, "Unknown Webhook");
      (list === "edits" ? checkEdit : checkFollowUp)(sent.json);
      exchange[list].push(sent);
      return Response.json({ id: "700" });
    };
    api.patch(
      `/webhooks/${APPLICATION_ID}/:token/messages/@original`,
      (c) => webhook(c.req.raw, c.req.param("token"), "edits"),
    );
    api.post(
      `/webhooks/${APPLICATION_ID}/:token`,
      (c) => webhook(c.req.raw, c.req.param("token"), "followUps"),
    );

    api.route("/", this.activities.routes(BOT_TOKEN));

    // The routes below need the bot's token.
    api.use(async (c, next) => {
      if (c.req.header("authorization") === `Bot ${BOT_TOKEN}`) return await next();
      return refusal(401, 0, "401: Unauthorized");
    });
    api.get(
      "/gateway/bot",
      (c) => c.json({ url: gatewayUrl(), ...this.gatewayInfo }),
    );
    api.patch("/channels/:channel/messages/:id", async (c) => {
      const sent = await readSent(c.req.raw);
      const { channel, id } = c.req.param();
      if (!this.channels.includes(channel)) return refusal(403, 50001, "Missing Access");
      const message = this.messages.get(id);
      if (message?.channel_id !== channel || message.flags & 64) {
        return refusal(404, 10008, "Unknown Message");
      }
      checkEdit(sent.json);
      message.edits.push(sent);
      return c.json({ id });
    });
    api.get(`/applications/${APPLICATION_ID}/emojis`, () => this.emoji.list());
    api.post(
      `/applications/${APPLICATION_ID}/emojis`,
      async (c) => this.emoji.create(await c.req.json()),
    );
    api.get("/applications/@me", (c) => c.json(this.application));
    api.get(
      "/users/@me/guilds",
      (c) =>
        c.json(this.guilds.slice(0, Number(c.req.query("limit") ?? 200)).map((id) => ({ id }))),
    );
    const installs = () => Object.keys(this.application.integration_types_config).map(Number);
    const held = (scope: string) => this.commands.get(scope) ?? [];
    const registered = (scope: string, withLocalizations?: string) =>
      scope === "global" || this.guilds.includes(scope)
        ? Response.json(asReturned(held(scope), installs(), withLocalizations === "true"))
        : refusal(403, 50001, "Missing Access");
    api.get(
      `/applications/${APPLICATION_ID}/commands`,
      (c) => registered("global", c.req.query("with_localizations")),
    );
    api.get(
      `/applications/${APPLICATION_ID}/guilds/:guild/commands`,
      (c) => registered(c.req.param("guild"), c.req.query("with_localizations")),
    );
    const register = async (request: Request, scope: string) => {
      const { json } = await readSent(request);
      checkCommands(json);
      const fault = faultOfOverwrite(held(scope), json, installs());
      if (fault) return Response.json(fault, { status: 400 });
      this.commands.set(scope, json);
      return registered(scope, "true");
    };
    api.put(`/applications/${APPLICATION_ID}/commands`, (c) => register(c.req.raw, "global"));
    api.put(`/applications/${APPLICATION_ID}/guilds/:guild/commands`, (c) => {
      const guild = c.req.param("guild");
      if (this.guilds.includes(guild)) return register(c.req.raw, guild);
      return refusal(403, 50001, "Missing Access");
    });
    return app;
  }

  #answer(exchange: Exchange, sent: Sent) {
    checkCallback(sent.json, exchange.payload.type);
    if (exchange.callback) {
      exchange.repeats++;
      return false;
    }
    const message = this.#messageOf(exchange.payload, sent.json);
    Object.assign(exchange, { callback: sent, answeredAt: this.now(), message });
    return true;
  }

  #messageOf({ id, channel_id, message }: Json, { type, data }: Json) {
    if (type !== 4 && type !== 5) return this.messages.get(message?.id);
    const held = { id: `7${id}`, channel_id, flags: data?.flags ?? 0, edits: [] };
    this.messages.set(held.id, held);
    return held;
  }

  /** Makes an interaction's token valid, and returns the record of what comes back for it. */
  exchange(payload: Json): Exchange {
    if (!this.#exchanges.has(payload.token)) {
      this.#exchanges.set(payload.token, { payload, repeats: 0, edits: [], followUps: [] });
    }
    return this.#exchanges.get(payload.token)!;
  }

  /** Delivers an interaction over the gateway, and resolves to the callback that counted. */
  async sendOverGateway(payload: Json): Promise<Json> {
    const exchange = this.exchange(payload);
    const answers = () => exchange.repeats + (exchange.callback ? 1 : 0);
    const before = answers();
    this.gateway.dispatch("INTERACTION_CREATE", payload);
    await until("a callback", () => answers() > before || this.#violations.length > 0);
    assert.deepEqual(this.#violations, []);
    return exchange.callback!.json;
  }

  /** Delivers an interaction over signed HTTP, and resolves to the callback that counted. */
  async sendOverHttp(url: string, payload: Json, signer = this.signer): Promise<Json> {
    const exchange = this.exchange(payload);
    const response = await fetch(url, signer.request(JSON.stringify(payload)));
    const text = await response.text();
    if (response.status !== 202) {
      assert.equal(response.status, 200, text);
      assert.match(response.headers.get("content-type") ?? "", /^application\/json/);
      this.#answer(exchange, { json: JSON.parse(text), files: [] });
    }
    assert(exchange.callback, "202 without a callback");
    return exchange.callback.json;
  }

  async [Symbol.asyncDispose]() {
    this.gateway.disconnect(1000);
    await until("the gateway's sockets to close", () => this.gateway.connections === 0);
    await this.#server.shutdown();
    assert.deepEqual(this.#violations, []);
  }
}
