/** The configuration: the environment, over a `.env` file in the working folder. */
import envPaths from "env-paths";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { keepSecret, LOG_FORMATS, LOG_LEVELS } from "../bot/log.ts";
import { THEME_NAMES } from "../bot/render/themes.ts";
import { reasonOf, SetupError } from "../bot/setup_error.ts";

const PORT_FIX = "Use a number from 0 to 65535.";

const portSchema = z.string().regex(/^\d+$/, PORT_FIX).transform(Number)
  .refine((port) => port <= 65535, PORT_FIX);

const addressSchema = z.url({ protocol: /^https?$/, error: "Use an http:// or https:// address." });

/** No shell expands a `~` in a .env file. */
const pathSchema = z.string().transform((path) => path.replace(/^~(?=[/\\]|$)/, () => homedir()));

/** The token and the key are checked by the commands that use them, and never quoted. */
const configSchema = z.object({
  DISCORD_TOKEN: z.string().transform((token) => token.replace(/^Bot\s+/i, "")).optional(),
  DISCORD_PUBLIC_KEY: z.string().optional(),
  DISCORD_GUILD_ID: z.string()
    .regex(/^\d{1,20}$/, "Use the number that Copy Server ID gives in Discord.").optional(),
  DISCORD_API_URL: addressSchema.transform((url) => url.replace(/\/+$/, "")).default(
    "https://discord.com/api",
  ),
  PORT: portSchema.default(8000),
  SOKOBAN_HOST: z.string().optional(),
  SOKOBAN_STORE: pathSchema
    .default(() => join(envPaths("sokoban", { suffix: "" }).data, "sokoban.db")),
  SOKOBAN_PACKS: pathSchema.optional(),
  SOKOBAN_RATE_LIMIT: z.string()
    .regex(/^\d+(\.\d+)?$/, "Use a number of interactions a second, or 0 for no limit.")
    .transform(Number).default(50),
  SOKOBAN_MEMORY_MB: z.string().regex(/^\d{1,7}$/, "Use a number of megabytes, such as 512.")
    .transform(Number).default(512),
  SOKOBAN_PRIVACY_URL: addressSchema.optional(),
  SOKOBAN_TERMS_URL: addressSchema.optional(),
  SOKOBAN_METRICS_PORT: portSchema.optional(),
  SOKOBAN_METRICS_HOST: z.string().default("127.0.0.1"),
  SOKOBAN_LOG_FORMAT: z.enum(LOG_FORMATS, `Use one of: ${LOG_FORMATS.join(", ")}.`).optional(),
  SOKOBAN_LOG_LEVEL: z.enum(LOG_LEVELS, `Use one of: ${LOG_LEVELS.join(", ")}.`).default("info"),
  SOKOBAN_THEME: z.enum(THEME_NAMES, `Use one of: ${THEME_NAMES.join(", ")}.`).default("emoji"),
});
export type Config = z.infer<typeof configSchema>;

type Variables = Record<string, string | undefined>;

/** An empty variable counts as one that is not set. */
function filledIn(variables: Variables): Variables {
  const trimmed = Object.entries(variables).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

function variablesIn(envFile: Uint8Array): Variables {
  return filledIn(parseEnv(new TextDecoder().decode(envFile)));
}

export function parseConfig(environment: Variables, envFile: Uint8Array): Config {
  const variables = { ...variablesIn(envFile), ...filledIn(environment) };
  const result = configSchema.safeParse(variables);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const name = String(path[0]);
  throw new SetupError(`${name} cannot be ${JSON.stringify(variables[name])}. ${message}`);
}

function readEnvFile(): Uint8Array {
  try {
    return Deno.readFileSync(".env");
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return new Uint8Array();
    throw new SetupError(`Cannot read .env: ${reasonOf(error)}. Make it a readable file.`);
  }
}

export function loadConfig(): Config {
  const names = Object.keys(configSchema.shape);
  const environment = Object.fromEntries(names.map((name) => [name, Deno.env.get(name)]));
  const envFile = readEnvFile();
  const config = parseConfig(environment, envFile);
  // The stores' libraries read their own settings from the environment.
  for (const [name, value] of Object.entries(variablesIn(envFile))) {
    if (value && /^(PG[A-Z_]+|DENO_KV_ACCESS_TOKEN)$/.test(name) && !Deno.env.get(name)) {
      Deno.env.set(name, value);
    }
  }
  if (config.DISCORD_TOKEN) keepSecret(config.DISCORD_TOKEN);
  return config;
}
