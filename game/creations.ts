/** Levels that players post for anyone to play. */
import type { Level } from "../levels/level.ts";
import type { Actor, Request } from "./actor.ts";
import { dropDraft } from "./drafts.ts";
import type { World } from "./needs.ts";
import { type Asker, prepareThenCommit, readPlayer } from "./players.ts";
import { type Pending, refuse, startedEarly } from "./problem.ts";
import { type Creation, creationSlot, storable } from "./records/levels.ts";
import { withBestKnownPar } from "./stored_game.ts";
import { requirePublic } from "./venue.ts";

export interface CreationRef {
  creator: string;
  level: string;
}

/** A board that is proved unsolvable is refused. One that the solver cannot finish is unverified. */
export function createLevel(
  world: World,
  actor: Actor,
  draft: Level,
  request: Request,
): Promise<Creation | Pending<Creation>> {
  const { db, searches } = world;

  async function solve(): Promise<Pending<Level>> {
    await requirePublic(db, actor);
    const solving = startedEarly(searches.findPar(actor.id, draft));
    return { finish: async () => await solving ?? refuse({ code: "unsolvable" }) };
  }

  function save(solved: Level, asker: Asker): Promise<Creation> {
    return db.transactOnce(actor.id, request, async (tx) => {
      await readPlayer(tx, asker);
      const level = { ...solved, unverified: solved.par ? undefined : true };
      const creation = { level: storable(await withBestKnownPar(tx, level)), creator: actor.name };
      tx.write(creationSlot(actor.id, level.id), creation);
      dropDraft(tx, actor, request);
      return creation;
    });
  }

  return prepareThenCommit<Level, Creation>(world, actor, request, solve, save);
}

export async function findCreation({ db }: World, ref: CreationRef): Promise<Creation> {
  const creation = await db.peek(creationSlot(ref.creator, ref.level)) ??
    refuse({ code: "creation_gone" });
  return { ...creation, level: await withBestKnownPar(db, creation.level) };
}
