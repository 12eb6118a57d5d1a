/**
 * A week's leaderboard totals its seven daily ones. A player's total is worked out when they win, so
 * that reading a page of it costs the same as any other.
 */
import { addDays, mondayOf, startOf } from "../levels/daily.ts";
import { dailyScope, weekBoard } from "./daily_scopes.ts";
import type { Reader } from "./needs.ts";
import { dailySlot } from "./records/levels.ts";
import type { Standing } from "./records/standings.ts";
import { enter, type Merit, rankOf, readStanding } from "./standings.ts";
import type { Turn } from "./turn.ts";

/** A week has no hour of grace, so that the winners in Monday's post are final. */
function isInItsWeek(day: number, time: number): boolean {
  return time < startOf(addDays(mondayOf(day), 7));
}

/** A player's stored results in the week that holds `anyDay`, by day. */
export async function resultsOfWeek(
  reader: Reader,
  guildId: string,
  playerId: string,
  anyDay: number,
): Promise<Map<number, Standing>> {
  const days = Array.from({ length: 7 }, (_, index) => addDays(mondayOf(anyDay), index));
  const found = await Promise.all(
    days.map((day) => readStanding(reader, guildId, dailyScope(day), playerId)),
  );
  return new Map(days.flatMap((day, index) => {
    const result = found[index];
    return result && isInItsWeek(day, result.at) ? [[day, result]] : [];
  }));
}

/** Pushes count over each day's par, or an easy day would be worth more than a hard one. */
export async function totalOf(reader: Reader, results: Map<number, Merit>): Promise<Merit> {
  const total = { score: results.size, hinted: 0, overPar: 0 };
  await Promise.all([...results].map(async ([day, { score, hinted }]) => {
    const par = (await reader.peek(dailySlot(day)))?.par?.pushes ?? score;
    total.hinted += hinted;
    total.overPar += Math.max(0, score - par);
  }));
  return total;
}

/** Brings the actor's total up to date with a win of `day` that this turn has made. */
export async function enterWeek(
  turn: Turn,
  guildId: string,
  day: number,
  win: Merit,
): Promise<void> {
  const { world, tx, actor } = turn;
  if (!isInItsWeek(day, world.now())) return;
  const results: Map<number, Merit> = await resultsOfWeek(tx, guildId, actor.id, day);
  const [earlier, scope] = [results.get(day), dailyScope(day)];
  if (!earlier || rankOf(scope, win) < rankOf(scope, earlier)) results.set(day, win);
  await enter(turn, guildId, weekBoard(day), await totalOf(tx, results));
}
