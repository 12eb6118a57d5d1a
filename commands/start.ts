/** Opening a game: `/sokoban start`, Next, and the buttons that offer a game of one's own. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { post, type Reply } from "../bot/discord/reply.ts";
import { THEME_NAMES, type ThemeName } from "../bot/render/themes.ts";
import { SOLO } from "../bot/store/attempts.ts";
import { loadProgress, unlockedSlot } from "../bot/store/players.ts";
import type { Transaction } from "../bot/store/transaction.ts";
import { isWon } from "../engine/rules.ts";
import { levelsToPlay, nextInPack } from "../levels/unlocks.ts";
import { action, type Context, subcommand } from "./command.ts";
import { boardMessage, showBoard } from "./game/board_message.ts";
import { type Game, loadGame, openGame, type Puzzle, puzzleOf, readPlayer } from "./game/game.ts";
import { gameArgs } from "./game/game_id.ts";
import { type Begin, noGame, pressedGame, takeTurn } from "./game/turn.ts";
import { findPuzzle, suggestLevels } from "./level_option.ts";

/** What follows a game: the next level of its pack, or else the first that waits anywhere. */
async function nextPuzzle(ctx: Context, tx: Transaction, last?: Game): Promise<Puzzle | undefined> {
  const progress = await loadProgress(tx, ctx.user.id);
  const place = last?.attempt.place;
  const pack = ctx.library.packs.find(({ id }) => id === place?.pack);
  const next = (pack && place && nextInPack(pack, place.number, progress)) ??
    levelsToPlay(ctx.library.packs, progress).at(0);
  return next && puzzleOf(next);
}

export interface Opening {
  /** Without one, the player's game resumes, or their next level opens. */
  puzzle?: Puzzle;
  theme?: ThemeName;
  private?: boolean;
  /** Someone shared the level, which unlocks it. */
  invited?: boolean;
}

/** Posts a fresh board for the player. */
export async function postGame(ctx: Context, opening: Opening): Promise<Reply> {
  const owner = ctx.user.id;
  const begin: Begin = async (tx) => {
    const player = await readPlayer(tx, owner);
    const { current } = player;
    player.theme = opening.theme ?? player.theme;

    const last = !opening.puzzle && current
      ? await loadGame(ctx, tx, { scope: current.scope, level: current.level, owner })
      : undefined;
    const puzzle = opening.puzzle ??
      (last && !isWon(last.state) ? undefined : await nextPuzzle(ctx, tx, last));
    const game = puzzle ? await openGame(tx, SOLO, owner, puzzle) : last;
    if (!game) throw new Refusal(ctx.t.win.allSolved);
    player.private = opening.private ?? player.private;
    game.attempt.private = opening.private ?? (game.attempt.private || player.private === true);
    if (opening.invited) {
      const unlocked = new Set(await tx.peek(unlockedSlot(owner))).add(game.level.id);
      tx.write(unlockedSlot(owner), [...unlocked]);
    }
    return { game, player };
  };
  return post(boardMessage(ctx, await takeTurn(ctx, begin)));
}

export const startCommand = subcommand({
  name: "start",
  options: z.strictObject({
    level: z.string().optional(),
    theme: z.enum(THEME_NAMES).optional(),
    private: z.boolean().optional(),
  }),
  complete: suggestLevels,
  async run(ctx, { level, ...choices }) {
    const puzzle = level === undefined ? undefined : await findPuzzle(ctx, level);
    return postGame(ctx, { puzzle, ...choices });
  },
});

export const startActions = [
  action("start", z.tuple([]), (ctx) => postGame(ctx, {})),

  action("next", gameArgs, async (ctx, [ref]) => {
    const pressed = pressedGame(ctx, ref);
    const begin: Begin = async (tx) => {
      const turn = await pressed(tx);
      const puzzle = await nextPuzzle(ctx, tx, turn.game);
      if (!puzzle) throw new Refusal(`${ctx.t.win.allSolved} \`/sokoban levels\``);
      const game = await openGame(tx, SOLO, ctx.user.id, puzzle);
      game.attempt.private ||= turn.game.attempt.private;
      return { ...turn, game };
    };
    return showBoard(ctx, await takeTurn(ctx, begin));
  }),

  action("try", gameArgs, (ctx, [ref]) => {
    const listing = ctx.library.listings.get(ref.level);
    if (!listing) throw noGame(ctx, ctx.t.game.gone);
    return postGame(ctx, { puzzle: puzzleOf(listing), invited: true });
  }),
];
