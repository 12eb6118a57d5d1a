/** Deletes races and shared boards whose life is over. */
import { z } from "zod";
import { modeOf } from "./modes/mod.ts";
import type { World } from "./needs.ts";
import {
  type Ending,
  ENDINGS,
  endingSchema,
  endingSlot,
  joinedSlot,
  memberSlot,
  membersPrefix,
} from "./records/group_games.ts";
import { clear, listAll } from "./records/listing.ts";

/** A round stops after this many, and the next goes on. */
const MAX_PER_ROUND = 500;

async function end({ db, now }: World, ending: Ending): Promise<void> {
  const { group } = modeOf(ending);
  if (!group) return;
  const note = endingSlot(ending);
  const endsAt = await group.endsAt(db, ending) ?? 0;
  if (endsAt > now()) {
    return db.transact(ending.scope, async (tx) => {
      if (!await tx.read(note)) return;
      tx.delete(note.key);
      tx.write(endingSlot({ ...ending, at: endsAt }), { ...ending, at: endsAt });
    });
  }

  const members = [...(await listAll(db, membersPrefix(ending), z.boolean())).keys()];
  for (const key of group.keysOf(ending, members)) {
    await clear(db, key, note);
    await db.transact(ending.scope, async (tx) => void (await tx.read(note) && tx.delete(key)));
  }
  for (const id of members) {
    await db.transact(ending.scope, async (tx) => {
      if (!await tx.read(note)) return;
      tx.delete(joinedSlot(id, ending).key);
      tx.delete(memberSlot(id, ending).key);
    });
  }
  await db.transact(ending.scope, (tx) => Promise.resolve(tx.delete(note.key)));
}

export async function endGroupGames(world: World): Promise<void> {
  for (const { record } of await world.db.list(ENDINGS, endingSchema, { limit: MAX_PER_ROUND })) {
    if (record.at > world.now()) return;
    await end(world, record);
  }
}
