/** `/sokoban export`: the current level, then the player's solved levels, as one .sok file. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { post } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import type { Board } from "../engine/board.ts";
import { isWon, run, stateAt } from "../engine/rules.ts";
import type { PlayedLevel } from "../game/mod.ts";
import type { FileLevel, Recording } from "../levels/formats/collection.ts";
import { boardOf } from "../levels/level.ts";
import { subcommand } from "./command.ts";
import { levelTitle } from "../bot/render/labels.ts";
import { accepted } from "./views/problems.ts";

/** These titles are part of the format: desktop programs look for them in English. */
function recordingOf(board: Board, moves: string): Recording {
  const state = stateAt(board);
  const { lurd } = run(board, state, moves);
  return {
    title: `${isWon(state) ? "Solution" : "Savegame"} ${state.moves}/${state.pushes}`,
    moves: lurd,
  };
}

function entryOf(t: Messages, { level, recordings }: PlayedLevel, index: number): FileLevel {
  const board = boardOf(level);
  return {
    number: index + 1,
    title: levelTitle(t, level),
    author: level.author,
    board,
    recordings: recordings.map((moves) => recordingOf(board, moves)),
  };
}

export const exportCommand = subcommand({
  name: "export",
  options: z.strictObject({}),
  async run({ t, game, actor, may }) {
    if (!may.attach) throw new Refusal(t.faults.cannotAttach);
    const levels = accepted(t, await game.solutions(actor)).levels
      .map((each, index) => entryOf(t, each, index));
    const { writeSok } = await import("../levels/formats/mod.ts");
    const bytes = new TextEncoder().encode(writeSok({ levels, badLevels: [] }));
    return post({
      private: true,
      content: t.export.done(levels.length - 1),
      files: [{ name: "sokoban.sok", contentType: "text/plain", bytes }],
    });
  },
});
