/** 💡 and `/sokoban hint`: the next push from here, or a way back from a lost position. */
import { z } from "zod";
import type { Reply } from "../bot/discord/reply.ts";
import { type Jobs, SLACK_MS } from "../bot/jobs/mod.ts";
import { planSlot, writePlan } from "../bot/store/attempts.ts";
import type { Transaction } from "../bot/store/transaction.ts";
import type { Advice } from "../engine/advice.ts";
import { currentMoves, rewind } from "../engine/history.ts";
import { nextPush, type Route } from "../engine/route.ts";
import { action, type Context, subcommand } from "./command.ts";
import { deferred, held } from "./deferred.ts";
import { boardMessage, showBoard } from "./game/board_message.ts";
import { type Game, setHistory } from "./game/game.ts";
import { gameAction, numberArg } from "./game/game_action.ts";
import { gameArgs } from "./game/game_id.ts";
import { pageOf } from "./game/push_pad.ts";
import {
  type Act,
  type Begin,
  currentGame,
  lateTurn,
  pressedGame,
  takeTurn,
  unlessWon,
} from "./game/turn.ts";

const QUICK_MS = 300;
const LONG_MS = 6000;

/** The level's own solution, and the plan that an earlier hint found. */
async function knownRoutes(tx: Transaction, { ref, level, board }: Game): Promise<Route[]> {
  const plan = await tx.read(planSlot(ref));
  const stored = level.solution ? [{ from: board.start, lurd: level.solution }] : [];
  return plan ? [...stored, plan] : stored;
}

function giveHint(game: Game, routes: Route[]): boolean {
  const hint = nextPush(game.board, game.state, routes);
  if (hint) {
    game.attempt = {
      ...game.attempt,
      hint,
      verdict: undefined,
      hinted: true,
      page: pageOf(hint.box),
    };
  }
  return hint !== undefined;
}

/** Fits advice to the game as it is now, which may not be as it was when the advice was sought. */
function applyAdvice({ t }: Context, asked: Game, advice: Advice): Act {
  return unlessWon(async (turn, tx) => {
    const { game } = turn;
    if (advice.route) writePlan(tx, game.ref, advice.route);
    if (giveHint(game, await knownRoutes(tx, game))) return;
    if (advice.verdict === "winnable" || game.attempt.revision !== asked.attempt.revision) {
      turn.notice = t.hint.movedOn;
      return;
    }
    game.attempt.verdict = { kind: advice.verdict, back: advice.back };
    game.attempt.hinted ||= advice.verdict === "lost";
  });
}

/** Searches briefly first, and joins the queue for a long search only if that was not enough. */
function searchForHint(ctx: Context, game: Game, routes: Route[]): Reply {
  const { jobs, user } = ctx;
  const moves = currentMoves(game.attempt);
  const seek = (pool: Jobs["quick"], ms: number): Promise<Advice> =>
    held(
      pool.submit(user.id, 2 * ms + SLACK_MS, (worker) =>
        worker.advise(game.level.text, moves, routes, ms)),
    );

  const quick = seek(jobs.quick, QUICK_MS);
  const destination = ctx.message ? "edit" : game.attempt.private ? "private" : "public";
  return deferred(ctx, destination, async (show) => {
    async function draw(act: Act): Promise<void> {
      const turn = await lateTurn(ctx, game.ref, act);
      // By now the pressed message may show another level, or be folded away.
      const { current } = turn.player;
      const isOnShow = (game.attempt.shared ||
        (current?.scope === game.ref.scope && current.level === game.ref.level)) &&
        !turn.game.attempt.folded;
      if (isOnShow || !ctx.message) await show(await boardMessage(ctx, turn));
    }

    let advice = await quick;
    if (advice.verdict === "unknown") {
      const long = seek(jobs.long, LONG_MS);
      await draw(unlessWon((turn) => void (turn.notice = ctx.t.hint.thinking)));
      advice = await long;
    }
    await draw(applyAdvice(ctx, game, advice));
  });
}

async function hint(ctx: Context, begin: Begin): Promise<Reply> {
  /** Set when none of the known routes helps. */
  let tried: Route[] | undefined;
  const turn = await takeTurn(
    ctx,
    begin,
    unlessWon(async ({ game }, tx) => {
      const routes = await knownRoutes(tx, game);
      tried = giveHint(game, routes) ? undefined : routes;
    }),
  );
  return tried ? searchForHint(ctx, turn.game, tried) : showBoard(ctx, turn);
}

export const hintCommand = subcommand({
  name: "hint",
  options: z.strictObject({}),
  run: (ctx) => hint(ctx, currentGame(ctx)),
});

export const hintActions = [
  action("hint", gameArgs, (ctx, [ref]) => hint(ctx, pressedGame(ctx, ref))),

  gameAction("back", z.tuple([numberArg, numberArg]), ({ t }, turn, [moves, revision]) => {
    const { game } = turn;
    const isCurrent = game.attempt.revision === revision;
    if (isCurrent) setHistory(game, rewind(game.attempt, moves));
    turn.notice = isCurrent ? t.hint.wentBack : t.hint.movedOn;
  }),
];
