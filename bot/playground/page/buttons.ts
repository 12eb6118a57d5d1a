/** Finds buttons by their emoji, which is all that the playground knows of the game. */
import type { APIButtonComponentWithCustomId } from "discord-api-types/v10";
import type { Row } from "../../discord/reply.ts";

const bare = (emoji = ""): string => emoji.replaceAll("\uFE0F", "");

export function buttonsWith(rows: Row[], emoji: string): APIButtonComponentWithCustomId[] {
  return rows.flatMap((row) => row.components).flatMap((part) =>
    part.type === 2 && "custom_id" in part && bare(part.emoji?.name) === bare(emoji) ? [part] : []
  );
}

export function hasPad(rows: Row[]): boolean {
  return buttonsWith(rows, "⬆️").length > 0;
}

export function showsWin(rows: Row[]): boolean {
  return ["⏭️", "📤"].some((emoji) => buttonsWith(rows, emoji).length > 0);
}
