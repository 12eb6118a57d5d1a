/** The solutions of a level that a player may look at while they play it. */
import { requireAccess, requireGame } from "./access.ts";
import type { Actor, Request } from "./actor.ts";
import type { GameRef } from "./game_ref.ts";
import { HELP_DAYS, noteHelp } from "./help.ts";
import { modeOf } from "./modes/mod.ts";
import type { Key, Transaction, World } from "./needs.ts";
import { readPlayer } from "./players.ts";
import { refuse } from "./problem.ts";
import { readImportedPlay } from "./records/imports.ts";
import { FIGURES } from "./records/scores.ts";
import { contestSolutionsKey, readSolution, soloSolutionsKey } from "./records/solutions.ts";
import type { Game } from "./stored_game.ts";

/**
 * The player's best by pushes, their best by moves where that is another, the one with the fewest
 * pushes that they imported, and the level's own.
 */
export const SOLUTION_KINDS = ["best", "byMoves", "imported", "par"] as const;
export type SolutionKind = typeof SOLUTION_KINDS[number];

/** In a contest, only a win of that contest is the player's to load. */
function ownSolutionsKey(actor: Actor, { key, ref, level }: Game): Key {
  return modeOf(ref).hidesSolution
    ? contestSolutionsKey(key)
    : soloSolutionsKey(actor.id, level.id);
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
  const key = ownSolutionsKey(actor, game);
  const [best, byMoves] = await Promise.all(FIGURES.map((by) => readSolution(tx, key, by)));
  const play = modeOf(ref).hidesSolution
    ? undefined
    : await readImportedPlay(tx, actor.id, ref.level);
  return {
    best,
    byMoves,
    imported: play?.solutions[0] ?? "",
    par: best && (game.level.solution ?? ""),
  };
}

/** `days` is for how long a look that is help marks the player's wins. */
export function offeredSolutions(
  world: World,
  actor: Actor,
  ref: GameRef,
): Promise<Record<SolutionKind, boolean> & { days: number }> {
  return world.db.transact(actor.id, async (tx) => {
    const { best, byMoves, imported, par } = await solutionsOf(world, tx, actor, ref);
    return {
      best: best !== "",
      byMoves: byMoves !== "",
      imported: imported !== "",
      par: par !== "",
      days: HELP_DAYS,
    };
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
    // A file's solution may be anybody's.
    const isHelp = which === "par" || which === "imported";
    if (isHelp) noteHelp(tx, actor.id, ref.level, { kind: "replay", at: world.now() });
    return { lurd };
  });
}
