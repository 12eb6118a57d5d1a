/** Which levels a player may open, and which comes next. */
import { type Pack, type PackedLevel, packedLevels } from "./level.ts";

/** How many unsolved levels of a pack are open, so that one hard level stops nobody. */
const OPEN_AHEAD = 3;

export interface Progress {
  /** By level id: the player's best result. */
  bests: ReadonlyMap<string, { pushes: number; stars: number; hinted: boolean }>;
  /** Levels that were open once. They stay open when a release rearranges a pack. */
  unlocked: ReadonlySet<string>;
}

/** What keeps a level shut: how many levels are still to solve, anywhere or earlier in its pack. */
export interface Lock {
  solve: number;
  where: "anywhere" | "earlier";
}

export interface Status extends PackedLevel {
  solved: boolean;
  lock?: Lock;
}

export function statusesOf(pack: Pack, { bests, unlocked }: Progress): Status[] {
  let unsolved = 0;
  function lockOf(id: string): Lock | undefined {
    if (pack.needs === undefined || bests.has(id)) return undefined;
    unsolved++;
    if (unlocked.has(id)) return undefined;
    if (bests.size < pack.needs) return { solve: pack.needs - bests.size, where: "anywhere" };
    return unsolved > OPEN_AHEAD ? { solve: unsolved - OPEN_AHEAD, where: "earlier" } : undefined;
  }
  return packedLevels(pack)
    .map((each) => ({ ...each, solved: bests.has(each.level.id), lock: lockOf(each.level.id) }));
}

/** The levels that are open and unsolved, in playing order. Retired ones wait for nobody. */
export function levelsToPlay(packs: Pack[], progress: Progress): PackedLevel[] {
  return packs.filter(({ retired }) => !retired).flatMap((pack) => statusesOf(pack, progress))
    .filter(({ solved, lock }) => !solved && !lock);
}

/**
 * The level after number `after` of `pack`: its next unsolved one, or simply the following one for
 * a player who is going through a finished pack again.
 */
export function nextInPack(pack: Pack, after: number, progress: Progress): PackedLevel | undefined {
  if (pack.retired) return undefined;
  const waiting = levelsToPlay([pack], progress);
  const following = statusesOf(pack, progress).at(after);
  return waiting.find(({ place }) => place.number > after) ?? waiting[0] ??
    (following?.lock ? undefined : following);
}

export interface Tally {
  solved: number;
  stars: number;
  /** Levels whose best win had hints. */
  hinted: number;
}

export function tally(packs: { levels: { id: string }[] }[], { bests }: Progress): Tally {
  const won = packs.flatMap(({ levels }) => levels.flatMap(({ id }) => bests.get(id) ?? []));
  return {
    solved: won.length,
    stars: won.reduce((sum, { stars }) => sum + stars, 0),
    hinted: won.filter(({ hinted }) => hinted).length,
  };
}
