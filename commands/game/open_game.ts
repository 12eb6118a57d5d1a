/** Opening a game of the player's own: a chosen level, the one that they left, or their next. */
import { Refusal } from "../../bot/discord/refusal.ts";
import { post, type Reply } from "../../bot/discord/reply.ts";
import { SLACK_MS } from "../../bot/jobs/mod.ts";
import type { ThemeName } from "../../bot/render/themes.ts";
import { SOLO } from "../../bot/store/scopes.ts";
import { loadProgress, type Player, unlockedSlot } from "../../bot/store/players.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { within } from "../../bot/within.ts";
import { isWon } from "../../engine/rules.ts";
import type { Level } from "../../levels/level.ts";
import { levelsToPlay, nextInPack } from "../../levels/unlocks.ts";
import type { Context } from "../command.ts";
import { findShelf } from "../shelves.ts";
import { settingsOf } from "../venue.ts";
import { boardMessage } from "./board_message.ts";
import { type Game, loadGame, openGame, type Puzzle, readPlayer, resetGame } from "./game.ts";
import { type Begin, takeTurn, type Turn } from "./turn.ts";

const PAR_SEARCH_MS = 300;
const PAR_WAIT_MS = 1000;

/** Looks briefly for an imported level's true par, if a worker is free. */
export async function withPar({ jobs, user, library }: Context, level: Level): Promise<Level> {
  const isSettled = level.par?.proved || level.unverified ||
    library.listings.get(level.id)?.level === level;
  if (isSettled || jobs.quick.depth > 1) return level;
  const search = Promise.try(() =>
    jobs.quick.submit(user.id, SLACK_MS, (worker) => worker.findPar(level, PAR_SEARCH_MS))
  );
  return await within(PAR_WAIT_MS, search.catch(() => undefined)) ?? level;
}

/** What follows a game: the next level of its pack, or else the first that waits in the campaign. */
export async function nextPuzzle(
  ctx: Context,
  tx: Transaction,
  last?: Game,
): Promise<Puzzle | undefined> {
  const place = last?.attempt.place;
  const [progress, shelf] = await Promise.all([
    loadProgress(tx, ctx.user.id),
    findShelf(ctx, place?.pack),
  ]);
  const inPack = shelf && place &&
    (shelf.pack
      ? nextInPack(shelf.pack, place.number, progress)
      : (await shelf.statuses(progress, place.number + 1, 1)).at(0));
  const waiting = levelsToPlay(ctx.library.shipped, progress).at(0);
  // Someone who has just finished a pack wants a new level, not one that they have solved.
  return last?.attempt.win?.finishedPack ? waiting ?? inPack : inPack ?? waiting;
}

export interface Opening {
  /** Without one, the player's game resumes, or their next level opens. */
  puzzle?: Puzzle;
  theme?: ThemeName;
  private?: boolean;
  /** Someone shared the level, which unlocks it. */
  invited?: boolean;
}

/** A level that the player has won starts again. */
export async function openSolo(ctx: Context, tx: Transaction, puzzle: Puzzle): Promise<Game> {
  const level = await withPar(ctx, puzzle.level);
  const game = await openGame(ctx, tx, SOLO, ctx.user.id, { ...puzzle, level });
  if (isWon(game.state)) resetGame(game);
  return game;
}

async function resume(ctx: Context, tx: Transaction, { solo }: Player): Promise<Game> {
  const last = solo
    ? await loadGame(ctx, tx, { scope: SOLO, owner: ctx.user.id, level: solo })
    : undefined;
  const next = last && !isWon(last.state) ? undefined : await nextPuzzle(ctx, tx, last);
  const game = next ? await openSolo(ctx, tx, next) : last;
  if (!game) throw new Refusal(ctx.t.win.allSolved);
  return game;
}

/** Whether a game is private when the player does not say. */
export async function opensPrivately(ctx: Context, player: Player | undefined): Promise<boolean> {
  return player?.private === true || (await settingsOf(ctx)).privateByDefault;
}

/** Opens the player's game in a contest, which nobody else may watch. */
export function openPrivately(ctx: Context, scope: string, puzzle: Puzzle): Begin {
  return async (tx) => {
    const [player, game] = await Promise.all([
      readPlayer(tx, ctx.user.id),
      openGame(ctx, tx, scope, ctx.user.id, puzzle),
    ]);
    game.attempt.private = true;
    return { game, player };
  };
}

export function openTurn(ctx: Context, opening: Opening): Promise<Turn> {
  return takeTurn(ctx, async (tx) => {
    const player = await readPlayer(tx, ctx.user.id);
    player.theme = opening.theme ?? player.theme;
    const game =
      await (opening.puzzle ? openSolo(ctx, tx, opening.puzzle) : resume(ctx, tx, player));
    game.attempt.private = opening.private ??
      (game.attempt.private || await opensPrivately(ctx, player));
    if (opening.invited && ctx.library.listings.has(game.level.id)) {
      const slot = unlockedSlot(ctx.user.id);
      tx.write(slot, [...new Set(await tx.peek(slot)).add(game.level.id)]);
    }
    player.private = opening.private ?? player.private;
    return { game, player };
  });
}

/** Posts a fresh board for the player. */
export async function postGame(ctx: Context, opening: Opening): Promise<Reply> {
  return post(await boardMessage(ctx, await openTurn(ctx, opening)));
}
