/** The REST routes that need the bot's token. discordeno builds the requests. */
import { createRestManager, type RequestMethods, type RestManager } from "@discordeno/rest";
import { PermissionFlagsBits } from "discord-api-types/v10";
import { z } from "zod";
import { SetupError } from "../setup_error.ts";
import { ApiError } from "./api_error.ts";
import { type Commands, type Registered, registeredSchema } from "./command_changes.ts";
import { snowflakeSchema } from "./interaction.ts";
import { request } from "./interaction_api.ts";
import type { EditInChannel, PostOutcome, PostToChannel } from "./reply.ts";
import { isOutage, RestError, send } from "./rest.ts";

const DEADLINE_MS = 15_000;

/** Nobody waits for an edit of an old message, so it is not worth much patience. */
const EDIT_DEADLINE_MS = 3_000;

const UNKNOWN_GUILD = 10004;
const MISSING_ACCESS = 50001;

export const TOKEN_FIX =
  "Press Reset Token on your app's Bot page at https://discord.com/developers/applications " +
  "and put the new one in DISCORD_TOKEN.";

const PERMISSIONS = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.EmbedLinks | PermissionFlagsBits.AttachFiles;

const gatewayInfoSchema = z.object({
  url: z.url(),
  shards: z.int().positive(),
  session_start_limit: z.object({
    remaining: z.int(),
    reset_after: z.number(),
    max_concurrency: z.int().positive(),
  }),
});
export type GatewayInfo = z.infer<typeof gatewayInfoSchema>;

const applicationSchema = z.object({
  name: z.string(),
  verify_key: z.string(),
  flags: z.number().optional(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});
export type Application = z.infer<typeof applicationSchema>;

const EMBEDDED = 1 << 17;

/** If Discord does not tell, Activities are taken to be enabled. */
export function hasActivities({ flags = EMBEDDED }: Application): boolean {
  return (flags & EMBEDDED) !== 0;
}

const guildsSchema = z.array(z.object({ id: z.string() }));

const emojiSchema = z.object({ id: snowflakeSchema, name: z.string() });
export type Emoji = z.infer<typeof emojiSchema>;

export function isOutsideServer({ code }: RestError): boolean {
  return code === MISSING_ACCESS || code === UNKNOWN_GUILD;
}

export interface BotApi {
  applicationId: string;
  inviteLink: string;
  /** Replaces all the commands of one server, or the global ones. */
  overwrite(commands: (Commands[number] | Registered)[], guildId?: string): Promise<void>;
  /** The commands of one server, or the global ones, as Discord holds them. */
  registered(guildId?: string): Promise<Registered[]>;
  /** The ids of up to `most` of the servers that the bot is in. */
  guildIds(most: number): Promise<string[]>;
  application(): Promise<Application>;
  /** All of the application's emoji. */
  emoji(): Promise<Emoji[]>;
  /** Resolves to the new emoji's id. After an outage it may or may not exist: list them again. */
  addEmoji(name: string, png: Uint8Array): Promise<string>;
  gatewayInfo(): Promise<GatewayInfo>;
  postToChannel: PostToChannel;
  editInChannel: EditInChannel;
}

function managerFor(token: string): RestManager {
  try {
    // This reads the application's id out of the token.
    return createRestManager({ token: z.string().regex(/^[!-~]+$/).parse(token) });
  } catch {
    throw new SetupError(`DISCORD_TOKEN does not look like a bot token. ${TOKEN_FIX}`);
  }
}

function explain(error: RestError): string {
  if (error.status === 401) return `Discord refused DISCORD_TOKEN. ${TOKEN_FIX}`;
  if (error.status === 429) {
    return `Discord is rate limiting this bot for ${Math.ceil(error.retryAfterMs / 1000)} s.`;
  }
  if (isOutage(error)) {
    return `${error.message}. Check the network, DISCORD_API_URL and https://discordstatus.com.`;
  }
  // Discord's own refusals have a code, and say best what is wrong.
  if (error.code === undefined) return `${error.message}. Check DISCORD_API_URL.`;
  return `${error.message} (code ${error.code}).`;
}

function outcomeOf(error: unknown): PostOutcome {
  if (!(error instanceof RestError)) throw error;
  if (isOutage(error) || error.status === 429) return "outage";
  if (error.status === 401) return "no_token";
  return error.status === 404 ? "gone" : "forbidden";
}

function parsed<T>(route: string, schema: z.ZodType<T>, text: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new SetupError(`The answer to ${route} is not Discord's. Check DISCORD_API_URL.`);
  }
}

export function botApi(apiUrl: string, token: string): BotApi {
  const rest = managerFor(token);
  const { applicationId, routes } = rest;
  const inviteLink = `https://discord.com/oauth2/authorize?client_id=${applicationId}` +
    `&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

  const urlOf = (route: string): string => `${apiUrl}/v${rest.version}${route}`;

  const call = (
    method: RequestMethods,
    route: string,
    body?: object,
    retryIf = isOutage,
  ): Promise<string> =>
    send(urlOf(route), rest.createRequestBody(method, { body }), {
      deadlineMs: DEADLINE_MS,
      retryIf,
    });

  function fail(error: unknown, guildId?: string): never {
    if (!(error instanceof RestError)) throw error;
    const message = guildId && isOutsideServer(error)
      ? `The bot is not in the server ${guildId}. Correct DISCORD_GUILD_ID, or invite it: ${inviteLink}`
      : explain(error);
    throw new ApiError(message, error);
  }

  function commandsRoute(guildId: string | undefined): string {
    const { commands, guilds } = routes.interactions.commands;
    return guildId ? guilds.all(applicationId, guildId) : commands(applicationId);
  }

  async function get<T>(route: string, schema: z.ZodType<T>, guildId?: string): Promise<T> {
    return parsed(route, schema, await call("GET", route).catch((error) => fail(error, guildId)));
  }

  const authorised = { authorization: `Bot ${token}` };
  const emojiRoute = routes.applicationEmojis(applicationId);

  return {
    applicationId: String(applicationId),
    inviteLink,

    async overwrite(commands, guildId) {
      await call("PUT", commandsRoute(guildId), commands).catch((error) => fail(error, guildId));
    },

    postToChannel: (channelId, { data, files }, nonce) =>
      send(
        urlOf(routes.channels.messages(channelId)),
        request("POST", { ...data, nonce, enforce_nonce: true }, files, authorised),
        { deadlineMs: DEADLINE_MS, retryIf: isOutage },
      ).then(() => "sent", outcomeOf),

    editInChannel: (channelId, messageId, { data, files }) =>
      send(
        urlOf(routes.channels.message(channelId, messageId)),
        request("PATCH", data, files, authorised),
        { deadlineMs: EDIT_DEADLINE_MS, retryIf: isOutage },
      ).then(() => "sent", outcomeOf),

    registered: (guildId) =>
      get(`${commandsRoute(guildId)}?with_localizations=true`, z.array(registeredSchema), guildId),

    async guildIds(most) {
      return (await get(`/users/@me/guilds?limit=${most}`, guildsSchema)).map(({ id }) => id);
    },

    application: () => get("/applications/@me", applicationSchema),

    emoji: async () => (await get(emojiRoute, z.object({ items: z.array(emojiSchema) }))).items,

    async addEmoji(name, png) {
      const image = `data:image/png;base64,${png.toBase64()}`;
      const text = await call("POST", emojiRoute, { name, image }, () => false).catch(fail);
      return parsed(emojiRoute, emojiSchema, text).id;
    },

    gatewayInfo: () => get(routes.gatewayBot(), gatewayInfoSchema),
  };
}
