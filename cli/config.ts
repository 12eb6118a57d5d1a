/** The configuration: the environment, over a `.env` file in the working folder. */
import envPaths from "env-paths";
import { homedir } from "node:os";
import { join } from "node:path";
import { z } from "zod";
import { keepSecret, LOG_FORMATS, LOG_LEVELS } from "../bot/log.ts";
import { THEME_NAMES } from "../bot/render/themes.ts";
import { SetupError } from "../bot/setup_error.ts";
import {
  readEnvFile,
  STORE_VARIABLE,
  unquoted,
  type Variables,
  variablesIn,
  variablesOf,
} from "./variables.ts";

const PORT_FIX = "Use a number from 0 to 65535.";

const portSchema = z.string().regex(/^\d+$/, PORT_FIX).transform(Number)
  .refine((port) => port <= 65535, PORT_FIX);

const addressSchema = z.url({ protocol: /^https?$/, error: "Use an http:// or https:// address." });

/** A path and a secret are added to it, and Discord allows a link 512 characters. */
const publicUrlSchema = addressSchema
  .regex(/^[^?#@]+$/, "Use an address with no ?, # or @, such as https://sokoban.example.com.")
  .transform((url) => new URL(url).href.replace(/\/+$/, ""))
  .refine((url) => url.length <= 400, "Use an address of at most 400 characters.");

/** No shell expands a `~` in a .env file. */
const pathSchema = z.string().transform((path) => path.replace(/^~(?=[/\\]|$)/, () => homedir()));

/** The token, the key and the secret are checked by the commands that use them, and never quoted. */
const configSchema = z.object({
  DISCORD_TOKEN: z.string().transform((token) => token.replace(/^Bot\s+/i, "")).optional(),
  DISCORD_PUBLIC_KEY: z.string().optional(),
  DISCORD_CLIENT_SECRET: z.string().optional(),
  DISCORD_GUILD_ID: z.string()
    .regex(/^\d{1,20}$/, "Use the number that Copy Server ID gives in Discord.").optional(),
  DISCORD_API_URL: addressSchema.transform((url) => url.replace(/\/+$/, "")).default(
    "https://discord.com/api",
  ),
  PORT: portSchema.default(8000),
  SOKOBAN_HOST: z.string().optional(),
  SOKOBAN_PUBLIC_URL: publicUrlSchema.optional(),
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
  SOKOBAN_THEME: z.enum(THEME_NAMES, `Use one of: ${THEME_NAMES.join(", ")}.`).default("tiles"),
});
export type Config = z.infer<typeof configSchema>;

export const SETTING_NAMES = Object.keys(configSchema.shape);

/** A longer or odder value could be a token or an address with a password, under the wrong name. */
const SAFE_TO_QUOTE = /^[\w .,-]{1,16}$/;

export function parseConfig(environment: Variables, envFile: Uint8Array): Config {
  const variables = { ...variablesIn(envFile), ...variablesOf(environment) };
  const result = configSchema.safeParse(variables);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const name = String(path[0]);
  const value = variables[name] ?? "";
  const fault = SAFE_TO_QUOTE.test(value) ? `cannot be "${value}"` : "is not valid";
  throw new SetupError(`${name} ${fault}. ${message}`);
}

function passOnStoreVariables(environment: Variables, file: Variables): void {
  for (const name of Object.keys({ ...file, ...environment })) {
    if (!STORE_VARIABLE.test(name)) continue;
    const value = unquoted(name, environment[name] ?? "") || file[name];
    // Deno refuses a NUL with an error that quotes the value.
    if (value?.includes("\0")) throw new SetupError(`${name} cannot be read. Save .env as UTF-8.`);
    if (value) Deno.env.set(name, value);
    else Deno.env.delete(name);
  }
}

export function loadConfig(): Config {
  const environment = Object.fromEntries(SETTING_NAMES.map((name) => [name, Deno.env.get(name)]));
  const envFile = readEnvFile() ?? new Uint8Array();
  const config = parseConfig(environment, envFile);
  passOnStoreVariables(Deno.env.toObject(), variablesIn(envFile));
  for (const secret of [config.DISCORD_TOKEN, config.DISCORD_CLIENT_SECRET]) {
    if (secret) keepSecret(secret);
  }
  return config;
}
