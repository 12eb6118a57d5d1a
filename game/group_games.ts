/** What races and shared boards have in common: a level for everybody, a quota and a life. */
import { addDays, dayAt, startOf } from "../levels/daily.ts";
import type { Actor, Request } from "./actor.ts";
import { deal, withPar } from "./dealing.ts";
import { findOpenLevel } from "./find_level.ts";
import type { Transaction, World } from "./needs.ts";
import { peekPlayer } from "./players.ts";
import { type Pending, refuse } from "./problem.ts";
import { endingSlot, type GroupRef, joinedSlot, memberSlot } from "./records/group_games.ts";
import { guildStartedSlot } from "./records/guilds.ts";
import type { Player, Started } from "./records/players.ts";
import type { Puzzle } from "./stored_game.ts";
import { requireGuild, requirePublic } from "./venue.ts";

/** A race is kept this long after it starts, and a shared board after it was last moved. */
export const LIFE_DAYS = 30;

/** How many races and shared boards may be started in one UTC day. */
const QUOTAS = { player: 30, server: 300 };

export function endOfLife(now: number): number {
  return now + LIFE_DAYS * 86_400_000;
}

export function hasEnded({ endsAt = Infinity }: { endsAt?: number }, now: number): boolean {
  return now >= endsAt;
}

export function refuseEnded(): never {
  refuse({ code: "ended", days: LIFE_DAYS });
}

function oneMore(whose: keyof typeof QUOTAS, started: Started | undefined, now: number): Started {
  const day = dayAt(now);
  const count = started?.day === day ? started.count : 0;
  const limit = QUOTAS[whose];
  if (count >= limit) refuse({ code: "over_quota", whose, limit, until: startOf(addDays(day, 1)) });
  return { day, count: count + 1 };
}

/** Refuses before a level is generated what `registerGroup` would refuse afterwards. */
export async function requireRoomForGroup({ db, now }: World, actor: Actor): Promise<void> {
  const guildId = requireGuild(actor);
  await requirePublic(db, actor);
  oneMore("player", (await peekPlayer(db, actor.id))?.started, now());
  oneMore("server", await db.peek(guildStartedSlot(guildId)), now());
}

/** Counts a new group game against the quotas, and returns when it ends. `player` must be saved. */
export async function registerGroup(
  { now }: World,
  tx: Transaction,
  actor: Actor,
  player: Player,
  { scope, level }: GroupRef,
): Promise<number> {
  const slot = guildStartedSlot(requireGuild(actor));
  player.started = oneMore("player", player.started, now());
  tx.write(slot, oneMore("server", await tx.read(slot), now()));
  const ending = { scope, level, at: endOfLife(now()) };
  tx.write(endingSlot(ending), ending);
  return ending.at;
}

/** Call whenever a group game is about to name a player. */
export function noteMember(tx: Transaction, playerId: string, { scope, level }: GroupRef): void {
  tx.write(joinedSlot(playerId, { scope, level }), { scope, level });
  tx.write(memberSlot(playerId, { scope, level }), true);
}

/** The level that the starter named or, without one, a fresh one that nobody has seen. */
export async function groupPuzzle(
  world: World,
  actor: Actor,
  level: string | undefined,
  request: Request,
): Promise<Puzzle | Pending<Puzzle>> {
  await requireRoomForGroup(world, actor);
  if (level === undefined) return deal(world, actor, "medium", request.id);
  return withPar(world, actor, await findOpenLevel(world, actor, level));
}
