/** Interactions as Discord delivers them, each with an id and a token of its own. */
import assert from "node:assert/strict";
import type { Json } from "./discord_rules.ts";

export const APPLICATION_ID = "900000000000000001";

/** Every interaction token starts with this, so that a leak of any of them is easy to find. */
export const TOKEN_PREFIX = "interaction-secret-";

let lastId = 1_000_000_000_000_000_000n;

export function interaction(type: number, userId: string, data?: Json, message?: Json): Json {
  const id = String(++lastId);
  return {
    id,
    application_id: APPLICATION_ID,
    token: TOKEN_PREFIX + id,
    version: 1,
    type,
    data,
    message,
    guild_id: "500",
    channel_id: "600",
    locale: "en-US",
    app_permissions: "52224",
    attachment_size_limit: 10 * 1024 * 1024,
    member: { user: { id: userId, username: `player${userId}` }, permissions: "0" },
  };
}

const DISCORD_EPOCH_MS = Date.UTC(2015, 0, 1);

/** The ids above are made up. This gives an interaction one that holds a time, as Discord's do. */
export function madeAt(time: number, payload: Json): Json {
  const serial = BigInt(payload.id) % (1n << 22n);
  return { ...payload, id: String((BigInt(Math.floor(time) - DISCORD_EPOCH_MS) << 22n) | serial) };
}

export function slash(userId: string, name: string, values: Json = {}) {
  const options = Object.entries(values).map(([name, value]) => ({ type: 3, name, value }));
  return interaction(2, userId, { name: "sokoban", options: [{ type: 1, name, options }] });
}

/** A press of the button with this emoji, on the message that a callback made. */
export function press(userId: string, { data }: Json, emoji: string, messageId = "700") {
  const button = data.components.flatMap((row: Json) => row.components)
    .find((control: Json) => control.emoji?.name === emoji);
  assert(button, `No ${emoji} in ${JSON.stringify(data)}`);
  const pressed = { component_type: 2, custom_id: button.custom_id };
  return interaction(3, userId, pressed, { id: messageId, channel_id: "600", flags: 0, ...data });
}

export function boardIn({ data }: Json): string {
  return data.embeds[0].description;
}

export function movesIn({ data }: Json) {
  return Number(JSON.stringify(data.embeds).match(/Moves (\d+)/)?.[1]);
}
