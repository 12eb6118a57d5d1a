/** What a front end is given to draw. */
import type { Board } from "../engine/board.ts";
import { canRedo, type History } from "../engine/history.ts";
import { isWon, type State } from "../engine/rules.ts";
import { type DeadEnd, findDeadEnd } from "../engine/way_back.ts";
import type { GameEvent } from "./events.ts";
import { isFromFile } from "./file_tries.ts";
import { focusOf } from "./focus.ts";
import type { GameRef } from "./game_ref.ts";
import { type ModeName, modeNameOf } from "./modes/mod.ts";
import type { Attempt } from "./records/attempts.ts";
import { type Look, lookOf } from "./records/players.ts";
import type { Win } from "./records/wins.ts";
import { type Game, latestWin, type Puzzle } from "./stored_game.ts";
import { mayUndo } from "./travel.ts";
import type { Turn } from "./turn.ts";

/** Which game it is. */
export interface GameOutline extends Puzzle {
  ref: GameRef;
  mode: ModeName;
  board: Board;
}

export interface GameView
  extends GameOutline, Pick<Attempt, "revision" | "hint" | "verdict" | "folded" | "posted"> {
  state: State;
  history: History;
  /** This try began with a file's moves, so its win will count only as an imported solution. */
  fromFile: boolean;
  deadEnd?: DeadEnd;
  /** The boxes that push controls offer. */
  focus: number[];
  canUndo: boolean;
  canRedo: boolean;
  /** The player's choices, or a shared board's own. */
  look: Look;
  /** Whoever is looking may not have seen a game before. */
  isForNewcomer: boolean;
  /** Whoever is looking may not have seen a game in this theme. */
  needsLegend: boolean;
  /** The player has not moved on to another game. */
  isCurrent: boolean;
  /** Present on a shared board. */
  shared?: { lastMover?: string };
  /** Present while the position is won. */
  win?: Win;
  /** That win took more pushes or moves than par, so a shorter one may be asked for. */
  isAbovePar: boolean;
  /** When the contest that it is a part of ends. */
  deadline?: number;
  /** A win can be followed by another level. */
  hasNext: boolean;
}

export interface Played {
  view: GameView;
  events: GameEvent[];
}

export function outlineOf({ ref, level, board, attempt }: Game): GameOutline {
  const { place, difficulty, revision } = attempt;
  const shown = { scope: ref.scope, owner: ref.owner, level: ref.level, seen: revision };
  return { ref: shown, mode: modeNameOf(ref), level, place, difficulty, board };
}

function isAbovePar({ level: { par, movePar }, state: { pushes, moves } }: Game): boolean {
  return pushes > (par?.pushes ?? Infinity) || moves > (movePar?.moves ?? Infinity);
}

/** `newWin` is a win that this turn has made, and that the store therefore does not have yet. */
export async function playedOf(
  turn: Pick<Turn, "tx" | "mode" | "player" | "game" | "events">,
  newWin?: Win,
): Promise<Played> {
  const { tx, mode, player, game, events } = turn;
  const { ref, board, state, attempt } = game;
  const { revision, hint, verdict, folded, posted, shared } = attempt;
  const view: GameView = {
    ...outlineOf(game),
    state,
    history: { presses: attempt.presses, cursor: attempt.cursor },
    revision,
    hint,
    verdict,
    folded,
    posted,
    fromFile: isFromFile(attempt),
    focus: focusOf(game),
    deadEnd: findDeadEnd(board, state),
    canUndo: mayUndo(game),
    canRedo: canRedo(attempt),
    look: lookOf(shared ?? player),
    isForNewcomer: mode.isShared || player.solved === 0,
    needsLegend: mode.isShared || !player.knowsTheme,
    isCurrent: mode.isShared ||
      (player.current?.scope === ref.scope && player.current.level === ref.level),
    shared: shared && { lastMover: shared.last?.name },
    win: isWon(state) ? newWin ?? await latestWin(tx, game) : undefined,
    isAbovePar: isWon(state) && isAbovePar(game),
    deadline: mode.deadlineOf?.(game),
    hasNext: mode.next !== undefined,
  };
  return { view, events: newWin ? [...events, { kind: "won" }, ...newWin.events] : events };
}
