/** A player's bests, stars and unlocks. Only their own play counts towards these. */
import { starsFor } from "../levels/level.ts";
import { levelsToPlay, type Progress } from "../levels/unlocks.ts";
import { byLength, keepBests, SOLO_ORDER } from "./bests.ts";
import { importedBests } from "./imports.ts";
import type { Reader, World } from "./needs.ts";
import { listAll } from "./records/listing.ts";
import { type Best, bestSchema, bestSlot, bestsPrefix, unlockedSlot } from "./records/players.ts";
import type { Bests, Length, Score } from "./records/scores.ts";
import { soloSolutionsKey } from "./records/solutions.ts";
import type { WinEvent } from "./records/wins.ts";
import { firstUnsolved, shelfOf } from "./shelves.ts";
import type { Turn } from "./turn.ts";

/** The number of levels after which a player is pointed to push controls. */
const TIP_AFTER = 3;

export interface StoredProgress extends Progress {
  bests: Map<string, Best>;
}

export async function loadProgress(reader: Reader, playerId: string): Promise<StoredProgress> {
  const [bests, unlocked] = await Promise.all([
    listAll(reader, bestsPrefix(playerId), bestSchema),
    reader.peek(unlockedSlot(playerId)),
  ]);
  return { bests, unlocked: new Set(unlocked) };
}

function unhelpedStars(best: Best | undefined): number {
  return (best?.hinted ? best.unhelpedStars : best?.stars) ?? 0;
}

/** Stars in the shipped packs, and how many of them the player has won only with help. */
export function starTotal(
  { library }: World,
  { bests }: StoredProgress,
): { score: number; hinted: number } {
  const total = { score: 0, hinted: 0 };
  for (const [levelId, best] of bests) {
    if (!library.listings.has(levelId)) continue;
    total.score += best.stars;
    total.hinted += Math.max(0, best.stars - unhelpedStars(best));
  }
  return total;
}

async function recordFirstWin(turn: Turn, progress: StoredProgress): Promise<WinEvent[]> {
  const { world, tx, actor, player, game } = turn;
  const { shipped } = world.library;
  player.solved = progress.bests.size;
  tx.write(unlockedSlot(actor.id), levelsToPlay(shipped, progress).map(({ level }) => level.id));

  const events: WinEvent[] = [];
  const shelf = await shelfOf(world, actor, game);
  if (shelf && !await firstUnsolved(shelf, progress)) events.push({ kind: "pack_finished" });
  const opened = shipped.find(({ needs }) => needs === player.solved);
  if (opened) events.push({ kind: "pack_opened", title: opened.title });
  // The lessons bring in push controls themselves.
  const needsTip = !player.controls && game.attempt.place?.pack !== "lessons";
  if (player.solved === TIP_AFTER && needsTip) events.push({ kind: "push_tip" });
  return events;
}

/** Those of the player's imported records that their own play has yet to match. */
async function shorterImports({ tx, actor, game }: Turn, own: Bests): Promise<WinEvent[]> {
  const imported = await importedBests(tx, actor.id, game.level.id);
  if (!imported) return [];
  const { byPushes, byMoves = byPushes } = imported;
  const shorter = new Set<Length>();
  if (byLength(byPushes, own, "pushes") < 0) shorter.add(byPushes);
  if (byLength(byMoves, own.byMoves ?? own, "moves") < 0) shorter.add(byMoves);
  return [...shorter].map((best) => ({ kind: "imported", best }));
}

/** Brings `progress` up to date with a win, and saves it. */
export async function recordProgress(
  turn: Turn,
  progress: StoredProgress,
  score: Score,
  lurd: string,
): Promise<WinEvent[]> {
  const { world, tx, actor, player, game: { level } } = turn;
  const stars = starsFor(score.pushes, level.par);
  const previous = progress.bests.get(level.id);
  const book = { previous, order: SOLO_ORDER, key: soloSolutionsKey(actor.id, level.id) };
  const { bests, isNewByPushes, events } = await keepBests(tx, book, score, lurd);
  const best: Best = {
    ...bests,
    stars,
    at: previous && !isNewByPushes ? previous.at : world.now(),
  };
  // Par can fall after a win, and stars that were earned stay.
  best.stars = Math.max(stars, previous?.stars ?? 0);
  if (best.hinted) best.unhelpedStars = Math.max(unhelpedStars(previous), score.hinted ? 0 : stars);

  player.wins++;
  progress.bests.set(level.id, best);
  tx.write(bestSlot(actor.id, level.id), best);
  events.push(...await shorterImports(turn, bests));
  return previous ? events : [...events, ...await recordFirstWin(turn, progress)];
}
