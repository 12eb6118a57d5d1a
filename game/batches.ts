/** Presses that a front end has already shown, sent together and played again here. */
import { isWon } from "../engine/rules.ts";
import { beginTurn, play, queueFor } from "./act.ts";
import type { Action } from "./actions.ts";
import type { Actor, Request } from "./actor.ts";
import type { GameRef } from "./game_ref.ts";
import type { World } from "./needs.ts";
import { type Problem, resultOf } from "./problem.ts";
import type { Turn } from "./turn.ts";
import { type Played, playedOf } from "./view.ts";

export interface Batched extends Played {
  /** Why some of the presses were not played. Those before them are saved. */
  stoppedBy?: Problem;
}

async function playInOrder(turn: Turn, actions: Action[]): Promise<Batched> {
  let played = await playedOf(turn);
  for (const [index, action] of actions.entries()) {
    // On a vast board one press is a long search, and a batch must hold up others no more than that.
    if (index > 0) await new Promise((resolve) => setImmediate(resolve));
    const result = await resultOf(play(turn, action));
    if (!result.ok) return { ...played, stoppedBy: result.problem };
    played = result;
    // One commit holds one win.
    if (isWon(turn.game.state)) break;
  }
  return played;
}

/**
 * Plays `actions` in one commit, if the game is still at the revision that `ref` has seen. A request
 * that comes again changes nothing, even after an outage that has outlasted its receipt.
 */
export function actInBatch(
  world: World,
  actor: Actor,
  ref: GameRef,
  actions: Action[],
  request: Request,
): Promise<Batched> {
  return world.db.transactOnce(queueFor(actor, ref), request, async (tx, isRepeat) => {
    const turn = await beginTurn(world, tx, { actor, request }, { ...ref, seen: undefined });
    const { attempt } = turn.game;
    if (await isRepeat || attempt.lastBatch === request.id) return playedOf(turn);
    if (attempt.revision !== ref.seen) {
      return { ...await playedOf(turn), stoppedBy: { code: "outdated" } };
    }
    attempt.lastBatch = request.id;
    return playInOrder(turn, actions);
  });
}
