/** Who may put a board and words of their own before a server, by posting them or any other way. */
import { dealtDifficulty, type Level } from "../../levels/level.ts";
import type { Actor } from "../actor.ts";
import type { Reader, World } from "../needs.ts";
import { type Problem, refuse } from "../problem.ts";
import { type Exhibit, exhibitSlot } from "../records/gallery.ts";
import { OPEN_POSTING, postingRulesSlot } from "../records/moderation.ts";
import { isSanctioned } from "../sanctions.ts";
import { levelOn, shelvesOf } from "../shelves.ts";
import { isShipped, type Puzzle } from "../stored_game.ts";
import { requirePublic } from "../venue.ts";

export interface Leave {
  /** What the actor posts here waits for a moderator's approval. */
  waits: boolean;
}

async function leaveOf(reader: Reader, actor: Actor): Promise<Leave | Problem> {
  const { id, guildId, roleIds = [], manager } = actor;
  if (guildId === undefined) return { waits: false };
  const [{ who, needsApproval } = OPEN_POSTING, isBarred] = await Promise.all([
    reader.peek(postingRulesSlot(guildId)),
    isSanctioned(reader, guildId, id, "barred"),
  ]);
  if (isBarred) return { code: "barred" };
  if (who === "nobody") return { code: "posting_closed" };
  // The role that everybody has takes the server's id, and is not listed among a member's own.
  if (who !== "everybody" && ![guildId, ...roleIds].includes(who.role)) {
    return { code: "needs_role", role: who.role };
  }
  return { waits: needsApproval && !manager };
}

export async function limitsPosting(reader: Reader, { guildId }: Actor): Promise<boolean> {
  if (guildId === undefined) return false;
  const { who, needsApproval } = await reader.peek(postingRulesSlot(guildId)) ?? OPEN_POSTING;
  return who !== "everybody" || needsApproval;
}

/** For any change to what the server's gallery shows of the actor's. */
export async function requireLeave(reader: Reader, actor: Actor): Promise<Leave> {
  const leave = await leaveOf(reader, actor);
  return "code" in leave ? refuse(leave) : leave;
}

/** For a post in the actor's channel. */
export async function mayPost({ db }: World, actor: Actor): Promise<Leave> {
  const leave = await requireLeave(db, actor);
  await requirePublic(db, actor);
  return leave;
}

export async function peekExhibit(
  reader: Reader,
  { guildId }: Actor,
  levelId: string,
): Promise<Exhibit | undefined> {
  return guildId === undefined ? undefined : await reader.peek(exhibitSlot(guildId, levelId));
}

export function hasWordsOf(exhibit: Exhibit, { title, author }: Level): boolean {
  return exhibit.title === title && exhibit.author === author;
}

/** No player has had a say in its board or its words. */
export function isGamesOwn(world: World, { level, difficulty }: Puzzle): boolean {
  return difficulty !== undefined || isShipped(world, level);
}

/** A player's own pack can have the same id, so the words are compared too. */
async function isInCommonPack(world: World, actor: Actor, puzzle: Puzzle): Promise<boolean> {
  const { level, place } = puzzle;
  if (!place) return false;
  const shelf = (await shelvesOf(world, actor)).find(({ id, title, source }) =>
    source !== "player" && id === place.pack && title === place.title
  );
  const found = shelf && (await levelOn(shelf, place.number))?.level;
  return found?.id === level.id && found.title === level.title && found.author === level.author;
}

/**
 * Whether the actor may show a level to the channel. The game's, the host's and the server's own
 * levels always may be shown, and so may the gallery's. Any other would be a post by another road,
 * so it takes an actor whose posts need no approval.
 */
export async function mayShow(world: World, actor: Actor, puzzle: Puzzle): Promise<boolean> {
  if (isGamesOwn(world, puzzle)) return true;
  const [exhibit, leave] = await Promise.all([
    peekExhibit(world.db, actor, puzzle.level.id),
    leaveOf(world.db, actor),
  ]);
  const isJudged = exhibit &&
    (exhibit.state === "removed" || (!puzzle.place && hasWordsOf(exhibit, puzzle.level)));
  const isAllowed = isJudged ? exhibit.state === "listed" : "waits" in leave && !leave.waits;
  return isAllowed || isInCommonPack(world, actor, puzzle);
}

/** The same for a result that is shown without its board. A race's dealt level has no player's words. */
export async function mayName(world: World, actor: Actor, puzzle: Puzzle): Promise<boolean> {
  const { level, place } = puzzle;
  return (!place && !level.author && dealtDifficulty(level) !== undefined) ||
    await mayShow(world, actor, puzzle);
}

export async function requireShowable(world: World, actor: Actor, puzzle: Puzzle): Promise<void> {
  if (!await mayShow(world, actor, puzzle)) refuse({ code: "not_showable" });
}
