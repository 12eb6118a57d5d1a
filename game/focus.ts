/** The few boxes that a player is working on, for a front end that cannot offer all at once. */
import { GOAL } from "../engine/board.ts";
import { movableBoxes } from "../engine/paths.ts";
import type { State } from "../engine/rules.ts";
import type { Game } from "./stored_game.ts";

export const BOXES_IN_FOCUS = 4;

function isPlaced({ board, state }: Game, box: number): boolean {
  return (board.squares[state.boxes[box]] & GOAL) !== 0;
}

/** The boxes that can be pushed, those off a goal first. */
function candidates(game: Game): number[] {
  const movable = movableBoxes(game.board, game.state);
  return movable.sort((a, b) => Number(isPlaced(game, a)) - Number(isPlaced(game, b)));
}

function filledUp(game: Game, wanted: number[]): number[] {
  const { boxes } = game.state;
  return [...new Set([...wanted, ...candidates(game), ...boxes.keys()])]
    .filter((box) => box in boxes).slice(0, BOXES_IN_FOCUS).sort((a, b) => a - b);
}

export function focusOf(game: Game): number[] {
  const { focus = [] } = game.attempt;
  const isWhole = focus.length === BOXES_IN_FOCUS && focus.every((box) => box in game.state.boxes);
  return isWhole ? focus : filledUp(game, focus);
}

export function setFocus(game: Game, wanted: number[]): void {
  game.attempt.focus = filledUp(game, wanted);
}

/** Changes nothing if the box is in focus already, so that no other takes a place under the thumb. */
export function keepInFocus(game: Game, box: number): void {
  const focus = focusOf(game);
  game.attempt.focus = focus.includes(box) ? focus : filledUp(game, [box]);
}

/** Brings into focus the box that has moved since `before`. */
export function followBox(game: Game, before: State): void {
  const box = game.state.boxes.findIndex((square, index) => square !== before.boxes[index]);
  if (box >= 0) keepInFocus(game, box);
}

/** The boxes that can move and are not in focus. */
export function otherBoxes(game: Game): number[] {
  const focus = focusOf(game);
  return candidates(game).filter((box) => !focus.includes(box));
}

/**
 * A box that rests on a goal and cannot move gives its place to one that can. The box that has just
 * been pushed keeps its place until the next push, since the thumb is still there.
 */
export function dropFinishedBoxes(game: Game, pushed: number): void {
  const [movable, others] = [candidates(game), otherBoxes(game)];
  const isFinished = (box: number): boolean => isPlaced(game, box) && !movable.includes(box);
  game.attempt.focus = focusOf(game)
    .map((box) => box !== pushed && isFinished(box) ? others.shift() ?? box : box);
}
