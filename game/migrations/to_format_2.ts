/**
 * Format 2 keeps each win apart from its game and help apart from its attempt, keeps a best by moves,
 * ranks stars won without help first and equal pushes by moves, totals each week's dailies, gives
 * races and shared boards an end, and lists each player's created levels. It also mends what a forget
 * that was cut short could leave in format 1.
 */
import { addDays, DAY_MS, startOf } from "../../levels/daily.ts";
import { starsFor } from "../../levels/level.ts";
import { dayOf, weekBoard } from "../daily_scopes.ts";
import { endOfLife, noteMember } from "../group_games.ts";
import { noteHelp } from "../help.ts";
import { modeOf } from "../modes/mod.ts";
import type { Key, Transaction, World } from "../needs.ts";
import { loadProgress, starTotal } from "../progress.ts";
import { headSlot } from "../records/attempts.ts";
import { madeSlot, putMade } from "../records/gallery.ts";
import { endingSlot, groupRefSchema, raceLevelSlot, raceSlot } from "../records/group_games.ts";
import { creationSlot } from "../records/levels.ts";
import { packLevelSlot, packsSlot } from "../records/packs.ts";
import { bestSlot, helpSlot, lastWinSlot, playerPrefix } from "../records/players.ts";
import { pointerSlot, standingSlot, STARS } from "../records/standings.ts";
import { UNNAMED_WIN, writeWin } from "../records/wins.ts";
import { writeStanding } from "../standings.ts";
import { resultsOfWeek, totalOf } from "../weeks.ts";
import { eventsOf, format1HeadSchema, format1ProfileSchema, type Format1Win } from "./format_1.ts";
import type { Migration } from "./migration.ts";
import {
  movesOf,
  movesOfEntry,
  recoverBestByMoves,
  recoverContestBests,
  winningTries,
} from "./old_wins.ts";

/** Runners of an older race were told of no deadline, so they get longer than a new race gives. */
const OLD_RACE_MS = 7 * DAY_MS;

function scheduleEnd(world: World, tx: Transaction, scope: string, level: string): number {
  const ending = { scope, level, at: endOfLife(world.now()) };
  tx.write(endingSlot(ending), ending);
  return ending.at;
}

/** When a hinted win was made, where that is known. A hint of unknown age counts from the upgrade. */
async function timeOfWin(
  tx: Transaction,
  [, playerId, , scope, level]: Key,
  win: Format1Win,
  hintedSince: boolean | undefined,
): Promise<number | undefined> {
  const day = dayOf(scope);
  if (day) return startOf(addDays(day, 1));
  if (modeOf({ scope }).group) {
    const result = (await tx.peek(raceSlot(scope)))?.runners.find(({ id }) => id === playerId)
      ?.result;
    return result?.at;
  }
  const isTheBest = !hintedSince && win.record !== "no_better";
  return isTheBest ? (await tx.peek(bestSlot(playerId, level)))?.at : undefined;
}

async function noteLatestHint(
  tx: Transaction,
  playerId: string,
  level: string,
  at: number,
): Promise<void> {
  const known = await tx.read(helpSlot(playerId, level));
  if (!known || known.at < at) noteHelp(tx, playerId, level, { kind: "hint", at });
}

async function migrateGame(world: World, tx: Transaction, key: Key): Promise<void> {
  const stored = await tx.read({ key, schema: format1HeadSchema });
  if (stored?.private === undefined) return;
  const { private: _, page, hinted, win, ...head } = stored;
  const [scope, level] = key.slice(-2);
  const { shared } = head;
  head.focus = page ? [0, 1, 2, 3].map((row) => page * 4 + row) : undefined;

  if (shared) shared.hinted = hinted;
  else if (hinted || win?.hinted) {
    const at = win && await timeOfWin(tx, key, win, hinted);
    await noteLatestHint(tx, key[1], level, Math.min(at ?? Infinity, world.now()));
  }
  if (shared) head.endsAt = scheduleEnd(world, tx, scope, level);
  else if (modeOf({ scope }).group) {
    const race = await tx.peek(raceSlot(scope));
    head.endsAt = race?.endsAt;
    head.closesAt = race?.closesAt;
  }

  if (win) {
    const { pushes, moves, player } = win;
    const events = eventsOf(win, shared !== undefined);
    const kept = { id: UNNAMED_WIN, pushes, moves, hinted: win.hinted, player, events };
    const tries = await winningTries(world, tx, key, head);
    const lurd = movesOf(win, tries);
    writeWin(tx, key, { ...kept, crew: shared?.crew }, lurd);
    head.wins = [{ id: UNNAMED_WIN, posted: true }];
    if (modeOf({ scope }).hidesSolution) head.best = await recoverContestBests(tx, key, win, tries);
    else if (!shared) await recoverBestByMoves(tx, key, win, lurd);
  }
  tx.write(headSlot(key), head);
}

