/** What a mode of play has to say. Everything else about a game is the same in all of them. */
import { MAX_MOVES } from "../../engine/history.ts";
import type { Action } from "../actions.ts";
import type { Actor, Request } from "../actor.ts";
import type { GameRef } from "../game_ref.ts";
import { type Helped, markOf } from "../help.ts";
import type { Key, Reader, Transaction, World } from "../needs.ts";
import type { Pending, Problem } from "../problem.ts";
import { ownGameKey } from "../records/attempts.ts";
import type { GroupRef } from "../records/group_games.ts";
import { helpSlot } from "../records/players.ts";
import type { Score } from "../records/scores.ts";
import type { WinEvent } from "../records/wins.ts";
import type { Game, Puzzle } from "../stored_game.ts";
import type { Turn } from "../turn.ts";

/** A game that is about to be opened. */
export interface Opening {
  scope: string;
  /** The actor, if absent. */
  owner?: string;
  puzzle: Puzzle;
  /** What else belongs in the commit that opens it. */
  prepare?(turn: Turn): void | Promise<void>;
}

/** Chooses what to open, from `Input`. It runs before the transaction, and so may search. */
export type Chooser<Input> = (
  world: World,
  actor: Actor,
  input: Input,
  request: Request,
) => Promise<Opening | Pending<Opening>>;

/** For a mode whose records name several players, and which are deleted in the end. */
export interface GroupRules {
  endsAt(reader: Reader, group: GroupRef): Promise<number | undefined>;
  /** The records to delete when it ends, with everything under them. */
  keysOf(group: GroupRef, memberIds: string[]): Key[];
  /** Takes a player's name and id out of it. Each `step` is a transaction. */
  leave(
    step: (work: (tx: Transaction) => Promise<void>) => Promise<void>,
    group: GroupRef,
    playerId: string,
  ): Promise<void>;
}

export interface Mode {
  /** Matches its scopes, and no other mode's. Scopes are in keys and buttons, so it never changes. */
  scopes: RegExp;
  /** "chosen" leaves it to the player's and the server's settings. */
  visibility: "chosen" | "private" | "public";
  /** Others are solving the same level, so a win is shared without its board or its moves. */
  hidesSolution: boolean;
  /** Anybody may press, on one game that is nobody's own. */
  isShared: boolean;
  /** Opening a game without naming a level goes back to the last one of this mode. */
  isResumed: boolean;
  maxTypedMoves: number;
  group: GroupRules | undefined;
  keyOf(ref: GameRef): Key;
  /** When the contest that the game is a part of ends. */
  deadlineOf?(game: Game): number | undefined;
  mayAct(actor: Actor, game: Game, action: Action): Problem | undefined;
  afterAct(turn: Turn, action: Action, before: { revision: number; moves: number }): void;
  /** The help that marks the win that has just been made, if any does. */
  helpBehind(turn: Turn): Promise<Helped | undefined>;
  onWin(turn: Turn, score: Score, lurd: string): Promise<WinEvent[]>;
  /** What Next opens after a game. */
  next: Chooser<Game> | undefined;
}

export interface OpenableMode<Choice> extends Mode {
  choose: Chooser<Choice>;
}

/** The part that all modes share in which each player has a game to themselves. */
export const ONE_PLAYER = {
  isShared: false,
  maxTypedMoves: MAX_MOVES,
  keyOf: ownGameKey,
  mayAct: () => undefined,
  afterAct() {},
  helpBehind: async ({ world, tx, actor, game }: Turn) =>
    markOf(await tx.read(helpSlot(actor.id, game.level.id)), world.now()),
} satisfies Partial<Mode>;

/** For a puzzle that may still be being generated. */
export function openingOf(
  puzzle: Puzzle | Pending<Puzzle>,
  rest: Omit<Opening, "puzzle">,
): Opening | Pending<Opening> {
  if ("level" in puzzle) return { ...rest, puzzle };
  return { finish: async () => ({ ...rest, puzzle: await puzzle.finish() }) };
}
