/** Opening a game. The mode chooses the level, which may take a search, and one commit opens it. */
import { requireAccess, requireGame } from "./access.ts";
import { noteActive } from "./activity.ts";
import type { Actor, Request } from "./actor.ts";
import { notePlay, queueOfExhibit } from "./gallery/marks.ts";
import { isCreated, requireStartable } from "./gallery/starting.ts";
import type { GameRef } from "./game_ref.ts";
import { hasEnded, refuseEnded } from "./group_games.ts";
import { type Choice, chooseOpening, modeOf } from "./modes/mod.ts";
import type { Opening } from "./modes/mode.ts";
import { invitedTo } from "./modes/solo.ts";
import type { World } from "./needs.ts";
import { type Asker, prepareThenCommit, readPlayer } from "./players.ts";
import { type Pending, refuse } from "./problem.ts";
import { headSlot } from "./records/attempts.ts";
import { loadOrCreateGame, peekPuzzle } from "./stored_game.ts";
import { saveTurn, type Turn } from "./turn.ts";
import { type Played, playedOf } from "./view.ts";

type Opened = Promise<Played | Pending<Played>>;

function begin(world: World, opening: Opening, asker: Asker): Promise<Played> {
  const { actor, request } = asker;
  const { scope, owner = actor.id, puzzle } = opening;
  const ref = { scope, owner, level: puzzle.level.id };
  const mode = modeOf(ref);
  const commit = () =>
    world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
      const [player, game] = await Promise.all([
        readPlayer(tx, asker),
        loadOrCreateGame(world, tx, ref, mode.keyOf(ref), puzzle),
      ]);
      if (hasEnded(game.attempt, world.now())) refuseEnded();
      const turn: Turn = { world, tx, actor, request, mode, player, game, events: [] };
      if (await isRepeat) return playedOf(turn);
      // Somebody who joins a race starts its level. Those who have joined play on.
      if (mode.group && isCreated(puzzle) && !await tx.read(headSlot(game.key))) {
        await requireStartable(tx, actor, puzzle);
      }
      game.attempt.folded = undefined;
      await opening.prepare?.(turn);
      await Promise.all([notePlay(turn, "tried"), noteActive(turn, 0)]);
      saveTurn(turn);
      return playedOf(turn);
    });
  return isCreated(puzzle) ? world.db.inTurn(queueOfExhibit(actor, ref.level), commit) : commit();
}

function openAfter(
  world: World,
  actor: Actor,
  request: Request,
  choose: () => Promise<Opening | Pending<Opening>>,
): Opened {
  return prepareThenCommit(
    world,
    actor,
    request,
    choose,
    (opening, asker) => begin(world, opening, asker),
  );
}

export function open(world: World, actor: Actor, choice: Choice, request: Request): Opened {
  return openAfter(world, actor, request, () => chooseOpening(world, actor, choice, request));
}

/** Opens whatever follows a game in its mode. */
export function next(world: World, actor: Actor, ref: GameRef, request: Request): Opened {
  return openAfter(world, actor, request, async () => {
    requireAccess(actor, ref);
    const follow = modeOf(ref).next ?? refuse({ code: "not_offered" });
    const last = await world.db.transact(actor.id, (tx) => requireGame(world, tx, ref));
    return follow(world, actor, last, request);
  });
}

/** Gives the actor a game of their own on the level of anybody's game, even if it was locked. */
export function tryLevel(world: World, actor: Actor, ref: GameRef, request: Request): Opened {
  return openAfter(world, actor, request, async () => {
    const mode = modeOf(ref);
    if (mode.hidesSolution) refuse({ code: "not_offered" });
    const puzzle = await peekPuzzle(world, ref.level, mode.keyOf(ref)) ??
      refuse({ code: "game_gone" });
    return invitedTo(world, actor, await requireStartable(world.db, actor, puzzle));
  });
}
