/** What races and shared boards have in common: a level for everybody, a quota and a life. */
import { addDays, DAY_MS, dayAt, startOf } from "../levels/daily.ts";
import { type Actor, digestOf, type Request } from "./actor.ts";
import { deal, withPar } from "./dealing.ts";
import { findOpenLevel } from "./find_level.ts";
import { requireShowable } from "./gallery/posting.ts";
import type { Slot, Transaction, World } from "./needs.ts";
import { type Pending, refuse } from "./problem.ts";
import {
  endingSlot,
  type GroupRef,
  guildStartedSlot,
  joinedSlot,
  memberSlot,
  playerStartedSlot,
  type Started,
} from "./records/group_games.ts";
import type { Puzzle } from "./stored_game.ts";
import { requireGuild, requirePublic } from "./venue.ts";

/** A race is kept this long after it starts, and a shared board after it was last moved. */
export const LIFE_DAYS = 30;

/** How many races and shared boards may be started in one UTC day. */
const QUOTAS = { player: 30, server: 300 };

export function endOfLife(now: number): number {
  return now + LIFE_DAYS * DAY_MS;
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

function quotasOf(actor: Actor, now: number): [keyof typeof QUOTAS, Slot<Started>][] {
  return [
    ["player", playerStartedSlot(digestOf(`${dayAt(now)} ${actor.id}`))],
    ["server", guildStartedSlot(requireGuild(actor))],
  ];
}

/** Refuses before a level is generated what `registerGroup` would refuse afterwards. */
export async function requireRoomForGroup({ db, now }: World, actor: Actor): Promise<void> {
  const quotas = quotasOf(actor, now());
  await requirePublic(db, actor);
  for (const [whose, slot] of quotas) oneMore(whose, await db.peek(slot), now());
}

/** Counts a new group game against the quotas, and returns when it ends. */
export async function registerGroup(
  { now }: World,
  tx: Transaction,
  actor: Actor,
  { scope, level }: GroupRef,
): Promise<number> {
  for (const [whose, slot] of quotasOf(actor, now())) {
    tx.write(slot, oneMore(whose, await tx.read(slot), now()), DAY_MS);
  }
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
  const puzzle = await findOpenLevel(world, actor, level);
  await requireShowable(world, actor, puzzle);
  return withPar(world, actor, puzzle);
}
