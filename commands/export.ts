/** `/sokoban export`: the current level, then the player's solved levels, as one .sok file. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { post } from "../bot/discord/reply.ts";
import { SOLO } from "../bot/store/scopes.ts";
import { loadProgress } from "../bot/store/players.ts";
import { readSolution } from "../bot/store/solutions.ts";
import { currentMoves } from "../engine/history.ts";
import { isWon, run, stateAt } from "../engine/rules.ts";
import type { FileLevel, Recording } from "../levels/formats/collection.ts";
import { boardOf, type Level } from "../levels/level.ts";
import { type Context, subcommand } from "./command.ts";
import { peekPuzzle } from "./game/game.ts";
import { currentGame } from "./game/turn.ts";

/** The most recently solved levels go in, until either limit is reached. */
const MAX_LEVELS = 500;
const MAX_CHARACTERS = 1_000_000;

/** These titles are part of the format: desktop programs look for them in English. */
function recordingOf(level: Level, moves: string): Recording {
  const board = boardOf(level);
  const state = stateAt(board);
  const { lurd } = run(board, state, moves);
  return {
    title: `${isWon(state) ? "Solution" : "Savegame"} ${state.moves}/${state.pushes}`,
    moves: lurd,
  };
}

async function entryOf(
  ctx: Context,
  level: Level,
  number: number,
  inPlay = "",
): Promise<FileLevel> {
  const best = await readSolution(ctx.db, ctx.user.id, level.id);
  const distinct = new Set([best, inPlay].filter(Boolean).map((moves) => moves.toLowerCase()));
  const recordings = [...distinct].map((moves) => recordingOf(level, moves));
  return { number, title: level.title, author: level.author, board: boardOf(level), recordings };
}

export const exportCommand = subcommand({
  name: "export",
  options: z.strictObject({}),
  async run(ctx) {
    const { t, db, user } = ctx;
    if (!ctx.may.attach) throw new Refusal(t.faults.cannotAttach);
    const { game } = await db.transact(user.id, currentGame(ctx));
    const levels = [await entryOf(ctx, game.level, 1, currentMoves(game.attempt))];

    const { bests } = await loadProgress(db, user.id);
    bests.delete(game.level.id);
    let characters = 0;
    for (const [id, best] of [...bests].sort(([, a], [, b]) => b.at - a.at).slice(0, MAX_LEVELS)) {
      const puzzle = await peekPuzzle(ctx, { scope: SOLO, owner: user.id, level: id });
      if (!puzzle) continue;
      characters += puzzle.level.text.length + best.moves;
      if (characters > MAX_CHARACTERS) break;
      levels.push(await entryOf(ctx, puzzle.level, levels.length + 1));
    }

    const { writeSok } = await import("../levels/formats/mod.ts");
    const bytes = new TextEncoder().encode(writeSok({ levels, badLevels: [] }));
    return post({
      private: true,
      content: t.export.done(levels.length - 1),
      files: [{ name: "sokoban.sok", contentType: "text/plain", bytes }],
    });
  },
});
