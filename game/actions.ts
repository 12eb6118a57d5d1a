/** What a player can do to a game, and what each does to it. Who may do it is the mode's to say. */
import { movesBeforeDeadlock } from "../engine/deadlock.ts";
import { canRedo, currentMoves, redo, rewind, undo } from "../engine/history.ts";
import { movesFor, type Push } from "../engine/paths.ts";
import { type Direction, DIRECTIONS, isWon } from "../engine/rules.ts";
import { readTypedMoves } from "../engine/typed_moves.ts";
import { hintFromKnownRoutes } from "./hints.ts";
import { refuse } from "./problem.ts";
import type { Controls } from "./records/players.ts";
import { mayUndo, playMoves, resetGame, setHistory } from "./travel.ts";
import type { Turn } from "./turn.ts";

export type Action =
  | { kind: "step"; direction: Direction }
  /** Moves as a player types them. */
  | { kind: "type"; text: string }
  /** Walks to a box and pushes it. */
  | ({ kind: "push" } & Push)
  | { kind: "undo" | "redo" | "reset" | "hint" }
  /** Resets a won game, and leaves alone a later try that is still in play. */
  | { kind: "retry" }
  /** Goes back to before the push that made a deadlock. */
  | { kind: "rewind" }
  /** Goes back to where a hint, given at this revision, said that the game can be won. */
  | { kind: "back"; revision: number }
  | { kind: "focus"; box: number }
  | { kind: "controls"; controls: Controls }
  /** Folds the board away, or brings it back. Neither changes the position. */
  | { kind: "fold" | "show" };

function type({ game, player, mode, events }: Turn, text: string): void {
  const typed = readTypedMoves(text, player.notation ?? "lurd");
  if (!typed.ok) refuse({ code: "bad_moves", cause: typed.problem });
  const { moves, notation, assumed } = typed;
  if (moves.length > mode.maxTypedMoves) {
    refuse({ code: "too_many_moves", limit: mode.maxTypedMoves });
  }
  player.notation = notation ?? player.notation;
  if (assumed && notation) events.push({ kind: "notation_assumed", notation });

  const { lurd, obstacle } = playMoves(game, moves);
  const direction = DIRECTIONS.find((each) => each === moves[lurd.length]);
  if (!direction) return;
  events.push(
    obstacle
      ? { kind: "stopped", step: lurd.length + 1, direction, obstacle }
      : { kind: "left_unplayed", moves: moves.length - lurd.length },
  );
}

function push({ game, events }: Turn, { box, direction }: Push): void {
  if (game.state.boxes[box] === undefined) refuse({ code: "not_offered" });
  const moves = movesFor(game.board, game.state, { box, direction });
  if (moves) playMoves(game, moves);
  else events.push({ kind: "push_impossible" });
  game.attempt.focus = box;
}

function rewindDeadlock({ game, events }: Turn): void {
  const moves = currentMoves(game.attempt);
  const keep = movesBeforeDeadlock(game.board, moves);
  setHistory(game, rewind(game.attempt, keep));
  events.push({ kind: keep < moves.length ? "rewound" : "nothing_to_rewind" });
}

function goBack({ game, events }: Turn, revision: number): void {
  const back = game.attempt.revision === revision ? game.attempt.verdict?.back : undefined;
  if (back !== undefined) setHistory(game, rewind(game.attempt, back));
  events.push({ kind: back === undefined ? "moved_on" : "went_back" });
}

/** Anything else leaves a won game as it is, so that a late press only draws the win again. */
const AFTER_A_WIN: Action["kind"][] = ["reset", "retry", "fold", "type"];

export async function apply(turn: Turn, action: Action): Promise<void> {
  const { game, events } = turn;
  game.attempt.folded = action.kind === "fold" || undefined;
  if (isWon(game.state) && !AFTER_A_WIN.includes(action.kind)) return;
  switch (action.kind) {
    case "step": {
      const { obstacle } = playMoves(game, action.direction);
      if (obstacle) events.push({ kind: "blocked", direction: action.direction, obstacle });
      return;
    }
    case "type":
      return type(turn, action.text);
    case "push":
      return push(turn, action);
    case "undo":
      if (mayUndo(game)) setHistory(game, undo(game.attempt));
      else events.push({ kind: "nothing_to_undo" });
      return;
    case "redo":
      if (canRedo(game.attempt)) setHistory(game, redo(game.attempt));
      else events.push({ kind: "nothing_to_redo" });
      return;
    case "reset":
      if (game.state.moves > 0 && !isWon(game.state)) events.push({ kind: "reset" });
      return resetGame(game);
    case "retry":
      if (isWon(game.state)) resetGame(game);
      return;
    case "rewind":
      return rewindDeadlock(turn);
    case "back":
      return goBack(turn, action.revision);
    case "hint":
      return await hintFromKnownRoutes(turn);
    case "focus":
      game.attempt.focus = action.box;
      return;
    case "controls":
      (game.attempt.shared ?? turn.player).controls = action.controls;
      if (action.controls === "push") events.push({ kind: "push_controls_on" });
      return;
    case "fold":
    case "show":
      return;
    default:
      return action satisfies never;
  }
}
