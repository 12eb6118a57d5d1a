/** The server's side of an Activity. Whatever a client says can be forged, so Discord is asked. */
import { z } from "zod";
import type { ActivityApi } from "../bot/discord/activity_api.ts";
import { rateLimit } from "../bot/discord/rate_limit.ts";
import type { Sokoban } from "../game/mod.ts";
import { endpoint, type Endpoints, refuse } from "./endpoint.ts";
import { authenticator, freshRequest, loginOf } from "./login.ts";

/** For everybody together. Discord bans an address for 10,000 refused requests in ten minutes. */
export const LOGINS_PER_SECOND = 10;
const UPLOADS_PER_SECOND = 5;

const UPLOADS_PER_PLAYER_SECOND = 1;

const secretSchema = z.string().regex(/^[!-~]{1,512}$/);

const loginSchema = z.object({
  code: secretSchema,
  // It becomes part of a path that is asked with the bot's token, so it has no dots.
  instanceId: z.string().regex(/^[\w-]{1,200}$/),
});

const uploadSchema = z.object({
  accessToken: secretSchema,
  name: z.string().min(1).max(100),
  png: z.base64(),
});

export function activityEndpoints(
  game: Sokoban,
  discord: ActivityApi,
  now: () => number,
): Endpoints {
  const authenticate = authenticator(game);
  const mayLogIn = rateLimit(LOGINS_PER_SECOND, now);
  const mayAnybodyUpload = rateLimit(UPLOADS_PER_SECOND, now);
  const mayUpload = rateLimit(UPLOADS_PER_PLAYER_SECOND, now);
  return {
    "activity-app": () => Promise.resolve({ ok: true, applicationId: discord.applicationId }),

    "login-activity": endpoint(loginSchema, async ({ code, instanceId }) => {
      if (!mayLogIn("everybody")) return refuse("too_fast");
      const identity = await discord.identify(code);
      if (!identity) return refuse("refused");
      const { id, name, locale, accessToken } = identity;
      const instance = await discord.instance(instanceId);
      if (!instance?.userIds.includes(id)) return refuse("not_in_instance");
      const { guildId, channelId } = instance;
      const actor = { id, name, guildId, channelIds: [channelId], moderator: false };
      const login = loginOf(await game.admit({ actor, locale }, freshRequest()));
      return login.ok ? { ...login, accessToken } : login;
    }),

    // Through the server, so that the page's policy need allow no other host.
    "activity-upload": endpoint(uploadSchema, async ({ accessToken, name, png }, session) => {
      const visitor = await authenticate(session);
      if (!visitor) return refuse("signed_out");
      if (!mayUpload(visitor.actor.id) || !mayAnybodyUpload("everybody")) return refuse("too_fast");
      const picture = new File([Uint8Array.fromBase64(png)], name, { type: "image/png" });
      const url = await discord.upload(accessToken, picture);
      return url === undefined ? refuse("refused") : { ok: true, url };
    }),
  };
}
