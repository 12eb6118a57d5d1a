/** Adds a win, and everything that it earns, to the commit that holds its last move. */
import { currentMoves } from "../engine/history.ts";
import { type Solution, verify } from "../engine/rules.ts";
import { noteActive } from "./activity.ts";
import { digestOf } from "./actor.ts";
import { notePlay } from "./gallery/marks.ts";
import { planSlot } from "./records/attempts.ts";
import { bestKnownSlot, storable } from "./records/levels.ts";
import { lastWinSlot } from "./records/players.ts";
import { deleteWin, type Win, type WinEvent, writeWin } from "./records/wins.ts";
import type { Turn } from "./turn.ts";

/** The wins of one game that can still be shared and replayed. */
const MAX_WINS_KEPT = 25;

/** On a level that does not ship with the game, the best win by anybody sets an unproved par. */
async function improvePar({ tx, game }: Turn, { pushes, lurd }: Solution): Promise<void> {
  const { level } = game;
  if (!game.attempt.copied || (level.par && level.par.pushes <= pushes)) return;
  const known = await tx.read(bestKnownSlot(level.id));
  if (known && known.par.pushes <= pushes) return;
  const par = { pushes, proved: false };
  game.level = storable({ ...level, par, solution: lurd, unverified: undefined });
  tx.write(bestKnownSlot(level.id), { par, solution: game.level.solution });
}

/** Makes room by dropping the oldest win that was never posted, or else the oldest. */
async function keep({ tx, game: { key, attempt } }: Turn, win: Win, lurd: string): Promise<void> {
  const wins = attempt.wins ?? [];
  if (wins.length >= MAX_WINS_KEPT) {
    const [dropped] = wins.splice(Math.max(0, wins.findIndex(({ posted }) => !posted)), 1);
    await deleteWin(tx, key, dropped.id);
  }
  attempt.wins = [...wins, { id: win.id }];
  writeWin(tx, key, win, lurd);
}

export async function recordWin(turn: Turn): Promise<Win> {
  const { tx, actor, request, mode, game } = turn;
  const solution = verify(game.board, currentMoves(game.attempt));
  if (!solution) throw new Error("A won game's history does not replay to a win");
  const { pushes, moves, lurd } = solution;

  const helped = await mode.helpBehind(turn);
  const events: WinEvent[] = [];
  const margin = (game.level.par?.pushes ?? 0) - pushes;
  if (margin > 0) events.push({ kind: "beat_par", by: margin });
  await improvePar(turn, solution);
  const score = { pushes, moves, hinted: helped !== undefined };
  events.push(...await mode.onWin(turn, score, lurd));
  if (helped) events.push(helped);
  const [isLikeable] = await Promise.all([notePlay(turn, "solved"), noteActive(turn, 1)]);
  if (isLikeable) events.push({ kind: "likeable" });

  const id = digestOf(request.id);
  const crew = game.attempt.shared?.crew;
  const win = { ...score, id, player: game.state.player, crew, events };
  await keep(turn, win, lurd);
  // Forgetting takes a player off the crew first, so this writes nobody back.
  for (const winner of crew ?? [actor]) {
    tx.write(lastWinSlot(winner.id), { scope: game.ref.scope, level: game.ref.level, id });
  }
  if (!mode.isShared) turn.player.knowsTheme = true;
  tx.delete(planSlot(game.key).key);
  return win;
}
