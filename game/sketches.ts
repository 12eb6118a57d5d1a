/** A player's unpublished boards. Nobody else can read them, and only their maker deletes one. */
import type { Actor, Request } from "./actor.ts";
import type { World } from "./needs.ts";
import { enrol, readPlayer } from "./players.ts";
import { listAll } from "./records/listing.ts";
import { sketchesPrefix, sketchSchema, sketchSlot, type StoredSketch } from "./records/sketches.ts";

/** For each player. */
const MAX_SKETCHES = 20;

export interface Sketch extends StoredSketch {
  id: string;
}

export type SketchSaving =
  | { kind: "saved"; revision: number }
  /** It was saved from somewhere else since `revision`, and that version stays. */
  | { kind: "changed_elsewhere" }
  | { kind: "no_room"; limit: number };

/** Latest first. */
export async function listSketches(
  { db }: World,
  actor: Actor,
): Promise<{ sketches: Sketch[]; limit: number }> {
  const stored = await listAll(db, sketchesPrefix(actor.id), sketchSchema);
  const sketches = Array.from(stored, ([id, sketch]) => ({ ...sketch, id }));
  return { sketches: sketches.sort((a, b) => b.at - a.at), limit: MAX_SKETCHES };
}

/** `revision` is the one that was edited, or 0 for a new sketch. Saving it twice changes nothing. */
export function saveSketch(
  { db, now }: World,
  actor: Actor,
  { id, title, board, revision }: Omit<Sketch, "at">,
  request: Request,
): Promise<SketchSaving> {
  return db.transact<SketchSaving>(actor.id, async (tx) => {
    const slot = sketchSlot(actor.id, id);
    const [stored] = await Promise.all([tx.read(slot), readPlayer(tx, { actor, request })]);
    if (stored?.board === board && stored.title === title) {
      return { kind: "saved", revision: stored.revision };
    }
    if (stored && stored.revision !== revision) return { kind: "changed_elsewhere" };
    if (!stored) {
      const others = await tx.list(sketchesPrefix(actor.id), sketchSchema, { limit: MAX_SKETCHES });
      if (others.length >= MAX_SKETCHES) return { kind: "no_room", limit: MAX_SKETCHES };
      // Writing the profile keeps two replicas from both taking the last place.
      await enrol(tx, { actor, request });
    }
    tx.write(slot, { title, board, revision: revision + 1, at: now() });
    return { kind: "saved", revision: revision + 1 };
  });
}

export function deleteSketch({ db }: World, actor: Actor, id: string): Promise<object> {
  return db.transact(actor.id, (tx) => {
    tx.delete(sketchSlot(actor.id, id).key);
    return Promise.resolve({});
  });
}
