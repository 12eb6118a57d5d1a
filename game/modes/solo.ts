/** A player's own play: the only mode that earns stars and opens packs. */
import { isWon } from "../../engine/rules.ts";
import type { Difficulty } from "../../levels/generator/difficulty.ts";
import { levelsToPlay, nextInPack } from "../../levels/unlocks.ts";
import type { Actor } from "../actor.ts";
import { dailyTip } from "../daily_tip.ts";
import { deal, withPar } from "../dealing.ts";
import { addressToday, findOpenLevel } from "../find_level.ts";
import { type CreationRef, findCreation } from "../gallery/starting.ts";
import { takeSavedGame } from "../imports.ts";
import type { World } from "../needs.ts";
import { peekPlayer } from "../players.ts";
import { prefer, type Preferences } from "../preferences.ts";
import { refuse } from "../problem.ts";
import { loadProgress, recordProgress } from "../progress.ts";
import { ownGameKey } from "../records/attempts.ts";
import { unlockedSlot } from "../records/players.ts";
import { resumeSavedGame } from "../saved_games.ts";
import { levelOn, shelfOf } from "../shelves.ts";
import { enter, enterStars, meritOfWin } from "../standings.ts";
import { type Game, latestWin, peekGame, type Puzzle } from "../stored_game.ts";
import { resetGame } from "../travel.ts";
import type { Turn } from "../turn.ts";
import { settingsOf } from "../venue.ts";
import { ONE_PLAYER, type OpenableMode, type Opening, openingOf } from "./mode.ts";

export const SOLO = "s";

/** With none of the first three, the player's game resumes, or their next level opens. */
export interface SoloChoice {
  /** As a player types it. */
  level?: string;
  /** `level` is an address as the first edition of the campaign numbered it. */
  isFirstEdition?: boolean;
  random?: Difficulty;
  creation?: CreationRef;
  /** Set in the same commit. */
  preferences?: Preferences;
}

async function beginPlay(turn: Turn): Promise<void> {
  if (isWon(turn.game.state)) resetGame(turn.game);
  await resumeSavedGame(turn);
}

async function playAfresh(world: World, actor: Actor, puzzle: Puzzle): Promise<Opening> {
  return { scope: SOLO, puzzle: await withPar(world, actor, puzzle), prepare: beginPlay };
}

/** A shipped level that somebody has shown to the player stays open to them. */
export async function invitedTo(world: World, actor: Actor, puzzle: Puzzle): Promise<Opening> {
  async function prepare(turn: Turn): Promise<void> {
    await beginPlay(turn);
    if (!world.library.listings.has(puzzle.level.id)) return;
    const slot = unlockedSlot(actor.id);
    turn.tx.write(slot, [...new Set(await turn.tx.read(slot)).add(puzzle.level.id)]);
  }
  return { ...await playAfresh(world, actor, puzzle), prepare };
}

/** What follows a game: the next level of its pack, or else the first that waits in the campaign. */
async function following(world: World, actor: Actor, last?: Game): Promise<Puzzle | undefined> {
  const place = last?.attempt.place;
  const [progress, shelf, win] = await Promise.all([
    loadProgress(world.db, actor.id),
    last && shelfOf(world, actor, last),
    last && latestWin(world.db, last),
  ]);
  const inPack = shelf && place &&
    (shelf.pack
      ? nextInPack(shelf.pack, place.number, progress)
      : await levelOn(shelf, place.number + 1));
  const waiting = levelsToPlay(world.library.shipped, progress).at(0);
  // Someone who has just finished a pack wants a new level, not one that they have solved.
  const finishedPack = win?.events.some(({ kind }) => kind === "pack_finished");
  return finishedPack ? waiting ?? inPack : inPack ?? waiting;
}

async function resume(world: World, actor: Actor): Promise<Opening> {
  const level = (await peekPlayer(world.db, actor.id))?.solo;
  const ref = level === undefined ? undefined : { scope: SOLO, owner: actor.id, level };
  const last = ref && await peekGame(world, ref, ownGameKey(ref));
  const next = last && !isWon(last.state) ? undefined : await following(world, actor, last);
  if (next) return playAfresh(world, actor, next);
  if (!last) refuse({ code: "all_solved" });
  const { place, difficulty } = last.attempt;
  const prepare = isWon(last.state) ? undefined : resumeSavedGame;
  return { scope: SOLO, puzzle: { level: last.level, place, difficulty }, prepare };
}

async function chosen(world: World, actor: Actor, choice: SoloChoice): Promise<Opening> {
  if (choice.creation) {
    const { level } = await findCreation(world, actor, choice.creation);
    return playAfresh(world, actor, { level });
  }
  if (choice.level === undefined) return resume(world, actor);
  const level = choice.isFirstEdition
    ? await addressToday(world, actor, choice.level)
    : choice.level;
  return playAfresh(world, actor, await findOpenLevel(world, actor, level));
}

export const solo: OpenableMode<SoloChoice> = {
  ...ONE_PLAYER,
  scopes: /^s$/,
  visibility: "chosen",
  hidesSolution: false,
  isResumed: true,
  group: undefined,

  async choose(world, actor, choice, request) {
    async function prepare(turn: Turn, opening?: Opening): Promise<void> {
      await (opening ? opening.prepare?.(turn) : beginPlay(turn));
      if (!choice.preferences) return;
      prefer(actor, turn.player, await settingsOf(turn.tx, actor), choice.preferences);
    }
    if (choice.random) {
      return openingOf(deal(world, actor, choice.random, request.id), { scope: SOLO, prepare });
    }
    const opening = await chosen(world, actor, choice);
    return { ...opening, prepare: (turn) => prepare(turn, opening) };
  },

  async onWin(turn, score, lurd) {
    const { tx, actor, game } = turn;
    const progress = await loadProgress(tx, actor.id);
    const events = await recordProgress(turn, progress, score, lurd);
    if (actor.guildId) await enter(turn, actor.guildId, game.level.id, meritOfWin(score));
    await enterStars(turn, progress);
    // A saved game that still waits is out of date now.
    await takeSavedGame(turn);
    return [...events, ...dailyTip(turn, events)];
  },

  async next(world, actor, last) {
    const { difficulty, wins } = last.attempt;
    if (difficulty) {
      const puzzle = deal(world, actor, difficulty, `${last.level.id} ${wins?.at(-1)?.id}`);
      return openingOf(puzzle, { scope: SOLO, prepare: beginPlay });
    }
    const puzzle = await following(world, actor, last) ?? refuse({ code: "all_solved" });
    return playAfresh(world, actor, puzzle);
  },
};
