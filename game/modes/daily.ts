/**
 * The day's level. It leaves the player's own game, stars and unlocks as they were. An earlier day's
 * level is opened as practice, in a game of its own that counts for nothing.
 */
import { dayAt, difficultyOn, endOf, HOUR_MS } from "../../levels/daily.ts";
import { ensureDaily, requireOpenDay } from "../daily_levels.ts";
import { DAILY_SCOPES, dailyScope, dayOf, isPractice, practiceScope } from "../daily_scopes.ts";
import { guildStreakSlot } from "../records/guilds.ts";
import { dailySlot } from "../records/levels.ts";
import type { Score } from "../records/scores.ts";
import type { WinEvent } from "../records/wins.ts";
import { enter, meritOfWin, rankOn } from "../standings.ts";
import { withWinOn } from "../streaks.ts";
import type { Turn } from "../turn.ts";
import { enterWeek } from "../weeks.ts";
import { CONTEST, keepContestBests, listStars, recordContestWin } from "./contest.ts";
import { type OpenableMode, openingOf } from "./mode.ts";

/** A day's contest can be opened only on that day, and has this long after midnight to be won. */
const GRACE_MS = HOUR_MS;

/** Counts a win for the player's streak, and for the standings and the streak of this server. */
async function count(turn: Turn, day: number, score: Score): Promise<WinEvent[]> {
  const { tx, actor: { guildId }, player } = turn;
  player.streak = withWinOn(player.streak, day);
  const days = player.streak.length;
  if (guildId === undefined) return [{ kind: "rank" }, { kind: "streak", days }];

  await enter(turn, guildId, dailyScope(day), meritOfWin(score));
  await enterWeek(turn, guildId, day, meritOfWin(score));
  const streak = withWinOn(await tx.read(guildStreakSlot(guildId)), day);
  tx.write(guildStreakSlot(guildId), streak);
  return [
    { kind: "rank", rank: await rankOn(turn, guildId, dailyScope(day)) },
    { kind: "streak", days, serverDays: streak.length },
  ];
}

/** `date` is as a player types it. */
export const daily: OpenableMode<{ date?: string }> = {
  ...CONTEST,
  scopes: DAILY_SCOPES,
  group: undefined,

  deadlineOf({ ref: { scope } }) {
    const day = dayOf(scope);
    return day && !isPractice(scope) ? endOf(day) : undefined;
  },

  async choose(world, actor, { date }) {
    const day = date === undefined ? dayAt(world.now()) : await requireOpenDay(world, date);
    const isPast = day < dayAt(world.now());
    const difficulty = difficultyOn(day);
    const level = await world.db.peek(dailySlot(day));
    const finish = async () => ({
      level: await ensureDaily(world, day, isPast ? actor.id : undefined),
      difficulty,
    });
    const puzzle = level ? { level, difficulty } : { finish };
    if (isPast) return openingOf(puzzle, { scope: practiceScope(day) });

    // A win made in another server, or in a direct message, counts here once it is opened here.
    async function prepare(turn: Turn): Promise<void> {
      const { best } = turn.game.attempt;
      if (!best) return;
      turn.events.push(...await count(turn, day, best));
      await listStars(turn);
    }
    return openingOf(puzzle, { scope: dailyScope(day), prepare });
  },

  async onWin(turn, score, lurd) {
    const { scope } = turn.game.ref;
    if (isPractice(scope)) {
      return [...await keepContestBests(turn, score, lurd), { kind: "practice" }];
    }
    const day = dayOf(scope) ?? 0;
    const bests = await recordContestWin(turn, score, lurd);
    const isInTime = turn.world.now() < endOf(day) + GRACE_MS;
    return isInTime
      ? [...bests, ...await count(turn, day, score)]
      : [...bests, { kind: "daily_missed" }];
  },
};
