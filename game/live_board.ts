/**
 * A player's own game can be on show in several places: old messages, and the newest. Only a board
 * that shows the game as it is can play it, and the game remembers which public one is to stay open.
 */
import { isWon } from "../engine/rules.ts";
import { queueOf, requireAccess } from "./access.ts";
import type { Action } from "./actions.ts";
import type { Actor, Request } from "./actor.ts";
import type { GameRef } from "./game_ref.ts";
import { modeOf } from "./modes/mod.ts";
import type { World } from "./needs.ts";
import { headSlot, type Posting } from "./records/attempts.ts";
import type { Game } from "./stored_game.ts";

/** These mean the same whatever position the player was looking at. */
const BLIND: Action["kind"][] = ["show", "fold", "retry"];

/** Whether the game was changed or folded elsewhere. Quick presses on one board all count. */
export function hasMovedOn({ ref: { seen, via }, attempt }: Game, { kind }: Action): boolean {
  if (seen === undefined || via === undefined) return false;
  if (attempt.shared || BLIND.includes(kind)) return false;
  if (attempt.folded) return true;
  const { revision, playedVia } = attempt;
  const onlyHereSince = playedVia?.board === via && seen >= playedVia.since;
  return seen !== revision && !onlyHereSince;
}

/** Call after an action, with the revision that the game had before it. */
export function noteBoardPlayed({ ref: { via }, attempt, state }: Game, before: number): void {
  if (attempt.shared) return;
  // A board that ends the game, or folds it, needs no folding. It may go on to another level.
  if (attempt.posted?.message === via && (isWon(state) || attempt.folded)) {
    attempt.posted = undefined;
  }
  if (attempt.revision === before || attempt.playedVia?.board === via) return;
  attempt.playedVia = via === undefined ? undefined : { board: via, since: before };
}

/**
 * Notes that the answer to a request is now the game's live board, with `place` if that is an open,
 * public one. Gives the public board that is no longer live, if there is one.
 */
export async function replaceLiveBoard(
  { db }: World,
  actor: Actor,
  ref: GameRef,
  place: Omit<Posting, "request"> | undefined,
  request: Request,
): Promise<{ outdated?: Posting }> {
  requireAccess(actor, ref);
  const slot = headSlot(modeOf(ref).keyOf(ref));
  return await db.transact(queueOf(actor, ref), async (tx) => {
    const head = await tx.read(slot);
    if (!head || head.shared || head.posted?.message === place?.message) return {};
    const posted = place && { ...place, request: request.id };
    // Two answers can be noted in the wrong order. Later requests have higher ids.
    if (head.posted && BigInt(head.posted.request) >= BigInt(request.id)) {
      return { outdated: posted };
    }
    tx.write(slot, { ...head, posted });
    return { outdated: head.posted };
  });
}
