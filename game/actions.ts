/** What a player can do to a game, and what each does to it. Who may do it is the mode's to say. */
import { GOAL } from "../engine/board.ts";
import { canRedo, redo, undo } from "../engine/history.ts";
import { movesFor, type Push } from "../engine/paths.ts";
import { type Direction, DIRECTIONS, isWon } from "../engine/rules.ts";
import { seek } from "../engine/time_travel.ts";
import { movesOf, tripsOf } from "../engine/trips.ts";
import { readTypedMoves } from "../engine/typed_moves.ts";
import { markAsFromFile } from "./file_tries.ts";
import { dropFinishedBoxes, followBox, keepInFocus, otherBoxes, setFocus } from "./focus.ts";
import { hintFromKnownRoutes } from "./hints.ts";
import { refuse } from "./problem.ts";
import type { Controls } from "./records/players.ts";
import { goBack, leaveDeadEnd } from "./rewinding.ts";
import { mayUndo, playMoves, resetGame, setHistory } from "./travel.ts";
import type { Turn } from "./turn.ts";

export type Action =
  | { kind: "step"; direction: Direction }
  /** Moves as a player types them. */
  | { kind: "type"; text: string }
  /** LURD letters, as one press. `fromFile` says that they are taken from an imported solution. */
  | { kind: "moves"; lurd: string; fromFile?: boolean }
  /** Goes back, or forward over what was undone, to this many moves since the last reset. */
  | { kind: "seek"; moves: number }
  /** Walks to a box and pushes it. */
  | ({ kind: "push" } & Push)
  /** Takes a box to a square, by the fewest pushes and then moves. */
  | { kind: "send"; box: number; to: number }
  | { kind: "undo" | "redo" | "reset" | "hint" }
  /** Resets a won game, and leaves alone a later try that is still in play. */
  | { kind: "retry" }
  /** Goes back to the latest position that is not known to be lost, if the game is at a dead end. */
  | { kind: "rewind" }
  /** Goes back to where a hint, given at this revision, said that the game can be won. */
  | { kind: "back"; revision: number }
  /** "others" are the boxes that can move and are not in focus. */
  | { kind: "focus"; boxes: number[] | "others" }
  | { kind: "controls"; controls: Controls }
  /** Folds the board away, or brings it back. Neither changes the position. */
  | { kind: "fold" | "show" }
  /** For a press that changes only what the front end shows. */
  | { kind: "redraw" };

function requireFewMoves({ mode: { maxTypedMoves: limit } }: Turn, moves: string): void {
  if (moves.length > limit) refuse({ code: "too_many_moves", limit });
}

function type(turn: Turn, text: string): void {
  const { game, player, events } = turn;
  const typed = readTypedMoves(text, player.notation ?? "lurd");
  if (!typed.ok) refuse({ code: "bad_moves", cause: typed.problem });
  const { moves, notation, assumed } = typed;
  requireFewMoves(turn, moves);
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

function requireBox({ game }: Turn, box: number): void {
  if (game.state.boxes[box] === undefined) refuse({ code: "not_offered" });
}

function push(turn: Turn, { box, direction }: Push): void {
  const { game, events } = turn;
  requireBox(turn, box);
  keepInFocus(game, box);
  const moves = movesFor(game.board, game.state, { box, direction });
  if (!moves) return void events.push({ kind: "push_impossible" });
  playMoves(game, moves);
  dropFinishedBoxes(game, box);
}

function send(turn: Turn, box: number, square: number): void {
  const { game, events } = turn;
  const { board, state } = game;
  requireBox(turn, box);
  if (state.boxes[box] === square) return;
  const trip = tripsOf(board, state, box).find(({ to }) => to === square);
  if (!trip) return void events.push({ kind: "send_impossible" });
  playMoves(game, movesOf(board, state, box, trip));
  // A box that has reached a goal makes way for one that has not.
  setFocus(game, board.squares[square] & GOAL ? [] : [box]);
}

function takeBack({ game, events }: Turn): void {
  if (!mayUndo(game)) return void events.push({ kind: "nothing_to_undo" });
  const before = game.state;
  setHistory(game, undo(game.attempt));
  // A box that was sent to the wrong goal has given up its row, and is wanted again.
  followBox(game, before);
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
    case "moves":
      requireFewMoves(turn, action.lurd);
      playMoves(game, action.lurd);
      // A shared board's win is nobody's record.
      if (action.fromFile && !turn.mode.isShared) markAsFromFile(game.attempt);
      return;
    case "seek":
      return setHistory(game, seek(game.attempt, action.moves));
    case "push":
      return push(turn, action);
    case "send":
      return send(turn, action.box, action.to);
    case "undo":
      return takeBack(turn);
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
      return leaveDeadEnd(turn);
    case "back":
      return goBack(turn, action.revision);
    case "hint":
      return await hintFromKnownRoutes(turn);
    case "focus":
      return setFocus(game, action.boxes === "others" ? otherBoxes(game) : action.boxes);
    case "controls":
      (game.attempt.shared ?? turn.player).controls = action.controls;
      if (action.controls === "push") events.push({ kind: "push_controls_on" });
      return;
    case "fold":
    case "show":
    case "redraw":
      return;
    default:
      return action satisfies never;
  }
}
