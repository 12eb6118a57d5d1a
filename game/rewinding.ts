/** Going back from a lost position: to where a hint has pointed, or as far as a dead end demands. */
import { currentMoves, rewind } from "../engine/history.ts";
import { findDeadEnd, type WayBack, wayBack } from "../engine/way_back.ts";
import type { Game } from "./stored_game.ts";
import { setHistory } from "./travel.ts";
import type { World } from "./needs.ts";
import type { Turn } from "./turn.ts";

/** What a search has found for the game at one revision. */
export interface SearchedWayBack extends WayBack {
  revision: number;
}

/** A position can be lost long before it is plainly so, and only a search can tell. */
export async function searchWayBack(
  { searches }: World,
  playerId: string,
  { level, board, state, attempt }: Game,
): Promise<SearchedWayBack | undefined> {
  if (!findDeadEnd(board, state)) return undefined;
  const found = await searches.wayBack(playerId, level.text, currentMoves(attempt));
  return found && { ...found, revision: attempt.revision };
}

export function leaveDeadEnd({ game, events, searched }: Turn): void {
  const way = searched?.revision === game.attempt.revision
    ? searched
    : wayBack(game.board, currentMoves(game.attempt));
  if (!way) return void events.push({ kind: "nothing_to_rewind" });
  setHistory(game, rewind(game.attempt, way.moves));
  events.push({ kind: way.isWinnable ? "went_back" : "rewound" });
}

/** Goes where a hint, given at `revision`, said that the game can be won. */
export function goBack({ game, events }: Turn, revision: number): void {
  const back = game.attempt.revision === revision ? game.attempt.verdict?.back : undefined;
  if (back !== undefined) setHistory(game, rewind(game.attempt, back));
  events.push({ kind: back === undefined ? "moved_on" : "went_back" });
}
