/** Hints: the next push from here, or a way back from a lost position. */
import type { Advice } from "../engine/advice.ts";
import { nextPush, type Route } from "../engine/route.ts";
import { keepInFocus } from "./focus.ts";
import { noteHelp } from "./help.ts";
import type { Reader } from "./needs.ts";
import { planSlot, writePlan } from "./records/attempts.ts";
import type { Game } from "./stored_game.ts";
import type { Turn } from "./turn.ts";

/** The level's own solution, and the plan that an earlier hint found. */
export async function knownRoutes(reader: Reader, { key, level, board }: Game): Promise<Route[]> {
  const plan = await reader.peek(planSlot(key));
  const stored = level.solution ? [{ from: board.start, lurd: level.solution }] : [];
  return plan ? [...stored, plan] : stored;
}

function noteHint({ world, tx, actor, game }: Turn): void {
  noteHelp(tx, actor.id, game.level.id, { kind: "hint", at: world.now() });
}

/** Leaves the game without a hint if it is on none of the routes. */
function hintAlong(turn: Turn, routes: Route[]): void {
  const { game } = turn;
  const hint = nextPush(game.board, game.state, routes);
  game.attempt.hint = hint;
  if (!hint) return;
  game.attempt.verdict = undefined;
  keepInFocus(game, hint.box);
  noteHint(turn);
}

export async function hintFromKnownRoutes(turn: Turn): Promise<void> {
  hintAlong(turn, await knownRoutes(turn.tx, turn.game));
}

/** Fits advice to the game as it is now, which may not be as it was at `revision`, when it was sought. */
export async function takeAdvice(turn: Turn, advice: Advice, revision: number): Promise<void> {
  const { tx, game, events } = turn;
  const routes = await knownRoutes(tx, game);
  if (advice.route) writePlan(tx, game.key, advice.route);
  hintAlong(turn, advice.route ? [...routes, advice.route] : routes);
  if (game.attempt.hint) return;
  if (advice.verdict === "winnable" || game.attempt.revision !== revision) {
    events.push({ kind: "moved_on" });
    return;
  }
  game.attempt.verdict = { kind: advice.verdict, back: advice.back };
  if (advice.verdict === "lost") noteHint(turn);
}
