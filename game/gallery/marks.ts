/** Trying, solving, liking and reporting a level of the gallery. Each counts once for a player. */
import { z } from "zod";
import type { Actor, Request } from "../actor.ts";
import type { Reader, Step, Transaction, World } from "../needs.ts";
import { readPlayer } from "../players.ts";
import { refuse } from "../problem.ts";
import {
  type Exhibit,
  exhibitSlot,
  type Mark,
  markSlot,
  marksPrefix,
  putExhibit,
} from "../records/gallery.ts";
import { pagesOf } from "../records/listing.ts";
import type { Turn } from "../turn.ts";
import { requireGuild } from "../venue.ts";
import { outlineOf } from "../view.ts";
import { isCreated } from "./starting.ts";

export function markOn(exhibit: Exhibit, stored: Mark | undefined): Mark {
  return stored?.exhibit === exhibit.id ? stored : { exhibit: exhibit.id };
}

/** Moves an exhibit's counts by the difference between two marks. */
function recounted(exhibit: Exhibit, before: Mark, after: Mark): Exhibit {
  const gain = (has: (mark: Mark) => boolean | undefined): number =>
    Number(has(after) ?? false) - Number(has(before) ?? false);
  return {
    ...exhibit,
    tried: exhibit.tried + gain((mark) => mark.tried),
    solved: exhibit.solved + gain((mark) => mark.solved),
    likes: exhibit.likes + gain((mark) => mark.liked),
    reports: exhibit.reports + gain((mark) => mark.reported === exhibit.reviews),
  };
}

interface Marking {
  playerId: string;
  guildId: string;
  levelId: string;
}

/** Changes a mark and the counts together. Nothing if the gallery has no such level. */
async function remark(
  tx: Transaction,
  { playerId, guildId, levelId }: Marking,
  change: (mark: Mark, exhibit: Exhibit) => Mark,
): Promise<{ mark: Mark; exhibit: Exhibit } | undefined> {
  const slot = markSlot(playerId, guildId, levelId);
  const [exhibit, stored] = await Promise.all([
    tx.read(exhibitSlot(guildId, levelId)),
    tx.read(slot),
  ]);
  if (!exhibit) return undefined;
  const before = markOn(exhibit, stored);
  const after = change(before, exhibit);
  tx.write(slot, after);
  await putExhibit(tx, guildId, levelId, recounted(exhibit, before, after));
  return { mark: after, exhibit };
}

/**
 * Counts a game that one player opens or wins in the server, and says whether its level awaits
 * their like. A crew's game counts for nobody.
 */
export async function notePlay(turn: Turn, what: "tried" | "solved"): Promise<boolean> {
  const { tx, actor: { id: playerId, guildId }, mode, game } = turn;
  if (guildId === undefined || mode.isShared || !isCreated(outlineOf(game))) return false;
  const marking = { playerId, guildId, levelId: game.level.id };
  const marked = await remark(tx, marking, (mark) => ({ ...mark, tried: true, [what]: true }));
  if (!marked || marked.mark.liked) return false;
  return marked.exhibit.state === "listed" && marked.exhibit.maker?.id !== playerId;
}

/** Those who change one exhibit take turns, so that a crowd does not use up each other's retries. */
export function queueOfExhibit({ guildId }: Actor, levelId: string): string {
  return `exhibit ${guildId} ${levelId}`;
}

function react(
  { db }: World,
  actor: Actor,
  levelId: string,
  request: Request,
  change: (mark: Mark, exhibit: Exhibit) => Mark,
): Promise<object> {
  const marking = { playerId: actor.id, guildId: requireGuild(actor), levelId };
  return db.transactOnce(queueOfExhibit(actor, levelId), request, async (tx) => {
    await readPlayer(tx, { actor, request });
    const marked = await remark(tx, marking, (mark, exhibit) => {
      if (exhibit.state !== "listed") refuse({ code: "not_in_gallery" });
      return change(mark, exhibit);
    });
    return marked ? {} : refuse({ code: "not_in_gallery" });
  });
}

export function likeLevel(
  world: World,
  actor: Actor,
  { level, liked }: { level: string; liked: boolean },
  request: Request,
): Promise<object> {
  return react(world, actor, level, request, (mark, { maker }) => {
    if (maker?.id === actor.id) refuse({ code: "own_level" });
    const creation = { creator: maker?.id ?? "", level };
    return mark.solved ? { ...mark, liked } : refuse({ code: "solve_first", creation });
  });
}

export function reportLevel(
  world: World,
  actor: Actor,
  level: string,
  request: Request,
): Promise<object> {
  return react(world, actor, level, request, (mark, { reviews }) => ({
    ...mark,
    reported: reviews,
  }));
}

/** Takes a player out of every count, so that coming back after being forgotten adds nothing. */
export async function unmarkAll(db: Reader, step: Step, playerId: string): Promise<void> {
  for await (const page of pagesOf(db, marksPrefix(playerId), z.unknown())) {
    for (const { key } of page) {
      const [guildId, levelId] = key.slice(-2);
      await step((tx) =>
        remark(tx, { playerId, guildId, levelId }, ({ exhibit }) => ({ exhibit }))
      );
    }
  }
}
