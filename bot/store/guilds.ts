/** What is stored about a server. */
import type { Key } from "./store.ts";

export function guildPrefix(guildId: string): Key {
  return ["guild", guildId];
}
