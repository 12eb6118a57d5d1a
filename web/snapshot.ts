/** A game as the browser is told it, and as the browser names it. */
import { z } from "zod";
import { starsOf } from "../bot/render/win_stars.ts";
import { type GameRef, type GameView, isSharedScope, modeOfScope } from "../game/mod.ts";
import type { GameName, Snapshot } from "./protocol.ts";
import type { Visitor } from "./route.ts";

export const gameNameSchema = z.object({
  scope: z.string().max(21).refine(modeOfScope),
  owner: z.string().regex(/^\d{1,20}$/),
  level: z.string().regex(/^[0-9a-f]{20}$/),
});

/**
 * In chat, a shared board is open to whoever can see its message. Here a name could be made up, so
 * only the board that the visitor came from is open, and its starter is not taken on their word.
 */
export function refFor({ invitedTo }: Visitor, name: GameName): GameRef | undefined {
  if (!isSharedScope(name.scope)) return name;
  return invitedTo?.scope === name.scope ? { ...name, owner: invitedTo.owner } : undefined;
}

/** Each field is named, so that a level's solution cannot come along. */
export function snapshotOf(view: GameView): Snapshot {
  const { ref: { scope, owner }, level, win } = view;
  return {
    name: { scope, owner, level: level.id },
    mode: view.mode,
    revision: view.revision,
    board: level.text,
    title: view.difficulty ? undefined : level.title,
    author: level.author,
    lesson: level.lesson,
    par: level.par,
    movePar: level.movePar,
    place: view.place,
    difficulty: view.difficulty,
    character: view.look.character,
    history: view.history,
    fromFile: view.fromFile || undefined,
    hint: view.hint,
    verdict: view.verdict,
    shared: view.shared,
    win: win && {
      id: win.id,
      pushes: win.pushes,
      moves: win.moves,
      stars: starsOf(win, level),
      isAbovePar: view.isAbovePar,
      crew: win.crew?.map(({ name }) => name),
      events: win.events,
    },
    deadline: view.deadline,
    hasNext: view.hasNext,
  };
}
