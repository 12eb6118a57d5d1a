/** The make-believe server. Its ids never change, so that progress survives a restart. */
import { PermissionFlagsBits as Can } from "discord-api-types/v10";
import type { Named, Player } from "./page/protocol.ts";

export const APPLICATION_ID = "100000000000000001";
export const GUILD_ID = "100000000000000002";

/** Games are played in the first. The other is there to be chosen in menus. */
export const CHANNELS: Named[] = [
  { id: "100000000000000003", name: "playground" },
  { id: "100000000000000004", name: "general" },
];

export const ROLES: Named[] = [{ id: "100000000000000021", name: "Makers" }];

export const PLAYERS: Player[] = [
  { id: "100000000000000011", name: "Alice", manager: true, roles: [ROLES[0].id] },
  { id: "100000000000000012", name: "Bob", manager: false, roles: [] },
];

export const APP_PERMISSIONS = Can.ViewChannel | Can.SendMessages | Can.EmbedLinks |
  Can.AttachFiles;

export function permissionsOf(player: Player): bigint {
  return APP_PERMISSIONS | Can.UseApplicationCommands | (player.manager ? Can.ManageGuild : 0n);
}

const DISCORD_EPOCH = 1420070400000;
let latest = 0n;

/** Made from the clock as Discord's are, so none is taken for a repeat of an earlier run's. */
export function snowflake(): string {
  const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  latest = now > latest ? now : latest + 1n;
  return String(latest);
}
