/** The `level` option: what a player may type there, and what is suggested. */
import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped, starLine } from "../bot/render/text.ts";
import { loadProgress } from "../bot/store/players.ts";
import { MAX_STARS, starsFor } from "../levels/level.ts";
import { levelsToPlay, type Progress, type Status, statusesOf } from "../levels/unlocks.ts";
import type { Context } from "./command.ts";
import { type Puzzle, puzzleOf } from "./game/game.ts";
import { levelName } from "./game/labels.ts";

const MAX_SUGGESTIONS = 25;

export function addressOf({ pack, number }: Status): string {
  return `${pack.id}/${number}`;
}

/** A lock, or the stars earned so far. */
export function badgeOf({ level, lock }: Status, progress: Progress): string {
  if (lock) return "🔒";
  const best = progress.bests.get(level.id);
  return starLine(best ? starsFor(best.pushes, level.par) : 0, MAX_STARS);
}

function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** Reads `classics/3`, `Classics 3`, a pack alone, a level's title, or a suggestion left as text. */
function findStatus(ctx: Context, typed: string, progress: Progress): Status {
  const { packs } = ctx.library;
  const text = plain(typed.split(" · ")[0]);
  const [, name, digits] = /^(.*?)[\s/#]*(\d*)$/s.exec(text.slice(0, 200)) ?? [];
  const named = (wanted: string) =>
    packs.find(({ id, title }) => id === wanted || plain(title) === wanted);

  const whole = named(text);
  const pack = whole ?? (name === "" ? packs[0] : named(name));
  if (pack) {
    const statuses = statusesOf(pack, progress);
    const number = whole || !digits
      ? levelsToPlay([pack], progress)[0]?.number ?? 1
      : Number(digits);
    if (statuses[number - 1]) return statuses[number - 1];
    throw new Refusal(ctx.t.levels.outOfRange(escaped(pack.title, 40), statuses.length));
  }
  const titled = packs.flatMap((each) => statusesOf(each, progress))
    .find(({ level }) => level.title && plain(level.title) === text);
  if (!titled) throw new Refusal(ctx.t.levels.unknown(escaped(typed, 60)));
  return titled;
}

export function requireOpen(t: Messages, status: Status): Puzzle {
  const puzzle = puzzleOf(status);
  if (!status.lock) return puzzle;
  throw new Refusal(
    t.levels.locked(levelName(t, puzzle), t.levels.solveEarlier(status.lock.solve)),
  );
}

/** The level that the player named, if it exists and is open to them. */
export async function findPuzzle(ctx: Context, typed: string): Promise<Puzzle> {
  return requireOpen(ctx.t, findStatus(ctx, typed, await loadProgress(ctx.db, ctx.user.id)));
}

export async function suggestLevels(
  ctx: Context,
  typed: string,
): Promise<APIApplicationCommandOptionChoice<string>[]> {
  const progress = await loadProgress(ctx.db, ctx.user.id);
  const words = plain(typed).split(/\s+/);
  const labelOf = (status: Status): string =>
    `${addressOf(status)} · ${clip(status.level.title ?? "", 50)}`;
  const matches = ctx.library.packs.flatMap((pack) => statusesOf(pack, progress))
    .filter((status) => words.every((word) => plain(labelOf(status)).includes(word)));
  // What can be played now comes first, then what is solved, then what is locked.
  const rank = ({ solved, lock }: Status): number => lock ? 2 : Number(solved);
  return matches.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_SUGGESTIONS).map((status) => ({
    name: `${labelOf(status)} ${badgeOf(status, progress)}`,
    value: addressOf(status),
  }));
}