async function migrateRace(world: World, tx: Transaction, [, scope]: Key): Promise<void> {
  const [race, level] = await Promise.all([
    tx.read(raceSlot(scope)),
    tx.peek(raceLevelSlot(scope)),
  ]);
  if (!race || !level || race.endsAt !== undefined) return;
  tx.write(raceSlot(scope), {
    ...race,
    startedAt: race.startedAt || world.now(),
    closesAt: world.now() + OLD_RACE_MS,
    endsAt: scheduleEnd(world, tx, scope, level.id),
  });
}

/** A hinted best dates the player's latest known help on that board. */
async function migrateBest(_world: World, tx: Transaction, [, id, , level]: Key): Promise<void> {
  const best = await tx.read(bestSlot(id, level));
  if (best?.hinted) await noteLatestHint(tx, id, level, best.at);
}

async function migrateProfile(_world: World, tx: Transaction, key: Key): Promise<void> {
  const { lastWin } = await tx.read({ key, schema: format1ProfileSchema }) ?? {};
  if (lastWin) tx.write(lastWinSlot(key[1]), { ...lastWin, id: UNNAMED_WIN });
}

async function enterOldWeek(
  tx: Transaction,
  guildId: string,
  playerId: string,
  day: number,
): Promise<void> {
  const leaderboard = weekBoard(day);
  if (await tx.read(pointerSlot(playerId, guildId, leaderboard))) return;
  const results = await resultsOfWeek(tx, guildId, playerId, day);
  const latest = [...results.values()].sort((a, b) => a.at - b.at).at(-1);
  if (!latest) return;
  const standing = { name: latest.name, at: latest.at, ...await totalOf(tx, results) };
  writeStanding(tx, { guildId, leaderboard, playerId }, standing, undefined);
}

/** A level's leaderboard remembers an unhinted win that a hinted best has replaced. */
async function migratePointer(world: World, tx: Transaction, key: Key): Promise<void> {
  const [, playerId, , guildId, leaderboard] = key;
  const rank = await tx.read(pointerSlot(playerId, guildId, leaderboard));
  if (!rank) return;
  const standing = await tx.peek(standingSlot(guildId, leaderboard, rank));
  if (!standing) return tx.delete(key);
  const day = dayOf(leaderboard);
  if (day) return enterOldWeek(tx, guildId, playerId, day);

  const level = world.library.listings.get(leaderboard)?.level;
  const best = level && !standing.hinted && await tx.read(bestSlot(playerId, level.id));
  if (!best || !best.hinted) return;
  const unhelpedStars = Math.max(best.unhelpedStars ?? 0, starsFor(standing.score, level.par));
  tx.write(bestSlot(playerId, level.id), { ...best, unhelpedStars });
}

/** Drops an entry that no player points to, and ranks the others anew. */
async function migrateStanding(world: World, tx: Transaction, key: Key): Promise<void> {
  const [, guildId, , leaderboard, rank] = key;
  const playerId = rank.slice(rank.indexOf("-") + 1);
  if (await tx.read(pointerSlot(playerId, guildId, leaderboard)) !== rank) return tx.delete(key);
  const standing = await tx.read(standingSlot(guildId, leaderboard, rank));
  if (!standing) return;
  const news = leaderboard === STARS
    ? starTotal(world, await loadProgress(tx, playerId))
    : { moves: await movesOfEntry(world, tx, playerId, leaderboard, standing) };
  writeStanding(tx, { guildId, leaderboard, playerId }, { ...standing, ...news }, rank);
}

async function dropEmptyPacks(_world: World, tx: Transaction, [, id]: Key): Promise<void> {
  const owner = playerPrefix(id);
  const heads = await tx.read(packsSlot(owner)) ?? [];
  const firsts = await Promise.all(heads.map(({ uid }) => tx.peek(packLevelSlot(owner, uid, 1))));
  if (!firsts.every(Boolean)) tx.write(packsSlot(owner), heads.filter((_, at) => firsts[at]));
}

async function migrateJoined(_world: World, tx: Transaction, key: Key): Promise<void> {
  const group = await tx.read({ key, schema: groupRefSchema });
  if (group) noteMember(tx, key[1], group);
}

/** Format 1 does not say where or when a level was posted, so it is in no server's gallery. */
async function migrateCreation(
  _world: World,
  tx: Transaction,
  [, id, , level]: Key,
): Promise<void> {
  const [creation, made] = await Promise.all([
    tx.read(creationSlot(id, level)),
    tx.read(madeSlot(id, level)),
  ]);
  if (!creation || made) return;
  await putMade(tx, id, level, { title: creation.level.title, at: 0, guilds: [] });
}

export const toFormat2: Migration = {
  to: 2,
  steps: [
    // Before the players, whose games in a race end when it does.
    { keys: "race/*", run: migrateRace },
    { keys: "together/*/*", run: migrateGame },
    { keys: "player/*/best/*", run: migrateBest },
    { keys: "player/*/created/*", run: migrateCreation },
    { keys: "player/*/game/*/*", run: migrateGame },
    { keys: "player/*/joined/*", run: migrateJoined },
    { keys: "player/*/packs", run: dropEmptyPacks },
    { keys: "player/*/profile", run: migrateProfile },
    { keys: "player/*/standing/*/*", run: migratePointer },
    { keys: "guild/*/board/*/*", run: migrateStanding },
  ],
};
