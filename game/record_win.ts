/** Adds a win, and everything that it earns, to the commit that holds its last move. */
import { currentMoves } from "../engine/history.ts";
import { type Solution, verify } from "../engine/rules.ts";
import type { Level } from "../levels/level.ts";
import { noteActive } from "./activity.ts";
import { digestOf } from "./actor.ts";
import { isFromFile } from "./file_tries.ts";
import { notePlay } from "./gallery/marks.ts";
import { keepAsImported } from "./imports.ts";
import { planSlot } from "./records/attempts.ts";
import { bestKnownSlot, storable } from "./records/levels.ts";
import { lastWinSlot } from "./records/players.ts";
import type { Score } from "./records/scores.ts";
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

type Judged = Score & { events: WinEvent[] };

function beatenPars({ par, movePar }: Level, { pushes, moves }: Solution): WinEvent[] {
  const margins = [
    { kind: "beat_par", by: (par?.pushes ?? 0) - pushes },
    { kind: "beat_move_par", by: (movePar?.moves ?? 0) - moves },
  ] as const;
  return margins.filter(({ by }) => by > 0);
}

async function countAsPlayed(turn: Turn, solution: Solution): Promise<Judged> {
  const { mode, game } = turn;
  const { pushes, moves, lurd } = solution;
  const helped = await mode.helpBehind(turn);
  const events = beatenPars(game.level, solution);
  await improvePar(turn, solution);
  const score = { pushes, moves, hinted: helped !== undefined };
  events.push(...await mode.onWin(turn, score, lurd));
  if (helped) events.push(helped);
  const [isLikeable] = await Promise.all([notePlay(turn, "solved"), noteActive(turn, 1)]);
  if (isLikeable) events.push({ kind: "likeable" });
  return { ...score, events };
}

/** Otherwise a solution without its last move would earn all that the whole one may not. */
async function countAsImported(turn: Turn, { pushes, moves, lurd }: Solution): Promise<Judged> {
  const isKept = await keepAsImported(turn, lurd);
  return { pushes, moves, hinted: true, events: [{ kind: "from_file", isKept }] };
}

export async function recordWin(turn: Turn): Promise<Win> {
  const { tx, actor, request, mode, game } = turn;
  const solution = verify(game.board, currentMoves(game.attempt));
  if (!solution) throw new Error("A won game's history does not replay to a win");
  const count = isFromFile(game.attempt) ? countAsImported : countAsPlayed;
  const judged = await count(turn, solution);

  const id = digestOf(request.id);
  const crew = game.attempt.shared?.crew;
  const win = { ...judged, id, player: game.state.player, crew };
  await keep(turn, win, solution.lurd);
  // Forgetting takes a player off the crew first, so this writes nobody back.
  for (const winner of crew ?? [actor]) {
    tx.write(lastWinSlot(winner.id), { scope: game.ref.scope, level: game.ref.level, id });
  }
  if (!mode.isShared) turn.player.knowsTheme = true;
  tx.delete(planSlot(game.key).key);
  return win;
}
