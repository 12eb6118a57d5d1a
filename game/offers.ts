/**
 * The offer to count a file's solutions as the importer's own. The file is gone by the time that they
 * answer, so its solutions wait under their id, for as long as they keep the pack.
 */
import type { Actor, Request } from "./actor.ts";
import { type Arrival, IMPORT_ROOM_MB, keepImported } from "./imports.ts";
import type { Transaction, World } from "./needs.ts";
import { type Asker, enrol, readPlayer } from "./players.ts";
import { type Pending, refuse } from "./problem.ts";
import { offeredKey, offerPrefix, offerSlot } from "./records/imports.ts";
import { unlistedSlot } from "./records/packs.ts";
import { readSolutions, writeSolutions } from "./records/solutions.ts";
import { NO_PROGRESS, type Shelf, shelvesOf } from "./shelves.ts";
import { batchesOf, discard } from "./unlisted.ts";

const LEVELS_AT_ONCE = 100;

/** The id of the marker that lets an offer's records be swept up. */
function markerId(packUid: string): string {
  return `${packUid}-offer`;
}

/** Hides the offer, if there is one, and leaves its records for `discardOffer`. */
export function unlistOffer(tx: Transaction, playerId: string, packUid: string, at: number): void {
  tx.delete(offerSlot(playerId, packUid).key);
  tx.write(unlistedSlot(markerId(packUid)), { prefix: offerPrefix(playerId, packUid), at });
}

export function discardOffer({ db }: World, packUid: string): Promise<void> {
  return discard(db, markerId(packUid));
}

/** Writes the solutions out of sight. `openOffer` belongs in the commit that lists their pack. */
export async function stageOffer(
  { db, now }: World,
  asker: Asker,
  packUid: string,
  solved: Arrival[],
): Promise<void> {
  const playerId = asker.actor.id;
  const sizeOf = ({ solutions }: Arrival) => solutions.reduce((sum, { length }) => sum + length, 0);
  for (const batch of batchesOf(solved, sizeOf)) {
    await db.transact(playerId, async (tx) => {
      await readPlayer(tx, asker);
      unlistOffer(tx, playerId, packUid, now());
      await Promise.all(
        batch.map(({ number, solutions }) =>
          writeSolutions(tx, offeredKey(playerId, packUid, number), solutions)
        ),
      );
    });
  }
}

export function openOffer(tx: Transaction, playerId: string, packUid: string): void {
  tx.write(offerSlot(playerId, packUid), true);
  tx.delete(unlistedSlot(markerId(packUid)).key);
}

/** Returns the number of levels that it gave a solution. Cut short, it leaves the offer standing. */
async function takeUp(world: World, asker: Asker, shelf: Shelf, uid: string): Promise<number> {
  const { db, now } = world;
  const [playerId, at] = [asker.actor.id, now()];
  const counted = new Set<string>();
  for (let first = 1; first <= shelf.size; first += LEVELS_AT_ONCE) {
    const levels = await shelf.statuses(NO_PROGRESS, first, LEVELS_AT_ONCE);
    const arrivals = (await Promise.all(levels.map(async ({ level, place: { number } }) => (
      { level, number, solutions: await readSolutions(db, offeredKey(playerId, uid, number)) }
    )))).filter(({ solutions }) => solutions.length > 0);
    // A second press, or the pack's removal, may have got there first.
    if (levels.length === 0 || !await db.peek(offerSlot(playerId, uid))) {
      refuse({ code: "offer_gone" });
    }
    const kept = await keepImported(world, asker, arrivals, at);
    if (kept < arrivals.length) refuse({ code: "no_room_for_solutions", limit: IMPORT_ROOM_MB });
    for (const { level } of arrivals) counted.add(level.id);
  }
  await db.transact(playerId, async (tx) => {
    await readPlayer(tx, asker);
    unlistOffer(tx, playerId, uid, now());
  });
  await discardOffer(world, uid);
  return counted.size;
}

/** An offer is looked for only among the actor's own. */
export async function acceptOffer(
  world: World,
  actor: Actor,
  packUid: string,
  request: Request,
): Promise<Pending<{ levels: number }>> {
  const { db } = world;
  const shelf = (await shelvesOf(world, actor)).find(({ stored }) => stored?.uid === packUid);
  if (!shelf || !await db.peek(offerSlot(actor.id, packUid))) refuse({ code: "offer_gone" });
  const asker = await db.transact(actor.id, (tx) => enrol(tx, { actor, request }));
  return {
    finish: async () => ({
      levels: await db.inTurn(`offers ${actor.id}`, () => takeUp(world, asker, shelf, packUid)),
    }),
  };
}
