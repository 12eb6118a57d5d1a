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

export interface BotApi {
  inviteLink: string;
  /** Replaces the commands of one server, or the global ones. */
  register(commands: RESTPutAPIApplicationCommandsJSONBody, guildId?: string): Promise<void>;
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
        if (guildId && error instanceof RestError && [403, 404].includes(error.status ?? 0)) {
          throw new SetupError(
            `The bot is not in the server ${guildId}. Correct DISCORD_GUILD_ID, or invite it: ${inviteLink}`,
          );
        }
        throw explain(error);
      }
    },

    postToChannel: (channelId, { data }, nonce) =>
      call("POST", routes.channels.messages(channelId), { ...data, nonce, enforce_nonce: true })
        .then(() => "sent", outcomeOf),

    async gatewayInfo() {
      try {
        return gatewayInfoSchema.parse(JSON.parse(await call("GET", routes.gatewayBot())));
      } catch (error) {
        throw explain(error);
      }
    },
  };
}
