/** The solutions of a level that a player may look at while they play it. */
import { requireAccess, requireGame } from "./access.ts";
import type { Actor, Request } from "./actor.ts";
import type { GameRef } from "./game_ref.ts";
import { HELP_DAYS, noteHelp } from "./help.ts";
import { ranksAbove } from "./modes/contest.ts";
import { modeOf } from "./modes/mod.ts";
import type { Transaction, World } from "./needs.ts";
import { readPlayer } from "./players.ts";
import { refuse } from "./problem.ts";
import { readSolution } from "./records/solutions.ts";
import { readWin, readWinningMoves } from "./records/wins.ts";
import type { Game } from "./stored_game.ts";

export type SolutionKind = "best" | "par";

/** In a contest, only a win of that contest is the player's to load. */
async function ownBest(tx: Transaction, actor: Actor, game: Game): Promise<string> {
  const { key, ref, level, attempt } = game;
  if (!modeOf(ref).hidesSolution) return readSolution(tx, actor.id, level.id);
  for (const { id } of attempt.wins ?? []) {
    const win = await readWin(tx, key, id);
    if (win && attempt.best && !ranksAbove(attempt.best, win)) return readWinningMoves(tx, key, id);
  }
  return "";
}

/** The par solution is open only to somebody who has a solution of their own. */
async function solutionsOf(
  world: World,
  tx: Transaction,
  actor: Actor,
  ref: GameRef,
): Promise<Record<SolutionKind, string>> {
  requireAccess(actor, ref);
  const game = await requireGame(world, tx, ref);
  const best = await ownBest(tx, actor, game);
  return { best, par: best && (game.level.solution ?? "") };
}

/** `days` is for how long a look at the par solution marks the player's wins. */
export function offeredSolutions(
  world: World,
  actor: Actor,
  ref: GameRef,
): Promise<Record<SolutionKind, boolean> & { days: number }> {
  return world.db.transact(actor.id, async (tx) => {
    const { best, par } = await solutionsOf(world, tx, actor, ref);
    return { best: best !== "", par: par !== "", days: HELP_DAYS };
  });
}

export function showSolution(
  world: World,
  actor: Actor,
  ref: GameRef,
  which: SolutionKind,
  request: Request,
): Promise<{ lurd: string }> {
  return world.db.transact(actor.id, async (tx) => {
    await readPlayer(tx, { actor, request });
    const lurd = (await solutionsOf(world, tx, actor, ref))[which] ||
      refuse({ code: "not_offered" });
    if (which === "par") noteHelp(tx, actor.id, ref.level, { kind: "replay", at: world.now() });
    return { lurd };
  });
}
