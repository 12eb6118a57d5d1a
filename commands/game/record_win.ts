import { planSlot } from "../../bot/store/attempts.ts";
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

/** The number of levels after which a player is pointed to push controls. */
const TIP_AFTER = 3;

function isBetter(result: Best, than: Best): boolean {
  const hints = Number(result.hinted) - Number(than.hinted);
  return (result.pushes - than.pushes || hints || result.moves - than.moves) < 0;
}

/** Adds a win's record and unlocks to the commit that holds its last move. */
export async function recordWin(
  ctx: Context,
  tx: Transaction,
  game: Game,
  player: Player,
): Promise<void> {
  const progress = await loadProgress(tx, ctx.user.id);
  const hinted = game.attempt.hinted === true;
  const result = { pushes: game.state.pushes, moves: game.state.moves, hinted, at: ctx.now() };
  const previous = progress.bests.get(game.level.id);
  const best = !previous || isBetter(result, previous) ? result : previous;
  if (best === result) tx.write(bestSlot(ctx.user.id, game.level.id), best);
  progress.bests.set(game.level.id, best);
  player.solved = progress.bests.size;

  const open = levelsToPlay(ctx.library.packs, progress);
  tx.write(unlockedSlot(ctx.user.id), open.map(({ level }) => level.id));

  const pack = ctx.library.packs.find(({ id }) => id === game.attempt.place?.pack);
  tx.delete(planSlot(game.ref).key);
  game.attempt.hinted = undefined;
  game.attempt.win = {
    hinted,
    tip: !previous && player.solved === TIP_AFTER && player.controls === undefined,
    best: { pushes: best.pushes, moves: best.moves },
    record: !previous ? "first" : best === result ? "better" : "no_better",
    finishedPack: !previous && pack !== undefined &&
      pack.levels.every(({ id }) => progress.bests.has(id)),
  };
}
