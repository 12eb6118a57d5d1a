/** What the server of an Activity asks Discord: who a player is, and where they are. */
import { z } from "zod";
import { SetupError } from "../setup_error.ts";
import { snowflakeSchema } from "./interaction.ts";
import { isOutage, RestError, send } from "./rest.ts";

/** A player is waiting. */
const DEADLINE_MS = 5_000;

export const SECRET_FIX =
  "Press Reset Secret on your app's OAuth2 page at https://discord.com/developers/applications " +
  "and put the new one in DISCORD_CLIENT_SECRET.";

export interface Identity {
  id: string;
  name: string;
  locale: string;
  /** The player's own token, which the SDK needs back. It is never stored. */
  accessToken: string;
}

/** One running Activity, and everybody who has it open. */
export interface Instance {
  userIds: string[];
  channelId: string;
  guildId?: string;
}

/** Each gives nothing if Discord does not know the code, the instance or the token. */
export interface ActivityApi {
  applicationId: string;
  /** Trades the code from the SDK's `authorize`, which works once. */
  identify(code: string): Promise<Identity | undefined>;
  instance(id: string): Promise<Instance | undefined>;
  /** Gives the address that the SDK's `openShareMomentDialog` takes. */
  upload(accessToken: string, picture: File): Promise<string | undefined>;
}

const tokenSchema = z.object({ access_token: z.string() });

const userSchema = z.object({
  id: snowflakeSchema,
  username: z.string(),
  global_name: z.string().nullish(),
  locale: z.string().default("en-US"),
});

const instanceSchema = z.object({
  users: z.array(snowflakeSchema),
  location: z.object({ channel_id: snowflakeSchema, guild_id: snowflakeSchema.nullish() }),
});

const uploadSchema = z.object({ attachment: z.object({ url: z.string() }) });

export interface Credentials {
  applicationId: string;
  botToken: string;
  clientSecret: string;
}

function nothingIf(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof RestError && statuses.includes(error.status ?? 0)) return undefined;
    throw error;
  };
}

function blameSecret(error: unknown): never {
  if (!(error instanceof RestError && error.status === 401)) throw error;
  throw new SetupError(`Discord refused DISCORD_CLIENT_SECRET. ${SECRET_FIX}`);
}

export function activityApi(apiUrl: string, credentials: Credentials): ActivityApi {
  const { applicationId, botToken, clientSecret } = credentials;

  async function call<T>(route: string, init: RequestInit, schema: z.ZodType<T>): Promise<T> {
    const retryIf = (error: RestError): boolean => init.method !== "POST" && isOutage(error);
    const text = await send(`${apiUrl}/v10${route}`, init, { deadlineMs: DEADLINE_MS, retryIf });
    return schema.parse(JSON.parse(text));
  }

  return {
    applicationId,

    async identify(code) {
      const body = new URLSearchParams({
        client_id: applicationId,
        client_secret: clientSecret,
        grant_type: "authorization_code",
        code,
      });
      const token = await call("/oauth2/token", { method: "POST", body }, tokenSchema)
        .catch(nothingIf(400)).catch(blameSecret);
      if (!token) return undefined;
      const accessToken = token.access_token;
      const headers = { authorization: `Bearer ${accessToken}` };
      const { id, username, global_name, locale } = await call(
        "/users/@me",
        { headers },
        userSchema,
      );
      return { id, name: global_name || username, locale, accessToken };
    },

    async instance(id) {
      const found = await call(
        `/applications/${applicationId}/activity-instances/${encodeURIComponent(id)}`,
        { headers: { authorization: `Bot ${botToken}` } },
        instanceSchema,
      ).catch(nothingIf(404));
      if (!found) return undefined;
      const { channel_id: channelId, guild_id: guildId } = found.location;
      return { userIds: found.users, channelId, guildId: guildId ?? undefined };
    },

    async upload(accessToken, picture) {
      const body = new FormData();
      body.set("file", picture);
      const init = { method: "POST", headers: { authorization: `Bearer ${accessToken}` }, body };
      const uploaded = await call(`/applications/${applicationId}/attachment`, init, uploadSchema)
        .catch(nothingIf(401));
      return uploaded?.attachment.url;
    },
  };
}
