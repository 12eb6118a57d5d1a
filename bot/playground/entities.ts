/** Users, channels and messages as they appear in Discord's payloads. */
import type { APIAttachment } from "discord-api-types/v10";
import type { Posted } from "./channel.ts";
import type { Named, Player } from "./page/protocol.ts";
import { BadRequest } from "./requests.ts";
import {
  APP_PERMISSIONS,
  APPLICATION_ID,
  CHANNELS,
  GUILD_ID,
  permissionsOf,
  PLAYERS,
  ROLES,
} from "./world.ts";

export function userObject({ id, name }: Named): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null };
}

export function memberObject(player: Player): object {
  const { roles } = player;
  const permissions = String(permissionsOf(player));
  return { nick: null, roles, joined_at: "2020-01-01T00:00:00.000Z", flags: 0, permissions };
}

export function channelObject({ id, name }: Named): object {
  return { id, name, type: 0, guild_id: GUILD_ID, permissions: String(APP_PERMISSIONS) };
}

export function messageObject(message: Posted): object {
  const { id, timestamp, flags, content, embeds, components, attachments } = message;
  return {
    id,
    type: 20,
    channel_id: CHANNELS[0].id,
    application_id: APPLICATION_ID,
    author: { ...userObject({ id: APPLICATION_ID, name: "Sokoban" }), bot: true },
    timestamp,
    flags,
    content,
    embeds,
    components,
    attachments,
  };
}

/** An interaction's `resolved`: the things that its values name by id. */
export interface Resolved {
  users?: Record<string, object>;
  members?: Record<string, object>;
  channels?: Record<string, object>;
  roles?: Record<string, object>;
  attachments?: Record<string, APIAttachment>;
}

function named<T extends Named>(all: T[], text: string): T {
  const wanted = text.replace(/^[@#]/, "").toLowerCase();
  const found = all.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted);
  if (found) return found;
  throw new BadRequest(`"${text}" is not one of ${all.map(({ name }) => name).join(", ")}.`);
}

/** Adds the player with this name or id to `resolved`, and returns the id. */
export function resolveUser(text: string, resolved: Resolved): string {
  const player = named(PLAYERS, text);
  (resolved.users ??= {})[player.id] = userObject(player);
  (resolved.members ??= {})[player.id] = memberObject(player);
  return player.id;
}

export function resolveRole(text: string, resolved: Resolved): string {
  const role = named(ROLES, text);
  (resolved.roles ??= {})[role.id] = { ...role, permissions: "0" };
  return role.id;
}

export function resolveChannel(text: string, resolved: Resolved): string {
  const channel = named(CHANNELS, text);
  (resolved.channels ??= {})[channel.id] = channelObject(channel);
  return channel.id;
}
