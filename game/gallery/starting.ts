/** Whether a created level may still be started here, and under which words. */
import { dealtDifficulty, type Level } from "../../levels/level.ts";
import type { Actor } from "../actor.ts";
import type { Reader, World } from "../needs.ts";
import { refuse } from "../problem.ts";
import { type Exhibit, makersSlot } from "../records/gallery.ts";
import { type Creation, creationSlot } from "../records/levels.ts";
import { isSanctioned } from "../sanctions.ts";
import { type Puzzle, withBestKnownPar } from "../stored_game.ts";
import { limitsPosting, peekExhibit } from "./posting.ts";

export interface CreationRef {
  creator: string;
  level: string;
}

/** Every other level is from a pack, or was dealt. */
export function isCreated({ level, place, difficulty }: Puzzle): boolean {
  return !place && !difficulty && !dealtDifficulty(level);
}

/** A level that waits is for its maker and those who are to judge it. */
function requireOpen(actor: Actor, exhibit: Exhibit | undefined): void {
  if (exhibit?.state === "removed") refuse({ code: "level_removed" });
  if (exhibit?.state === "waiting" && !actor.manager && exhibit.maker?.id !== actor.id) {
    refuse({ code: "level_waits" });
  }
}

function asExhibited(level: Level, { title, author }: Exhibit): Level {
  return { ...level, title, author };
}

/** Under the words that it has in the gallery, if `exhibit` is its maker's. */
export async function readCreation(
  reader: Reader,
  ref: CreationRef,
  exhibit: Exhibit | undefined,
): Promise<Creation | undefined> {
  const creation = await reader.peek(creationSlot(ref.creator, ref.level));
  if (!creation) return undefined;
  const level = await withBestKnownPar(reader, creation.level);
  if (exhibit?.maker?.id !== ref.creator) return { ...creation, level };
  return { level: asExhibited(level, exhibit), creator: exhibit.maker.name };
}

export async function findCreation(
  { db }: World,
  actor: Actor,
  ref: CreationRef,
): Promise<Creation> {
  const exhibit = await peekExhibit(db, actor, ref.level);
  requireOpen(actor, exhibit);
  // A copy, or a post from format 1, has no exhibit: its words are what its maker has made them since.
  const isUnchecked = exhibit?.maker?.id !== ref.creator && ref.creator !== actor.id;
  if (
    isUnchecked && actor.guildId && await isSanctioned(db, actor.guildId, ref.creator, "barred")
  ) {
    refuse({ code: "level_removed" });
  }
  const creation = await readCreation(db, ref, exhibit) ?? refuse({ code: "creation_gone" });
  // Otherwise somebody who may post would carry the words of somebody who may not.
  return isUnchecked && exhibit?.maker && await limitsPosting(db, actor)
    ? { level: asExhibited(creation.level, exhibit), creator: exhibit.maker.name }
    : creation;
}

/** For a new game on a level that is taken from another game, which has its own copy. */
export async function requireStartable(
  reader: Reader,
  actor: Actor,
  puzzle: Puzzle,
): Promise<Puzzle> {
  if (!isCreated(puzzle)) return puzzle;
  const { level } = puzzle;
  const [exhibit, makers] = await Promise.all([
    peekExhibit(reader, actor, level.id),
    reader.peek(makersSlot(level.id)),
  ]);
  requireOpen(actor, exhibit);
  if (makers === 0) refuse({ code: "creation_gone" });
  return exhibit ? { level: asExhibited(level, exhibit) } : puzzle;
}
