import {
  type Best,
  bestSlot,
  loadProgress,
  type Player,
  unlockedSlot,
} from "../../bot/store/players.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { levelsToPlay } from "../../levels/unlocks.ts";
import type { Context } from "../command.ts";
import type { Game } from "./game.ts";

function isBetter(result: Best, than: Best): boolean {
  return (result.pushes - than.pushes || result.moves - than.moves) < 0;
}

/** Adds a win's record and unlocks to the commit that holds its last move. */
export async function recordWin(
  ctx: Context,
  tx: Transaction,
  game: Game,
  player: Player,
): Promise<void> {
  const progress = await loadProgress(tx, ctx.user.id);
  const result = { pushes: game.state.pushes, moves: game.state.moves, at: ctx.now() };
  const previous = progress.bests.get(game.level.id);
  const best = !previous || isBetter(result, previous) ? result : previous;
  if (best === result) tx.write(bestSlot(ctx.user.id, game.level.id), best);
  progress.bests.set(game.level.id, best);
  player.solved = progress.bests.size;

  const open = levelsToPlay(ctx.library.packs, progress);
  tx.write(unlockedSlot(ctx.user.id), open.map(({ level }) => level.id));

  const pack = ctx.library.packs.find(({ id }) => id === game.attempt.place?.pack);
  game.attempt.win = {
    best: { pushes: best.pushes, moves: best.moves },
    record: !previous ? "first" : best === result ? "better" : "no_better",
    finishedPack: !previous && pack !== undefined &&
      pack.levels.every(({ id }) => progress.bests.has(id)),
  };
}
