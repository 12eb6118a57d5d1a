/** Which levels a player may open, and which comes next. */
import type { Pack } from "./level.ts";
import { type Listing, listingsOf } from "./library.ts";

/** How many unsolved levels of a pack are open, so that one hard level stops nobody. */
const OPEN_AHEAD = 3;

export interface Progress {
  /** By level id: the player's best result. */
  bests: ReadonlyMap<string, { pushes: number }>;
  /** Levels that were open once. They stay open when a release rearranges a pack. */
  unlocked: ReadonlySet<string>;
}

/** What keeps a level shut: the number of earlier levels of its pack that are still to solve. */
export interface Lock {
  solve: number;
}

export interface Status extends Listing {
  solved: boolean;
  lock?: Lock;
}

export function statusesOf(pack: Pack, progress: Progress): Status[] {
  let unsolved = 0;
  return listingsOf(pack).map((listing) => {
    const solved = progress.bests.has(listing.level.id);
    if (!solved) unsolved++;
    const open = solved || unsolved <= OPEN_AHEAD || progress.unlocked.has(listing.level.id);
    return { ...listing, solved, lock: open ? undefined : { solve: unsolved - OPEN_AHEAD } };
  });
}

/** The levels that are open and unsolved, in playing order. */
export function levelsToPlay(packs: Pack[], progress: Progress): Listing[] {
  return packs.flatMap((pack) => statusesOf(pack, progress))
    .filter(({ solved, lock }) => !solved && !lock);
}

/**
 * The level after number `after` of `pack`: its next unsolved one, or simply the following one for
 * a player who is going through a finished pack again.
 */
export function nextInPack(pack: Pack, after: number, progress: Progress): Listing | undefined {
  const waiting = levelsToPlay([pack], progress);
  return waiting.find(({ number }) => number > after) ?? waiting[0] ?? listingsOf(pack)[after];
}
