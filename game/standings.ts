/** How results rank, and entering them on a server's leaderboards. */
import { weekOf } from "./daily_scopes.ts";
import type { Reader, Transaction } from "./needs.ts";
import { starTotal, type StoredProgress } from "./progress.ts";
import type { Runner } from "./records/group_games.ts";
import { sortable } from "./records/listing.ts";
import type { Score } from "./records/scores.ts";
import {
  leaderboardPrefix,
  pointerSlot,
  type Standing,
  standingSchema,
  standingSlot,
  STARS,
} from "./records/standings.ts";
import { isSanctioned, sanctionsIn } from "./sanctions.ts";
import type { Turn } from "./turn.ts";

/** A player's stars are kept up to date in this many of the servers where they last won. */
const MAX_GUILDS = 100;

const MAX_SCORE = 999_999;

/** A rank is found by counting those ahead, so none is given below this. */
const MAX_RANK_TOLD = 500;

export type Merit = Pick<Standing, "score" | "hinted" | "moves" | "overPar">;

export function meritOfWin({ pushes, moves, hinted }: Score): Merit {
  return { score: pushes, hinted: Number(hinted), moves };
}

/** Text that sorts best first. What was won without help always counts before what was not. */
export function rankOf(leaderboard: string, merit: Merit): string {
  const { score, hinted, moves = MAX_SCORE, overPar = 0 } = merit;
  const mostFirst = sortable(MAX_SCORE - (score - hinted), 6) + sortable(MAX_SCORE - score, 6);
  if (leaderboard === STARS) return mostFirst;
  if (weekOf(leaderboard)) return mostFirst + sortable(overPar, 6);
  return sortable(hinted, 4) + sortable(score, 6) + sortable(moves, 6);
}

/** Puts an entry in the place of the player's `old` one. Ties go to whoever was first. */
export function writeStanding(
  tx: Transaction,
  { guildId, leaderboard, playerId }: { guildId: string; leaderboard: string; playerId: string },
  standing: Standing,
  old: string | undefined,
): void {
  const rank = `${rankOf(leaderboard, standing)}${sortable(standing.at, 13)}-${playerId}`;
  if (old) tx.delete(standingSlot(guildId, leaderboard, old).key);
  tx.write(standingSlot(guildId, leaderboard, rank), standing);
  tx.write(pointerSlot(playerId, guildId, leaderboard), rank);
}

/** Enters a result, unless the player's entry is as good. A total of stars follows any change. */
export async function enter(
  { world, tx, actor, player }: Turn,
  guildId: string,
  leaderboard: string,
  merit: Merit,
): Promise<void> {
  const rank = rankOf(leaderboard, merit);
  const old = await tx.peek(pointerSlot(actor.id, guildId, leaderboard));
  if (old && (old.startsWith(rank) || (leaderboard !== STARS && old < rank))) return;
  // A nickname belongs to one server, so the others get the name that the player has everywhere.
  const name = guildId === actor.guildId ? actor.name : actor.globalName ?? actor.name;
  const standing = { name, ...merit, at: world.now() };
  writeStanding(tx, { guildId, leaderboard, playerId: actor.id }, standing, old);
  player.wins++;
}

/** Lists the player's stars in this server, and brings them up to date in their others. */
export async function enterStars(turn: Turn, progress: StoredProgress): Promise<void> {
  const { world, actor: { guildId }, player } = turn;
  if (guildId !== undefined) {
    player.guilds = [...new Set([guildId, ...player.guilds])].slice(0, MAX_GUILDS);
  }
  const total = starTotal(world, progress);
  if (total.score === 0) return;
  await Promise.all(player.guilds.map((guild) => enter(turn, guild, STARS, total)));
}

export interface Ranked extends Standing {
  /** Where the next page would start. */
  cursor: string;
}

/** Entries of those who are off the standings are kept up to date, and left out here. */
export async function readStandings(
  reader: Reader,
  guildId: string,
  leaderboard: string,
  limit: number,
  cursor?: string,
): Promise<Ranked[]> {
  const prefix = leaderboardPrefix(guildId, leaderboard);
  const sanctionsOf = await sanctionsIn(reader, guildId);
  const ranked: Ranked[] = [];
  while (ranked.length < limit) {
    const after = cursor ? [...prefix, cursor] : undefined;
    const page = await reader.list(prefix, standingSchema, { limit, after });
    for (const { key, record } of page) {
      cursor = key[key.length - 1];
      const playerId = cursor.slice(cursor.indexOf("-") + 1);
      if (!sanctionsOf(playerId).includes("unranked")) ranked.push({ ...record, cursor });
    }
    if (page.length < limit) break;
  }
  return ranked.slice(0, limit);
}

export async function readStanding(
  reader: Reader,
  guildId: string,
  leaderboard: string,
  playerId: string,
): Promise<Standing | undefined> {
  const rank = await reader.peek(pointerSlot(playerId, guildId, leaderboard));
  return rank ? reader.peek(standingSlot(guildId, leaderboard, rank)) : undefined;
}

/** Where the actor stands, from 1, with whatever this turn has entered. */
export async function rankOn(
  { tx, actor }: Turn,
  guildId: string,
  leaderboard: string,
): Promise<number | undefined> {
  const [own, top, isUnranked] = await Promise.all([
    tx.read(pointerSlot(actor.id, guildId, leaderboard)),
    readStandings(tx, guildId, leaderboard, MAX_RANK_TOLD),
    isSanctioned(tx, guildId, actor.id, "unranked"),
  ]);
  const ahead = own && !isUnranked ? top.filter(({ cursor }) => cursor < own).length : Infinity;
  return ahead < MAX_RANK_TOLD ? ahead + 1 : undefined;
}

/** A race's standings: those who have won, best first, and those who have not. */
export async function rankRunners(
  reader: Reader,
  guildId: string | undefined,
  scope: string,
  runners: Runner[],
): Promise<{ finished: (Standing & { id: string })[]; running: Runner[] }> {
  const listed = await listedRunners(reader, guildId, runners);
  const finished = listed
    .flatMap(({ id, name, result }) => result ? [{ id, name, ...result }] : [])
    .sort((a, b) => rankOf(scope, a).localeCompare(rankOf(scope, b)) || a.at - b.at);
  return { finished, running: listed.filter(({ result }) => !result) };
}

/** Without those whom the server has taken off its standings. */
export async function listedRunners(
  reader: Reader,
  guildId: string | undefined,
  runners: Runner[],
): Promise<Runner[]> {
  const sanctionsOf = guildId ? await sanctionsIn(reader, guildId) : undefined;
  return runners.filter(({ id }) => !sanctionsOf?.(id).includes("unranked"));
}
