/** Keeps what a player typed, so that they can correct it after a refusal. */
import { DAY_MS } from "../levels/daily.ts";
import { type Actor, digestOf, type Request } from "./actor.ts";
import type { Transaction, World } from "./needs.ts";
import { readPlayer } from "./players.ts";
import { refuse } from "./problem.ts";
import { type Draft, draftSchema, draftSlot, draftsPrefix } from "./records/drafts.ts";
import { listAll } from "./records/listing.ts";

/** For each player. A newer draft pushes out the oldest. */
const MAX_DRAFTS = 5;
const LIFE_DAYS = 7;

export function keepDraft(
  { db, now }: World,
  actor: Actor,
  texts: string[],
  request: Request,
): Promise<{ id: string }> {
  const id = digestOf(request.id);
  // A receipt of its own, so that keeping the text does not count as having done what it asks.
  return db.transactOnce(actor.id, { id: `draft-${request.id}` }, async (tx) => {
    const [drafts] = await Promise.all([
      listAll(tx, draftsPrefix(actor.id), draftSchema),
      readPlayer(tx, { actor, request }),
    ]);
    const latestFirst = [...drafts].sort(([, a], [, b]) => b.at - a.at);
    for (const [old] of latestFirst.slice(MAX_DRAFTS - 1)) tx.delete(draftSlot(actor.id, old).key);
    tx.write(draftSlot(actor.id, id), { texts, at: now() }, LIFE_DAYS * DAY_MS);
    return { id };
  });
}

/** Looks only among the actor's own. */
export async function findDraft({ db, now }: World, actor: Actor, id: string): Promise<Draft> {
  const draft = await db.peek(draftSlot(actor.id, id));
  // A store may be late to expire a record, and one restored from a backup never expires.
  if (draft && now() - draft.at < LIFE_DAYS * DAY_MS) return draft;
  return refuse({ code: "draft_gone", limit: MAX_DRAFTS, days: LIFE_DAYS });
}

/** For a request that has succeeded after all. */
export function dropDraft(tx: Transaction, actor: Actor, request: Request): void {
  tx.delete(draftSlot(actor.id, digestOf(request.id)).key);
}
