/** The REST routes that need the bot's token. discordeno builds the requests. */
import { createRestManager, type RequestMethods, type RestManager } from "@discordeno/rest";
import { getLogger } from "@logtape/logtape";
import {
  PermissionFlagsBits,
  type RESTPutAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { z } from "zod";
import { SetupError } from "../setup_error.ts";
import type { PostOutcome, PostToChannel } from "./reply.ts";
import { isOutage, RestError, send } from "./rest.ts";

const log = getLogger(["sokoban", "discord"]);

const DEADLINE_MS = 15_000;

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
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).nullish(),
});
export type Application = z.infer<typeof applicationSchema>;

const registeredSchema = z.array(z.looseObject({ name: z.string() }));
export type RegisteredCommands = z.infer<typeof registeredSchema>;

export interface BotApi {
  inviteLink: string;
  /** Replaces the commands of one server, or the global ones. */
  register(commands: RESTPutAPIApplicationCommandsJSONBody, guildId?: string): Promise<void>;
  /** The commands of one server, or the global ones, as Discord holds them. */
  registered(guildId?: string): Promise<RegisteredCommands>;
  application(): Promise<Application>;
  gatewayInfo(): Promise<GatewayInfo>;
  postToChannel: PostToChannel;
}

function managerFor(token: string): RestManager {
  try {
    // This reads the application's id out of the token.
    return createRestManager({ token: z.string().regex(/^[!-~]+$/).parse(token) });
  } catch {
    throw new SetupError(`DISCORD_TOKEN does not look like a bot token. ${TOKEN_FIX}`);
  }
}

function explain(error: unknown): unknown {
  if (!(error instanceof RestError)) return error;
  if (error.status === 401) return new SetupError(`Discord refused DISCORD_TOKEN. ${TOKEN_FIX}`);
  if (error.status === 429) {
    const seconds = Math.ceil(error.retryAfterMs / 1000);
    return new SetupError(`Discord is rate limiting this bot. Try again in ${seconds} s.`);
  }
  const fix = isOutage(error)
    ? "Check the network, DISCORD_API_URL and https://discordstatus.com, then try again."
    : "Check DISCORD_TOKEN and DISCORD_API_URL.";
  return new SetupError(`${error.message}. ${fix}`);
}

function outcomeOf(error: unknown): PostOutcome {
  if (!(error instanceof RestError)) throw error;
  if (isOutage(error) || error.status === 429) return "outage";
  if (error.status === 401) return "no_token";
  return error.status === 404 ? "gone" : "forbidden";
}

export function botApi(apiUrl: string, token: string): BotApi {
  const rest = managerFor(token);
  const { applicationId, routes } = rest;
  const inviteLink = `https://discord.com/oauth2/authorize?client_id=${applicationId}` +
    `&scope=bot+applications.commands&permissions=${PERMISSIONS}`;

  const call = (method: RequestMethods, route: string, body?: object): Promise<string> =>
    send(`${apiUrl}/v${rest.version}${route}`, rest.createRequestBody(method, { body }), {
      deadlineMs: DEADLINE_MS,
      retryIf: isOutage,
    });

  function explainFor(guildId: string | undefined, error: unknown): unknown {
    if (guildId && error instanceof RestError && [403, 404].includes(error.status ?? 0)) {
      return new SetupError(
        `The bot is not in the server ${guildId}. Correct DISCORD_GUILD_ID, or invite it: ${inviteLink}`,
      );
    }
    return explain(error);
  }

  async function get<T>(route: string, schema: z.ZodType<T>, guildId?: string): Promise<T> {
    const text = await call("GET", route).catch((error) => {
      throw explainFor(guildId, error);
    });
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw new SetupError(`The answer to ${route} is not Discord's. Check DISCORD_API_URL.`);
    }
  }

  return {
    inviteLink,

    async register(commands, guildId) {
      // Only global commands say where they can be installed, and only as far as the app allows.
      const local = commands.map(({ contexts: _, integration_types: __, ...command }) => command);
      try {
        if (!guildId) {
          const route = routes.interactions.commands.commands(applicationId);
          await call("PUT", route, commands).catch((error) => {
            if (!(error instanceof RestError && error.status === 400)) throw error;
            log.warn(
              "Registering for servers only. To let users install the app too, turn on User Install on its Installation page. {error}",
              { error: error.message },
            );
            return call("PUT", route, local);
          });
          return;
        }
        await call("PUT", routes.interactions.commands.guilds.all(applicationId, guildId), local);
      } catch (error) {
        throw explainFor(guildId, error);
      }
    },

    postToChannel: (channelId, { data }, nonce) =>
      call("POST", routes.channels.messages(channelId), { ...data, nonce, enforce_nonce: true })
        .then(() => "sent", outcomeOf),

    registered(guildId) {
      const { commands, guilds } = routes.interactions.commands;
      const route = guildId ? guilds.all(applicationId, guildId) : commands(applicationId);
      return get(`${route}?with_localizations=true`, registeredSchema, guildId);
    },

    application: () => get("/applications/@me", applicationSchema),

    gatewayInfo: () => get(routes.gatewayBot(), gatewayInfoSchema),
  };
}
