/** Levels that players post for anyone to play: posting, renaming and withdrawing them. */
import { z } from "zod";
import { dealtDifficulty, type Level } from "../levels/level.ts";
import { type Actor, digestOf, type Request } from "./actor.ts";
import { dropDraft } from "./drafts.ts";
import { hasWordsOf, type Leave, mayPost, requireLeave } from "./gallery/posting.ts";
import type { Reader, Step, Transaction, World } from "./needs.ts";
import { type Asker, prepareThenCommit, readPlayer } from "./players.ts";
import { type Pending, refuse, startedEarly } from "./problem.ts";
import {
  type Exhibit,
  exhibitSlot,
  madePrefix,
  madeSlot,
  putExhibit,
  putMade,
} from "./records/gallery.ts";
import { type Creation, creationSlot, storable } from "./records/levels.ts";
import { listAll } from "./records/listing.ts";
import { withBestKnownPar } from "./stored_game.ts";
import { requireGuild } from "./venue.ts";

/** Unless it `waits`, it may be shown in the actor's channel. */
export interface Posted extends Creation, Outcome {}

interface Outcome extends Leave {
  /** The gallery has this board from somebody else, and keeps it under their name and words. */
  isCopy?: boolean;
}

/** "Easy 12345" would pass for a level that the game has dealt. */
function titled(level: Level, typed = ""): Level {
  const title = typed.trim() || undefined;
  const looksDealt = dealtDifficulty({ title }) !== undefined;
  return storable({ ...level, title: looksDealt ? title?.replace(" ", " #") : title });
}

/** The maker's exhibit of a board, if they have one. Nobody else's is theirs to change. */
function ownExhibit(exhibit: Exhibit | undefined, actor: Actor): Exhibit | undefined {
  if (exhibit?.state === "removed") refuse({ code: "level_removed" });
  return exhibit && exhibit.maker?.id !== actor.id ? refuse({ code: "in_gallery" }) : exhibit;
}

/**
 * Counts stay with the board. Words that a moderator has not seen may have to wait for one. A copy
 * has no exhibit in which to wait, so it is posted at once or not at all.
 */
async function exhibit(
  { now }: World,
  tx: Transaction,
  { actor, request }: Asker,
  guildId: string,
  level: Level,
): Promise<Outcome> {
  const [leave, stored] = await Promise.all([
    requireLeave(tx, actor),
    tx.read(exhibitSlot(guildId, level.id)),
  ]);
  const isCopy = stored?.state === "listed" && stored.maker?.id !== actor.id;
  if (isCopy && !leave.waits) return { waits: false, isCopy };
  const before = ownExhibit(stored, actor);
  const waits = leave.waits && !(before?.state === "listed" && hasWordsOf(before, level));
  const counts = { tried: 0, solved: 0, likes: 0, reports: 0, reviews: 0 };
  await putExhibit(tx, guildId, level.id, {
    ...before ?? { level: level.id, id: digestOf(request.id), at: now(), ...counts },
    maker: { id: actor.id, name: actor.name },
    title: level.title,
    author: level.author,
    state: waits ? "waiting" : "listed",
    channelIds: waits ? (before ?? actor).channelIds : undefined,
  });
  return { waits };
}

/** Keeps a level among the actor's own and, if `guildId` is given, in that server's gallery. */
async function save(
  world: World,
  tx: Transaction,
  asker: Asker,
  level: Level,
  guildId: string | undefined,
): Promise<Posted> {
  const { actor } = asker;
  const [{ at = world.now(), guilds = [] } = {}] = await Promise.all([
    tx.read(madeSlot(actor.id, level.id)),
    readPlayer(tx, asker),
  ]);
  const outcome = guildId ? await exhibit(world, tx, asker, guildId, level) : { waits: false };
  const exhibitedIn = guildId && !outcome.isCopy ? [guildId] : [];
  const made = { title: level.title, at, guilds: [...new Set([...guilds, ...exhibitedIn])] };
  await putMade(tx, actor.id, level.id, made);
  const creation = { level, creator: actor.name };
  tx.write(creationSlot(actor.id, level.id), creation);
  return { ...creation, ...outcome };
}

