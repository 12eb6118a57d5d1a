import { reasonOf, SetupError } from "../bot/setup_error.ts";
import type { Config } from "./config.ts";

export interface Address {
  hostname: string;
  port: number;
}

const MAIN = { host: "SOKOBAN_HOST", port: "PORT" };

/** Starts a server, and says what to change if its address cannot be had. */
export async function listen<T>(
  address: Address,
  start: () => Promise<T>,
  names = MAIN,
): Promise<T> {
  try {
    // Tried apart from `start`, so that no other failure of that is blamed on the address.
    Deno.listen(address).close();
  } catch (error) {
    throw new SetupError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${address.port} is already in use. Stop what uses it, or set ${names.port} to another.`
        : `Cannot listen on ${address.hostname} port ${address.port}: ${reasonOf(error)}. ` +
          `Change ${names.host} or ${names.port}.`,
    );
  }
  return await start();
}

export function originOf({ hostname, port }: Address): string {
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}`;
}

export function whereToPlay({ SOKOBAN_PUBLIC_URL }: Config, origin: string): string {
  return `Real-time play is served at ${origin}/play, and links lead to ${SOKOBAN_PUBLIC_URL}/play`;
}
