/** The day's level. It leaves the player's own game, stars and unlocks as they were. */
import { dayAt, difficultyOn } from "../../levels/daily.ts";
import { ensureDaily } from "../daily_levels.ts";
import { guildStreakSlot } from "../records/guilds.ts";
import { dailySlot } from "../records/levels.ts";
import type { Score, WinEvent } from "../records/wins.ts";
import { enter, meritOfWin } from "../standings.ts";
import { withWinOn } from "../streaks.ts";
import type { Turn } from "../turn.ts";
import { CONTEST, listStars, recordContestWin } from "./contest.ts";
import { type OpenableMode, openingOf } from "./mode.ts";

const SCOPES = /^d\d{8}$/;

/** A daily game can be opened only on its day, and has this long after midnight to be won. */
const GRACE_MS = 3_600_000;

export function dailyScope(day: number): string {
  return `d${day}`;
}

export function dayOf(scope: string): number | undefined {
  return SCOPES.test(scope) ? Number(scope.slice(1)) : undefined;
}

/** Counts a win for the player's streak, and for the standings and the streak of this server. */
async function count(turn: Turn, day: number, score: Score): Promise<WinEvent> {
  const { tx, actor: { guildId }, player } = turn;
  player.streak = withWinOn(player.streak, day);
  const days = player.streak.length;
  if (guildId === undefined) return { kind: "streak", days };

  await enter(turn, guildId, dailyScope(day), meritOfWin(score));
  const streak = withWinOn(await tx.read(guildStreakSlot(guildId)), day);
  tx.write(guildStreakSlot(guildId), streak);
  return { kind: "streak", days, serverDays: streak.length };
}

export const daily: OpenableMode<unknown> = {
  ...CONTEST,
  scopes: SCOPES,
  group: undefined,

  async choose(world) {
    const day = dayAt(world.now());
    const difficulty = difficultyOn(day);
    const level = await world.db.peek(dailySlot(day));
    const finish = async () => ({ level: await ensureDaily(world, day), difficulty });

    // A win made in another server, or in a direct message, counts here once it is opened here.
    async function prepare(turn: Turn): Promise<void> {
      const { best } = turn.game.attempt;
      if (!best) return;
      await count(turn, day, best);
      await listStars(turn);
    }
    return openingOf(level ? { level, difficulty } : { finish }, {
      scope: dailyScope(day),
      prepare,
    });
  },

  async onWin(turn, score) {
    const day = dayOf(turn.game.ref.scope) ?? 0;
    const isInTime = dayAt(turn.world.now() - GRACE_MS) <= day;
    return [
      await recordContestWin(turn, score),
      isInTime ? await count(turn, day, score) : { kind: "daily_missed" },
    ];
  },
};
