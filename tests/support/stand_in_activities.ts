/** Discord's side of an Activity's login, over HTTP, for `StandInDiscord`. */
import { Hono } from "hono";
import type { Json } from "./discord_rules.ts";
import { APPLICATION_ID } from "./payloads.ts";

export const CLIENT_SECRET = "stand-in-client-secret";

export class StandInActivities {
  /** By id: `users`, and a `location` with `channel_id` and perhaps `guild_id`. */
  readonly instances = new Map<string, Json>();
  readonly uploads: File[] = [];
  readonly #codes = new Map<string, Json>();
  readonly #tokens = new Map<string, Json>();

  /** The code that the SDK's `authorize` would give this user. */
  codeFor(user: Json): string {
    const code = crypto.randomUUID();
    this.#codes.set(code, user);
    return code;
  }

  routes(botToken: string): Hono {
    const api = new Hono();
    const unauthorized = () => Response.json({ code: 0, message: "401" }, { status: 401 });
    const userOf = (header = "") => this.#tokens.get(header.replace(/^Bearer /, ""));

    api.post("/oauth2/token", async (c) => {
      const isForm = c.req.header("content-type")?.startsWith("application/x-www-form-urlencoded");
      const form = isForm ? await c.req.parseBody() : {};
      if (form.client_id !== APPLICATION_ID || form.client_secret !== CLIENT_SECRET) {
        return c.json({ error: "invalid_client" }, 401);
      }
      const user = form.grant_type === "authorization_code" && this.#codes.get(String(form.code));
      if (!user) return c.json({ error: "invalid_grant" }, 400);
      this.#codes.delete(String(form.code));
      const token = `access-${crypto.randomUUID()}`;
      this.#tokens.set(token, user);
      return c.json({ access_token: token, token_type: "Bearer", scope: "identify" });
    });
    api.get("/users/@me", (c) => {
      const user = userOf(c.req.header("authorization"));
      return user ? c.json(user) : unauthorized();
    });
    api.get(`/applications/${APPLICATION_ID}/activity-instances/:id`, (c) => {
      if (c.req.header("authorization") !== `Bot ${botToken}`) return unauthorized();
      const instance = this.instances.get(c.req.param("id"));
      return instance ? c.json(instance) : c.json({ code: 0, message: "404: Not Found" }, 404);
    });
    api.post(`/applications/${APPLICATION_ID}/attachment`, async (c) => {
      const { file } = await c.req.parseBody();
      if (!userOf(c.req.header("authorization"))) return unauthorized();
      this.uploads.push(file as File);
      return c.json({ attachment: { url: `attachment://${this.uploads.length}` } });
    });
    return api;
  }
}
