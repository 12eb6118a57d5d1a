/** The path of every press: queue, load, ask the mode, apply, record a win, and commit once. */
import { currentMoves } from "../engine/history.ts";
import { isWon } from "../engine/rules.ts";
import { queueOf, requireAccess, requireCurrentGame, requireGame } from "./access.ts";
import { type Action, apply } from "./actions.ts";
import type { Actor, Request } from "./actor.ts";
import { isUnplayed } from "./events.ts";
import type { GameRef } from "./game_ref.ts";
import { knownRoutes, takeAdvice } from "./hints.ts";
import { hasMovedOn, noteBoardPlayed } from "./live_board.ts";
import { modeOf } from "./modes/mod.ts";
import type { Transaction, World } from "./needs.ts";
import { type Asker, readPlayer } from "./players.ts";
import { refuse, type Result, resultOf, startedEarly } from "./problem.ts";
import { recordWin } from "./record_win.ts";
import { searchWayBack } from "./rewinding.ts";
import { saveGame } from "./stored_game.ts";
import { saveTurn, type Turn } from "./turn.ts";
import { type Played, playedOf } from "./view.ts";

/** A game, or the one that the actor touched last. */
export type Target = GameRef | "current";

export interface Acted extends Played {
  /** Present if a hint needs a search: the game again each time that there is news of it. */
  later?: AsyncIterable<Result<Played>>;
}

/** Refuses somebody who may not touch the game, before they take a place in its queue. */
export function queueFor(actor: Actor, target: Target): string {
  if (target === "current") return actor.id;
  requireAccess(actor, target);
  return queueOf(actor, target);
}

export async function beginTurn(
  world: World,
  tx: Transaction,
  asker: Asker,
  target: Target,
): Promise<Turn> {
  const { actor, request } = asker;
  const [player, named] = await Promise.all([
    readPlayer(tx, asker),
    target === "current" ? undefined : requireGame(world, tx, target),
  ]);
  const game = named ?? await requireCurrentGame(world, tx, actor.id, player);
  return { world, tx, actor, request, mode: modeOf(game.ref), player, game, events: [] };
}

export async function play(turn: Turn, action: Action): Promise<Played> {
  const { actor, mode, game } = turn;
  if (hasMovedOn(game, action)) {
    turn.events.push({ kind: "played_elsewhere" });
    return play(turn, { kind: "show" });
  }
  const problem = mode.mayAct(actor, game, action);
  // Whoever pressed on an outdated picture needs the new one. A win is on show already.
  if (problem?.code === "outdated" && !isWon(game.state)) {
    return playedOf({ ...turn, events: [{ kind: "outdated" }] });
  }
  if (problem) refuse(problem);

  const before = { revision: game.attempt.revision, moves: game.state.moves };
  const wasWon = isWon(game.state);
  await apply(turn, action);
  mode.afterAct(turn, action, before);
  noteBoardPlayed(game, before.revision);
  const win = isWon(game.state) && !wasWon ? await recordWin(turn) : undefined;
  saveTurn(turn);
  return playedOf(turn, win);
}

/** Searches briefly first, and joins the queue for a long search only if that was not enough. */
async function searchForHint(asked: Turn): Promise<AsyncIterable<Result<Played>>> {
  const { world, actor, request, player: { generation }, game } = asked;
  const { revision } = game.attempt;
  const routes = await knownRoutes(world.db, game);
  const question = { board: game.level.text, moves: currentMoves(game.attempt), routes };
  const quick = startedEarly(world.searches.advise(actor.id, "quick", question));

  /** Reads the game again. It does not count as touching it. */
  const revisit = (change: (turn: Turn) => unknown): Promise<Result<Played>> =>
    resultOf(world.db.transact(queueOf(actor, game.ref), async (tx) => {
      const turn = await beginTurn(world, tx, { actor, request, generation }, game.ref);
      const before = { revision: turn.game.attempt.revision, moves: turn.game.state.moves };
      if (!isWon(turn.game.state)) await change(turn);
      turn.mode.afterAct(turn, { kind: "hint" }, before);
      saveGame(tx, turn.game);
      return playedOf(turn);
    }));

  async function* news(): AsyncGenerator<Result<Played>> {
    let advice = await quick;
    if (advice.verdict === "unknown") {
      const long = startedEarly(world.searches.advise(actor.id, "long", question));
      yield await revisit(({ events }) => events.push({ kind: "still_thinking" }));
      advice = await long;
    }
    yield await revisit((turn) => takeAdvice(turn, advice, revision));
  }
  return news();
}

/** A turn that is only looked at. It waits for earlier presses, and commits nothing. */
function peekTurn(world: World, asker: Asker, target: Target): Promise<Turn> {
  const queue = queueFor(asker.actor, target);
  return world.db.transact(queue, (tx) => beginTurn(world, tx, asker, target));
}

/** The game as it is. Looking does not count as touching it. */
export async function look(
  world: World,
  actor: Actor,
  target: Target,
  request: Request,
): Promise<Played> {
  return playedOf(await peekTurn(world, { actor, request }, target));
}

export async function act(
  world: World,
  actor: Actor,
  target: Target,
  action: Action,
  request: Request,
): Promise<Acted> {
  const searched = action.kind === "rewind"
    ? await searchWayBack(world, actor.id, (await peekTurn(world, { actor, request }, target)).game)
    : undefined;
  const { turn, played, isRepeat } = await world.db.transactOnce(
    queueFor(actor, target),
    request,
    async (tx, repeat) => {
      const turn = { ...await beginTurn(world, tx, { actor, request }, target), searched };
      const isRepeat = await repeat;
      return { turn, isRepeat, played: await (isRepeat ? playedOf(turn) : play(turn, action)) };
    },
  );
  const { view, events } = played;
  const needsSearch = action.kind === "hint" && !isRepeat && !view.hint && !view.win &&
    !events.some(isUnplayed);
  return needsSearch ? { ...played, later: await searchForHint(turn) } : played;
}
