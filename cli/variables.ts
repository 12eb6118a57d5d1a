/** Names and their values, from a `.env` file or the environment, as people really write them. */
import iconv from "iconv-lite";
import { Buffer } from "node:buffer";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { reasonOf, SetupError } from "../bot/setup_error.ts";

export type Variables = Record<string, string | undefined>;

/** The stores' libraries read these from the environment themselves. */
export const STORE_VARIABLE = /^(PG[A-Z_]+|DENO_KV_ACCESS_TOKEN)$/;

/** Nothing, if the working folder has no such file. */
export function readEnvFile(name = ".env"): Uint8Array | undefined {
  try {
    return Deno.readFileSync(name);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw new SetupError(
      `Cannot read ${resolve(name)}: ${reasonOf(error)}. Make it a readable file.`,
    );
  }
}

/**
 * UTF-8, or the UTF-16 that Windows PowerShell writes. The level reader's detector is not used
 * here, because its tables would stay in the bot's memory.
 */
export function textOf(envFile: Uint8Array): string {
  // @ts-expect-error: iconv-lite takes any encoding for text that is not UTF-16; its types list two.
  return iconv.decode(Buffer.from(envFile), "utf-16", { defaultEncoding: "utf-8" });
}

/** An empty variable counts as one that is not set. */
function filledIn(variables: Variables): Variables {
  const trimmed = Object.entries(variables).map(([name, value]) => [name, value?.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value));
}

export function variablesIn(envFile: Uint8Array): Variables {
  return filledIn(parseEnv(textOf(envFile)));
}

/** Docker's --env-file and Windows' `set` keep the quotes round a value. A password may own them. */
export function unquoted(name: string, value: string): string {
  return name === "PGPASSWORD" ? value : value.replace(/^\s*(["'])(.*)\1\s*$/s, "$2");
}

export function variablesOf(environment: Variables): Variables {
  const entries = Object.entries(environment)
    .map(([name, value = ""]) => [name, unquoted(name, value)]);
  return filledIn(Object.fromEntries(entries));
}
