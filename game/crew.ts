/** On a shared board: who may do what, and who has done what. A guest cannot wreck the game. */
import { canRedo, currentMoves, redo } from "../engine/history.ts";
import { seek } from "../engine/time_travel.ts";
import type { Action } from "./actions.ts";
import type { Actor } from "./actor.ts";
import { noteMember } from "./group_games.ts";
import type { Problem } from "./problem.ts";
import type { Shared, Try } from "./records/attempts.ts";
import type { Game } from "./stored_game.ts";
import { mayUndo } from "./travel.ts";
import type { Turn } from "./turn.ts";

/** These keep a board's record, with two tries in it, inside the 64 KiB of a stored value. */
const MAX_CREW = 100;
const MAX_RUNS = 50;

const FOR_THE_STARTER: Action["kind"][] = ["reset", "retry", "fold", "controls"];
const NOT_PLAY: Action["kind"][] = ["fold", "show", "redraw"];
const MOVING: Action["kind"][] = ["step", "type", "moves", "push", "send"];

/**
 * A press counts only if the presser saw the board as it is, apart from their own presses since.
 * Otherwise two people who both press ➡️ once would move twice.
 */
function isOutdated(actor: Actor, { ref, attempt: { revision, shared } }: Game): boolean {
  const { seen = revision } = ref;
  const onlyOwnSince = shared?.last?.id === actor.id && seen >= shared.last.since;
  return seen !== revision && !onlyOwnSince;
}

/** Whether this move of the try, counted from 1, was the actor's. Move 0 is the reset: nobody's. */
function isOwnMove(actor: Actor, { attempt }: Game, move: number): boolean {
  return attempt.shared?.runs.findLast(({ from }) => from < move)?.id === actor.id;
}

/** Whether every move between two points of the try was the actor's. */
function areOwnMoves(actor: Actor, game: Game, one: number, other: number): boolean {
  const [first, last] = [Math.min(one, other) + 1, Math.max(one, other)];
  const changesHands = game.attempt.shared?.runs.some(({ from }) => from >= first && from < last);
  return first > last || (!changesHands && isOwnMove(actor, game, first));
}

function touchesOthersMoves(actor: Actor, game: Game, action: Action): boolean {
  const { attempt, state } = game;
  switch (action.kind) {
    case "undo":
      return mayUndo(game) && !isOwnMove(actor, game, state.moves);
    case "redo":
      return canRedo(attempt) && !isOwnMove(actor, game, currentMoves(redo(attempt)).length);
    case "seek":
      return !areOwnMoves(
        actor,
        game,
        state.moves,
        currentMoves(seek(attempt, action.moves)).length,
      );
    case "back":
      // A position that is proved lost is nobody's loss. One that the search gave up on may be won.
      return attempt.verdict?.kind === "unknown";
    default:
      return false;
  }
}

export function mayActOnShared(actor: Actor, game: Game, action: Action): Problem | undefined {
  const isInCharge = actor.moderator ||
    actor.id === (game.attempt.shared?.starter ?? game.ref.owner);
  if (!isInCharge && FOR_THE_STARTER.includes(action.kind)) return { code: "needs_starter" };
  if (NOT_PLAY.includes(action.kind)) return undefined;
  if (isOutdated(actor, game)) return { code: "outdated" };
  if (isInCharge || !touchesOthersMoves(actor, game, action)) return undefined;
  return { code: action.kind === "back" ? "needs_starter" : "not_your_press" };
}

function creditMove(shared: Shared, { id, name }: Actor, from: number): void {
  if (shared.crew.length < MAX_CREW && !shared.crew.some((member) => member.id === id)) {
    shared.crew.push({ id, name });
  }
  const runs = shared.runs.filter((run) => run.from < from);
  if (runs.at(-1)?.id !== id) runs.push({ id, from });
  shared.runs = runs.slice(-MAX_RUNS);
}

/** Crossing a reset, in either direction, leaves one try with its crew and hint mark for another. */
function switchTry(shared: Shared, to: Try = { crew: [], runs: [] }): void {
  const { crew, runs, hinted } = shared;
  Object.assign(shared, { hinted: undefined, ...to, otherTry: { crew, runs, hinted } });
}

/** Call when an action has changed the history, which stood at `before`. */
export function noteChange(
  { tx, actor, game }: Turn,
  { kind }: Action,
  before: { revision: number; moves: number },
): void {
  const { attempt, state } = game;
  const { shared } = attempt;
  if (!shared) return;
  if (shared.last?.id !== actor.id) {
    shared.last = { id: actor.id, name: actor.name, since: before.revision };
    noteMember(tx, actor.id, game.ref);
  }

  if (MOVING.includes(kind)) creditMove(shared, actor, before.moves);
  if ((kind === "undo" && before.moves === 0) || (kind === "redo" && state.moves === 0)) {
    switchTry(shared, shared.otherTry);
  }
  if (kind === "reset" || kind === "retry") {
    switchTry(shared);
    // Only one other try is remembered, so the history keeps only that one, and the reset.
    attempt.presses = attempt.presses.slice(-(before.moves + 1));
    attempt.cursor = attempt.presses.length;
  }
}

function tryWithout({ crew, runs, hinted }: Try, playerId: string): Try {
  return {
    crew: crew.filter(({ id }) => id !== playerId),
    runs: runs.map((run) => run.id === playerId ? { ...run, id: "" } : run),
    hinted,
  };
}

export function withoutPlayer(shared: Shared, playerId: string): Shared {
  const { starter, last, otherTry } = shared;
  return {
    ...shared,
    ...tryWithout(shared, playerId),
    otherTry: otherTry && tryWithout(otherTry, playerId),
    starter: starter === playerId ? "" : starter,
    last: last?.id === playerId ? undefined : last,
  };
}
