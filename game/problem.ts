/** Why the game says no: a code with its facts. Each front end gives it words and buttons. */
import type { TypedProblem } from "../engine/typed_moves.ts";
import type { PackedLevel } from "../levels/level.ts";
import type { Lock } from "../levels/unlocks.ts";
import type { CreationRef } from "./gallery/starting.ts";
import type { GameRef, WinRef } from "./game_ref.ts";

type PlainCode =
  | "no_game"
  | "game_gone"
  | "all_solved"
  | "not_offered"
  | "server_only"
  | "needs_manager"
  | "needs_starter"
  | "not_your_press"
  | "outdated"
  | "race_closed"
  | "no_win"
  | "win_gone"
  | "not_your_win"
  | "already_posted"
  | "unsolvable"
  | "creation_gone"
  | "level_removed"
  | "level_waits"
  | "level_changed"
  | "in_gallery"
  | "not_in_gallery"
  | "not_maker"
  | "own_level"
  | "barred"
  | "posting_closed"
  | "not_showable"
  | "pack_gone"
  | "offer_gone"
  | "signed_out"
  | "being_forgotten"
  | "forgotten";

export type Problem =
  | { code: PlainCode }
  | { code: "not_yours"; ref: GameRef }
  | { code: "unknown_level"; typed: string }
  | { code: "no_such_daily"; typed: string; first: number; last: number }
  | { code: "out_of_range"; pack: string; size: number }
  | { code: "locked"; level: PackedLevel; lock: Lock }
  | { code: "bad_moves"; cause: TypedProblem }
  | { code: "game_full" | "too_many_moves" | "race_full" | "no_room_for_pack"; limit: number }
  /** `limit` is in megabytes. */
  | { code: "no_room_for_solutions"; limit: number }
  | { code: "solve_first"; creation: CreationRef }
  | { code: "needs_role"; role: string }
  | { code: "too_many_sanctions"; limit: number }
  | { code: "not_public_here"; channels: string[] }
  | { code: "over_quota"; whose: "player" | "server"; limit: number; until: number }
  | { code: "draft_gone"; limit: number; days: number }
  | { code: "ended"; days: number }
  /** Watching this win would mark the player's own. Ask again, saying that they were warned. */
  | { code: "counts_as_help"; win: WinRef; days: number };

export type Result<T> = ({ ok: true } & T) | { ok: false; problem: Problem };

/** Slow work that has been accepted. `finish` waits for it and commits it. */
export interface Pending<T> {
  finish(): Promise<T>;
}

class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

/** Ends the request with a problem. Inside a transaction, it leaves the store as it was. */
export function refuse(problem: Problem): never {
  throw new ProblemError(problem);
}

/** Turns a refusal into a value, at the front door. A fault of the store or a search is thrown on. */
export async function resultOf<T extends object>(work: Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, ...await work };
  } catch (error) {
    if (error instanceof ProblemError) return { ok: false, problem: error.problem };
    throw error;
  }
}

/** Work that is started now and awaited later. Should it fail meanwhile, that is not a crash. */
export function startedEarly<T>(work: Promise<T>): Promise<T> {
  work.catch(() => {});
  return work;
}
