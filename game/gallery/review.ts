/** A moderator's verdict on a level of the gallery. */
import { type Actor, digestOf, type Request } from "../actor.ts";
import type { World } from "../needs.ts";
import { refuse } from "../problem.ts";
import { type Exhibit, exhibitSlot, putExhibit } from "../records/gallery.ts";
import type { Creation } from "../records/levels.ts";
import { isSanctioned } from "../sanctions.ts";
import { requireManager } from "../venue.ts";
import { queueOfExhibit } from "./marks.ts";
import { readCreation } from "./starting.ts";

/** Changes with whatever a verdict is about, so that none falls on what the moderator has not seen. */
export function versionOf({ id, title, author, maker, state, reviews }: Exhibit): string {
  return digestOf(JSON.stringify([id, title, author, maker, state, reviews]));
}

export interface Verdict {
  level: string;
  version: string;
  /** "listed" approves a level, dismisses its reports or brings it back. */
  state: "listed" | "removed";
}

export interface Judged {
  /** Present if the level has waited to be posted in its maker's channel. */
  due?: { maker: Actor; creation: Creation };
}

export function judgeLevel(
  { db }: World,
  actor: Actor,
  { level, version, state }: Verdict,
  request: Request,
): Promise<Judged> {
  const guildId = requireManager(actor);
  return db.transactOnce(queueOfExhibit(actor, level), request, async (tx) => {
    const exhibit = await tx.read(exhibitSlot(guildId, level));
    if (!exhibit?.maker) refuse({ code: "not_in_gallery" });
    if (versionOf(exhibit) !== version) refuse({ code: "level_changed" });
    const { maker, channelIds, reviews } = exhibit;
    const judged = { ...exhibit, state, reports: 0, reviews: reviews + 1, channelIds: undefined };
    await putExhibit(tx, guildId, level, judged);

    const isDue = state === "listed" && channelIds &&
      !await isSanctioned(tx, guildId, maker.id, "barred");
    const creation = isDue && await readCreation(tx, { creator: maker.id, level }, exhibit);
    if (!creation) return {};
    return { due: { maker: { ...maker, guildId, channelIds, moderator: false }, creation } };
  });
}
