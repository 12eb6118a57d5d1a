import { planSlot } from "../../bot/store/attempts.ts";
import { proofSlot, storable } from "../../bot/store/levels.ts";
import {
  type Best,
  bestSlot,
  loadProgress,
  type Player,
  unlockedSlot,
} from "../../bot/store/players.ts";
import { writeSolution } from "../../bot/store/solutions.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { currentMoves } from "../../engine/history.ts";
import { verify } from "../../engine/rules.ts";
import { starsFor } from "../../levels/level.ts";
import { levelsToPlay } from "../../levels/unlocks.ts";
import type { Context } from "../command.ts";
import { findShelf, firstUnsolved } from "../shelves.ts";
import type { Game } from "./game.ts";

/** The number of levels after which a player is pointed to push controls. */
const TIP_AFTER = 3;

function isBetter(result: Best, than: Best): boolean {
  const hints = Number(result.hinted) - Number(than.hinted);
  return (result.pushes - than.pushes || hints || result.moves - than.moves) < 0;
}

/** The first win of an unverified level proves it for everybody, and sets its par. */
function recordProof(tx: Transaction, game: Game, solution: string): void {
  const par = { pushes: game.state.pushes, proved: false };
  game.level = storable({ ...game.level, par, solution, unverified: undefined });
  tx.write(proofSlot(game.level.id), { par, solution: game.level.solution });
}

/** Adds a win's record and unlocks to the commit that holds its last move. */
export async function recordWin(
  ctx: Context,
  tx: Transaction,
  game: Game,
  player: Player,
): Promise<void> {
  const { user, library } = ctx;
  const solution = verify(game.board, currentMoves(game.attempt));
  if (!solution) throw new Error("A won game's history does not replay to a win");
  const { lurd, pushes, moves } = solution;
  if (game.level.unverified) recordProof(tx, game, lurd);
  const { id, par } = game.level;

  const progress = await loadProgress(tx, user.id);
  const hinted = game.attempt.hinted === true;
  const result = { pushes, moves, hinted, stars: starsFor(pushes, par), at: ctx.now() };
  const previous = progress.bests.get(id);
  const best = !previous || isBetter(result, previous) ? result : previous;
  if (best === result) {
    tx.write(bestSlot(user.id, id), best);
    await writeSolution(tx, user.id, id, lurd);
  }
  progress.bests.set(id, best);
  player.solved = progress.bests.size;
  tx.write(
    unlockedSlot(user.id),
    levelsToPlay(library.shipped, progress).map(({ level }) => level.id),
  );

  const shelf = previous ? undefined : await findShelf(ctx, game.attempt.place?.pack);
  tx.delete(planSlot(game.ref).key);
  game.attempt.hinted = undefined;
  game.attempt.win = {
    hinted,
    tip: !previous && player.solved === TIP_AFTER && player.controls === undefined,
    best: { pushes: best.pushes, moves: best.moves },
    record: !previous ? "first" : best === result ? "better" : "no_better",
    finishedPack: shelf !== undefined && !await firstUnsolved(shelf, progress),
    openedPack: previous
      ? undefined
      : library.shipped.find(({ needs }) => needs === player.solved)?.title,
  };
}
