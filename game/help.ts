/**
 * Help belongs to a player and a board. A hint, or a look at a solution not of their making, marks that
 * player's wins of that board in every mode, until they have gone a week without help on it.
 */
import { DAY_MS } from "../levels/daily.ts";
import type { Transaction } from "./needs.ts";
import { type Help, helpSlot } from "./records/players.ts";
import type { WinEvent } from "./records/wins.ts";

export const HELP_DAYS = 7;
const HELP_MS = HELP_DAYS * DAY_MS;

export type Helped = Extract<WinEvent, { kind: "helped" }>;

export function noteHelp(tx: Transaction, playerId: string, levelId: string, help: Help): void {
  // The store may then drop it. Whether it still counts is for `markOf` to say.
  tx.write(helpSlot(playerId, levelId), help, 2 * HELP_MS);
}

/** The mark that this help puts on a win made `now`, if it is still in force. */
export function markOf(help: Help | undefined, now: number): Helped | undefined {
  if (!help || now >= help.at + HELP_MS) return undefined;
  return { kind: "helped", by: help.kind, until: help.at + HELP_MS };
}
