/** Adds everything that a win earns to the commit that holds its last move. */
import { planSlot, type Win } from "../../bot/store/attempts.ts";
import { proofSlot, storable } from "../../bot/store/levels.ts";
import {
  type Best,
  bestSlot,
  loadProgress,
  type Player,
  unlockedSlot,
} from "../../bot/store/players.ts";
import { isIn } from "../../bot/store/scopes.ts";
import { writeSolution } from "../../bot/store/solutions.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { currentMoves } from "../../engine/history.ts";
import { verify } from "../../engine/rules.ts";
import { starsFor } from "../../levels/level.ts";
import { levelsToPlay, tally } from "../../levels/unlocks.ts";
import type { Context } from "../command.ts";
import { findShelf, firstUnsolved } from "../shelves.ts";
import type { Game } from "./game.ts";
import { recordStandings } from "./record_standings.ts";

/** The number of levels after which a player is pointed to push controls. */
const TIP_AFTER = 3;

type Result = Win["best"];

function compared(result: Result, previous: Result | undefined): Pick<Win, "best" | "record"> {
  if (!previous) return { best: result, record: "first" };
  const hints = Number(result.hinted) - Number(previous.hinted);
  const isBetter = (result.pushes - previous.pushes || hints || result.moves - previous.moves) < 0;
  return isBetter ? { best: result, record: "better" } : { best: previous, record: "no_better" };
}

/** On a level that does not ship with the game, the best win by anybody sets an unproved par. */
async function recordProof(tx: Transaction, game: Game, solution: string): Promise<void> {
  const { level, state: { pushes } } = game;
  if (!game.attempt.copied || (level.par && level.par.pushes <= pushes)) return;
  const known = await tx.read(proofSlot(level.id));
  if (known && known.par.pushes <= pushes) return;
  const par = { pushes, proved: false };
  game.level = storable({ ...level, par, solution, unverified: undefined });
  tx.write(proofSlot(level.id), { par, solution: game.level.solution });
}

/** Only a player's own play counts towards their bests, stars and unlocks. */
async function recordProgress(
  ctx: Context,
  tx: Transaction,
  game: Game,
  player: Player,
  result: Result,
  lurd: string,
): Promise<Partial<Win>> {
  const { user, library: { shipped } } = ctx;
  const { id, par } = game.level;
  const progress = await loadProgress(tx, user.id);
  const outcome = compared(result, progress.bests.get(id));
  if (outcome.record === "no_better") return outcome;

  const best: Best = { ...result, stars: starsFor(result.pushes, par), at: ctx.now() };
  tx.write(bestSlot(user.id, id), best);
  await writeSolution(tx, user.id, id, lurd);
  progress.bests.set(id, best);
  const { stars, hinted } = tally(shipped, progress);
  player.stars = { score: stars, hinted };
  if (outcome.record === "better") return outcome;

  player.solved = progress.bests.size;
  tx.write(unlockedSlot(user.id), levelsToPlay(shipped, progress).map(({ level }) => level.id));
  const shelf = await findShelf(ctx, game.attempt.place?.pack);
  return {
    ...outcome,
    tip: player.solved === TIP_AFTER && player.controls === undefined,
    finishedPack: shelf !== undefined && !await firstUnsolved(shelf, progress),
    openedPack: shipped.find(({ needs }) => needs === player.solved)?.title,
  };
}

export async function recordWin(
  ctx: Context,
  tx: Transaction,
  game: Game,
  player: Player,
): Promise<void> {
  const { ref, attempt } = game;
  const solution = verify(game.board, currentMoves(attempt));
  if (!solution) throw new Error("A won game's history does not replay to a win");
  const margin = (game.level.par?.pushes ?? 0) - solution.pushes;
  await recordProof(tx, game, solution.lurd);
  const result = {
    pushes: solution.pushes,
    moves: solution.moves,
    hinted: attempt.hinted === true,
  };

  const win: Win = { ...result, player: game.state.player, ...compared(result, attempt.win?.best) };
  if (margin > 0) win.beatParBy = margin;
  if (isIn("solo", ref)) {
    Object.assign(win, await recordProgress(ctx, tx, game, player, result, solution.lurd));
    // In a contest the mark stays, or one could follow hints and then retry without them.
    attempt.hinted = undefined;
  }
  if (!isIn("together", ref)) {
    Object.assign(win, await recordStandings(ctx, tx, ref, player, result));
  }
  tx.delete(planSlot(ref).key);
  attempt.win = win;
}
