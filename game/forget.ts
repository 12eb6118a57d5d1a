/**
 * Forgetting a player takes many commits. The first flags the profile, which blocks every write for
 * them, and files an order that any replica's chores will finish. The last deletes both.
 */
import { z } from "zod";
import { eraseActivity } from "./activity.ts";
import type { Actor, Request } from "./actor.ts";
import { withdrawAll } from "./creations.ts";
import { unmarkAll } from "./gallery/marks.ts";
import { modeOf } from "./modes/mod.ts";
import type { Key, Slot, Step, World } from "./needs.ts";
import { refuse } from "./problem.ts";
import { groupRefSchema, joinedPrefix, memberSlot } from "./records/group_games.ts";
import { clear, listAll, pagesOf } from "./records/listing.ts";
import { UNLISTED, unlistedSchema } from "./records/packs.ts";
import { newPlayer, playerPrefix, playerSlot } from "./records/players.ts";
import { pointersPrefix, rankSchema, standingSlot } from "./records/standings.ts";
import { unnameSanctioned } from "./sanctions.ts";

const ORDERS: Key = ["forgetting"];

function orderSlot(playerId: string): Slot<boolean> {
  return { key: [...ORDERS, playerId], schema: z.boolean() };
}

async function carryOut({ db }: World, playerId: string): Promise<void> {
  const order = orderSlot(playerId);
  const prefix = playerPrefix(playerId);
  const profile = playerSlot(playerId).key;

  /** Does nothing if another replica has finished meanwhile, as the player may be back. */
  const step: Step = (work) =>
    db.transact(order.key.join(), async (tx) => void (await tx.read(order) && await work(tx)));
  const remove = (keys: Key[]): Promise<void> =>
    step((tx) => keys.forEach((key) => tx.delete(key)));

  // The player's own records go last, because they say where the others are.
  for await (const pointers of pagesOf(db, pointersPrefix(playerId), rankSchema)) {
    await remove(pointers.map(({ key, record: rank }) => {
      const [guildId, leaderboard] = key.slice(-2);
      return standingSlot(guildId, leaderboard, rank).key;
    }));
  }
  for (const joined of (await listAll(db, joinedPrefix(playerId), groupRefSchema)).values()) {
    await modeOf(joined).group?.leave(step, joined, playerId);
    await remove([memberSlot(playerId, joined).key]);
  }
  for (const undo of [withdrawAll, unmarkAll, unnameSanctioned, eraseActivity]) {
    await undo(db, step, playerId);
  }
  for await (const markers of pagesOf(db, UNLISTED, unlistedSchema)) {
    const own = markers.filter(({ record }) =>
      prefix.every((part, at) => record.prefix[at] === part)
    );
    await remove(own.map(({ key }) => key));
  }
  await clear(db, prefix, order, (key) => key.join() === profile.join());
  await remove([profile, order.key]);
}

export interface Forgetting {
  /** Present if the deletion has begun and was cut short by this. It will be finished. */
  fault?: unknown;
}

export async function forget(world: World, actor: Actor, request: Request): Promise<Forgetting> {
  const isOrdered = await world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    if (await isRepeat) return await tx.peek(orderSlot(actor.id));
    // Only its format matters: a damaged profile can be forgotten, but not a later release's.
    await tx.read({ ...playerSlot(actor.id), schema: z.unknown() });
    tx.write(playerSlot(actor.id), { ...newPlayer(request.id), forgetting: true });
    tx.write(orderSlot(actor.id), true);
    return true;
  });
  return isOrdered ? carryOut(world, actor.id).then(() => ({}), (fault) => ({ fault })) : {};
}

/** Whether anything is stored about the actor, once any deletion that they asked for has begun. */
export function remembers({ db }: World, { id }: Actor): Promise<{ isStored: boolean }> {
  return db.inTurn(id, async () => {
    if (await db.peek(orderSlot(id))) refuse({ code: "being_forgotten" });
    return { isStored: (await db.list(playerPrefix(id), z.unknown(), { limit: 1 })).length > 0 };
  });
}

/** Finishes what a crash or an outage cut short. */
export async function finishForgetting(world: World): Promise<void> {
  for (const playerId of (await listAll(world.db, ORDERS, z.boolean())).keys()) {
    await carryOut(world, playerId);
  }
}
