/** What can be read about players: leaderboards, and one player's progress. */
import { currentLength, dayAt } from "../levels/daily.ts";
import { MAX_STARS } from "../levels/level.ts";
import { tally } from "../levels/unlocks.ts";
import type { Actor } from "./actor.ts";
import { dailyScope, dayOf, weekBoard, weekOf } from "./daily_scopes.ts";
import { findLevel } from "./find_level.ts";
import { mayShow } from "./gallery/posting.ts";
import type { World } from "./needs.ts";
import { loadProgress } from "./progress.ts";
import { guildStreakSlot } from "./records/guilds.ts";
import { importTotalsSlot } from "./records/imports.ts";
import { playerSlot } from "./records/players.ts";
import { STARS } from "./records/standings.ts";
import { type Ranked, readStandings } from "./standings.ts";
import type { Puzzle } from "./stored_game.ts";
import { requireGuild } from "./venue.ts";

/** Stars, today's daily, this week, a level as a player types it, or a leaderboard that was shown before. */
export type LeaderboardChoice = "stars" | "daily" | "week" | { level: string } | {
  id: string;
  after?: string;
};

export interface Leaderboard {
  id: string;
  of: { kind: "stars" } | { kind: "daily"; day: number } | { kind: "week"; monday: number } | {
    kind: "level";
    level?: Puzzle;
  };
  standings: Ranked[];
  hasMore: boolean;
  /** The server's daily streak, in days. */
  streak: number;
}

async function identify(
  world: World,
  actor: Actor,
  choice: LeaderboardChoice,
): Promise<Pick<Leaderboard, "id" | "of">> {
  if (typeof choice === "object" && "level" in choice) {
    const level = await findLevel(world, actor, choice.level);
    const named = await mayShow(world, actor, level) ? level : undefined;
    return { id: level.level.id, of: { kind: "level", level: named } };
  }
  const today = dayAt(world.now());
  const current = { stars: STARS, daily: dailyScope(today), week: weekBoard(today) };
  const id = typeof choice === "string" ? current[choice] : choice.id;
  if (id === STARS) return { id, of: { kind: "stars" } };
  const monday = weekOf(id);
  if (monday) return { id, of: { kind: "week", monday } };
  const day = dayOf(id);
  return {
    id,
    of: day ? { kind: "daily", day } : { kind: "level", level: world.library.listings.get(id) },
  };
}

export async function leaderboard(
  world: World,
  actor: Actor,
  choice: LeaderboardChoice,
  pageSize: number,
): Promise<Leaderboard> {
  const guildId = requireGuild(actor);
  const which = await identify(world, actor, choice);
  const after = typeof choice === "object" && "id" in choice ? choice.after : undefined;
  const [found, streak] = await Promise.all([
    readStandings(world.db, guildId, which.id, pageSize + 1, after),
    world.db.peek(guildStreakSlot(guildId)),
  ]);
  return {
    ...which,
    standings: found.slice(0, pageSize),
    hasMore: found.length > pageSize,
    streak: currentLength(streak, dayAt(world.now())),
  };
}

export interface Stats {
  solved: number;
  stars: number;
  mostStars: number;
  packs: { title: string; size: number; solved: number; stars: number }[];
  /** How many of the solved levels are in none of those packs. Their stars are in no total. */
  elsewhere: number;
  /** How many levels have an imported solution. None of the other figures counts them. */
  imported: number;
  streak: { days: number; longest: number };
}

export async function stats({ db, library, now }: World, playerId: string): Promise<Stats> {
  const [progress, player, imports] = await Promise.all([
    loadProgress(db, playerId),
    db.peek(playerSlot(playerId)),
    db.peek(importTotalsSlot(playerId)),
  ]);
  const streak = player?.streak;
  return {
    solved: progress.bests.size,
    stars: tally(library.shipped, progress).stars,
    mostStars: library.listings.size * MAX_STARS,
    packs: library.shipped.map((pack) => ({
      title: pack.title,
      size: pack.levels.length,
      ...tally([pack], progress),
    })),
    elsewhere: [...progress.bests.keys()].filter((id) => !library.listings.has(id)).length,
    imported: imports?.solved ?? 0,
    streak: { days: currentLength(streak, dayAt(now())), longest: streak?.longest ?? 0 },
  };
}
