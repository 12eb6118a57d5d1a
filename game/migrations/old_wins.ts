/** What format 1 did not keep of a win, worked out from what it did keep. */
import { type Solution, verify } from "../../engine/rules.ts";
import { boardOf } from "../../levels/level.ts";
import { CONTEST_ORDER, keepBests, scoreOf, SOLO_ORDER } from "../bests.ts";
import { dayOf } from "../daily_scopes.ts";
import { SOLO } from "../modes/solo.ts";
import type { Key, Transaction, World } from "../needs.ts";
import { type Head, headSlot, ownGameKey } from "../records/attempts.ts";
import { dailySlot } from "../records/levels.ts";
import { readLongText } from "../records/long_text.ts";
import { bestSlot } from "../records/players.ts";
import type { Bests, Length, Score } from "../records/scores.ts";
import {
  contestSolutionsKey,
  readSolution,
  soloSolutionsKey,
  writeSolution,
} from "../records/solutions.ts";
import type { Standing } from "../records/standings.ts";
import { readWin, UNNAMED_WIN } from "../records/wins.ts";
import { peekPuzzle } from "../stored_game.ts";
import type { Format1Win } from "./format_1.ts";

/** The tries in a game's history that won, latest first. The oldest may have been dropped for room. */
export async function winningTries(
  world: World,
  tx: Transaction,
  key: Key,
  head: Head,
): Promise<Solution[]> {
  const level = key[key.length - 1];
  const puzzle = await peekPuzzle(world, level, key);
  if (!puzzle) return [];
  const tries = (await readLongText(tx, key, head.presses)).split("!").reverse();
  if (key[0] === "player") {
    tries.push(await readSolution(tx, soloSolutionsKey(key[1], level), "pushes"));
  }
  return tries.flatMap((moves) => verify(boardOf(puzzle.level), moves) ?? []);
}

/** "" if that win is not among the tries. */
export function movesOf({ pushes, moves }: Length, tries: Solution[]): string {
  return tries.find((each) => each.pushes === pushes && each.moves === moves)?.lurd ?? "";
}

/** A game's last win takes the record by moves, if it has fewer than the best had. */
export async function recoverBestByMoves(
  tx: Transaction,
  [, playerId, , , level]: Key,
  win: Format1Win,
  lurd: string,
): Promise<void> {
  const previous = await tx.read(bestSlot(playerId, level));
  if (!previous || !lurd || win.moves >= previous.moves) return;
  const book = { previous, order: SOLO_ORDER, key: soloSolutionsKey(playerId, level) };
  const { bests } = await keepBests(tx, book, scoreOf(win), lurd);
  tx.write(bestSlot(playerId, level), { ...previous, ...bests });
}

/** Format 1 kept the figures of a contest's best, and not its moves. */
export async function recoverContestBests(
  tx: Transaction,
  gameKey: Key,
  win: Format1Win,
  tries: Solution[],
): Promise<Bests> {
  const key = contestSolutionsKey(gameKey);
  await writeSolution(tx, key, "pushes", movesOf(win.best, tries));
  const lurd = movesOf(win, tries);
  if (!lurd || CONTEST_ORDER(win, win.best, "moves") >= 0) return win.best;
  await writeSolution(tx, key, "moves", lurd);
  return { ...win.best, byMoves: scoreOf(win) };
}

/**
 * The moves of an entry on a level's or a day's leaderboard, once its player's games are migrated:
 * those of their best known win with the same pushes and help. The history does not say which of
 * its other wins had help, so of those the longest is taken, which flatters nobody.
 */
export async function movesOfEntry(
  world: World,
  tx: Transaction,
  owner: string,
  leaderboard: string,
  { score, hinted }: Standing,
): Promise<number | undefined> {
  const day = dayOf(leaderboard);
  const level = day ? (await tx.peek(dailySlot(day)))?.id : leaderboard;
  if (!level) return undefined;
  const key = ownGameKey({ scope: day ? leaderboard : SOLO, owner, level });
  const head = await tx.peek(headSlot(key));
  const best = day ? head?.best : await tx.peek(bestSlot(owner, level));
  const known: (Score | undefined)[] = [best, await readWin(tx, key, UNNAMED_WIN)];
  const alike = known.flatMap((win) =>
    win?.pushes === score && Number(win.hinted) === hinted ? win.moves : []
  );
  if (alike.length > 0) return Math.min(...alike);
  const tries = head ? await winningTries(world, tx, key, head) : [];
  return tries.filter(({ pushes }) => pushes === score).sort((a, b) => b.moves - a.moves).at(0)
    ?.moves;
}
