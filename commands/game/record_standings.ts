/** Enters a replayed win in leaderboards, streaks and races. */
import type { GameRef, Win } from "../../bot/store/attempts.ts";
import { raceSlot, type Runner } from "../../bot/store/gatherings.ts";
import { guildStreakSlot } from "../../bot/store/guilds.ts";
import type { Player } from "../../bot/store/players.ts";
import { dayOf, isIn } from "../../bot/store/scopes.ts";
import { enter, meritOf, STARS } from "../../bot/store/standings.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { dayAt, extended } from "../../levels/daily.ts";
import type { Context } from "../command.ts";

/** A player's stars are kept up to date in this many of the servers where they last won. */
const MAX_GUILDS = 100;

type Score = NonNullable<Runner["result"]>;

async function finishRace(tx: Transaction, { scope, owner }: GameRef, score: Score): Promise<void> {
  const race = await tx.read(raceSlot(scope));
  const runner = race?.runners.find(({ id }) => id === owner);
  if (
    !race || !runner || (runner.result && meritOf(scope, runner.result) <= meritOf(scope, score))
  ) return;
  runner.result = score;
  tx.write(raceSlot(scope), race);
}

/** A daily level can be played for ever, but counts only on its day. */
async function finishDaily(
  ctx: Context,
  tx: Transaction,
  ref: GameRef,
  player: Player,
  score: Score,
): Promise<Partial<Win>> {
  const { guildId, user } = ctx;
  const today = dayAt(score.at);
  if (dayOf(ref) !== today) return {};
  player.streak = extended(player.streak, today);
  if (guildId === undefined) return { streak: player.streak.length };

  await enter(tx, guildId, ref.scope, user.id, { name: user.name, ...score });
  const streak = extended(await tx.read(guildStreakSlot(guildId)), today);
  tx.write(guildStreakSlot(guildId), streak);
  return { streak: player.streak.length, serverStreak: streak.length };
}

export async function recordStandings(
  ctx: Context,
  tx: Transaction,
  ref: GameRef,
  player: Player,
  result: Win["best"],
): Promise<Partial<Win>> {
  const { guildId, user: { id, name } } = ctx;
  const score = { score: result.pushes, hinted: Number(result.hinted), at: ctx.now() };
  player.wins++;
  player.lastWin = { scope: ref.scope, level: ref.level };
  if (guildId !== undefined) {
    player.guilds = [...new Set([guildId, ...player.guilds])].slice(0, MAX_GUILDS);
    if (isIn("solo", ref)) await enter(tx, guildId, ref.level, id, { name, ...score });
  }
  // A nickname belongs to one server, so the others get the name that the player has everywhere.
  const total = { score: 0, hinted: 0, ...player.stars, at: score.at };
  const listedIn = total.score > 0 ? player.guilds : [];
  await Promise.all(
    listedIn.map((guild) =>
      enter(tx, guild, STARS, id, { ...total, name: guild === guildId ? name : ctx.globalName })
    ),
  );

  if (isIn("race", ref)) await finishRace(tx, ref, score);
  return isIn("daily", ref) ? finishDaily(ctx, tx, ref, player, score) : {};
}