/** A board that is proved unsolvable is refused. One that the solver cannot finish is unverified. */
export function createLevel(
  world: World,
  actor: Actor,
  draft: Level,
  request: Request,
): Promise<Posted | Pending<Posted>> {
  const { db, searches } = world;

  async function solve(): Promise<Pending<Level>> {
    await mayPost(world, actor);
    const solving = startedEarly(searches.findPar(actor.id, draft));
    return { finish: async () => await solving ?? refuse({ code: "unsolvable" }) };
  }

  function commit(solved: Level, asker: Asker): Promise<Posted> {
    return db.transactOnce(actor.id, request, async (tx) => {
      const judged = { ...solved, unverified: solved.par ? undefined : true };
      const level = titled(await withBestKnownPar(tx, judged), solved.title);
      dropDraft(tx, actor, request);
      return save(world, tx, asker, level, actor.guildId);
    });
  }

  return prepareThenCommit<Level, Posted>(world, actor, request, solve, commit);
}

async function requireOwn(tx: Transaction, actor: Actor, levelId: string): Promise<Level> {
  const own = await tx.read(creationSlot(actor.id, levelId)) ?? refuse({ code: "not_maker" });
  return withBestKnownPar(tx, own.level);
}

/** Posts one of the actor's own levels in a server whose gallery lacks it. */
export async function postOwnLevel(
  world: World,
  actor: Actor,
  levelId: string,
  request: Request,
): Promise<Posted> {
  const guildId = requireGuild(actor);
  await mayPost(world, actor);
  return world.db.transactOnce(actor.id, request, async (tx) => {
    const level = await requireOwn(tx, actor, levelId);
    if (ownExhibit(await tx.read(exhibitSlot(guildId, levelId)), actor)) {
      refuse({ code: "already_posted" });
    }
    return save(world, tx, { actor, request }, titled(level, level.title), guildId);
  });
}

/** Other servers keep the title that they were given, because their rules cannot be asked from here. */
export function renameLevel(
  world: World,
  actor: Actor,
  { level: levelId, title }: { level: string; title: string },
  request: Request,
): Promise<Posted> {
  return world.db.transactOnce(actor.id, request, async (tx) => {
    const level = titled(await requireOwn(tx, actor, levelId), title);
    const made = await tx.read(madeSlot(actor.id, levelId));
    const guildId = made?.guilds.find((id) => id === actor.guildId);
    return save(world, tx, { actor, request }, level, guildId);
  });
}

/** A removed board stays shut out of the server, with nothing left that is the maker's. */
async function takeDown(tx: Transaction, guildId: string, levelId: string): Promise<void> {
  const before = await tx.read(exhibitSlot(guildId, levelId));
  const bare = { maker: undefined, title: undefined, author: undefined, channelIds: undefined };
  const after = before?.state === "removed" ? { ...before, ...bare } : undefined;
  await putExhibit(tx, guildId, levelId, after);
}

/** Each step takes the level out of one gallery, and the last deletes it. Any can be repeated. */
async function withdrawInSteps(step: Step, playerId: string, levelId: string): Promise<void> {
  for (let hasMore = true; hasMore;) {
    hasMore = false;
    await step(async (tx) => {
      const made = await tx.read(madeSlot(playerId, levelId));
      const [guildId, ...guilds] = made?.guilds ?? [];
      hasMore = guilds.length > 0;
      if (guildId) await takeDown(tx, guildId, levelId);
      await putMade(tx, playerId, levelId, made && hasMore ? { ...made, guilds } : undefined);
      if (!hasMore) tx.delete(creationSlot(playerId, levelId).key);
    });
  }
}

/** From every server. Games in progress have their own copies. */
export async function withdrawLevel(
  { db }: World,
  actor: Actor,
  levelId: string,
  request: Request,
): Promise<object> {
  const step: Step = (work) =>
    db.transact(actor.id, async (tx) => {
      await Promise.all([readPlayer(tx, { actor, request }), requireOwn(tx, actor, levelId)]);
      await work(tx);
      request.use?.();
    });
  await withdrawInSteps(step, actor.id, levelId);
  return {};
}

export async function withdrawAll(db: Reader, step: Step, playerId: string): Promise<void> {
  for (const levelId of (await listAll(db, madePrefix(playerId), z.unknown())).keys()) {
    await withdrawInSteps(step, playerId, levelId);
  }
}
