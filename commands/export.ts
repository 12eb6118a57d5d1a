/** `/sokoban export`: all of a player's solutions, in .sok files that `/sokoban import` can read. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply } from "../bot/discord/reply.ts";
import { JobError } from "../bot/jobs/mod.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { dailyName, levelTitle } from "../bot/render/labels.ts";
import { type Board, boardFrom } from "../engine/board.ts";
import { isWon, run, stateAt } from "../engine/rules.ts";
import type { Export, PlayedLevel } from "../game/mod.ts";
import type { FileLevel, Recording } from "../levels/formats/collection.ts";
import { deferred } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { numberArg } from "./game_id.ts";
import { accepted } from "./views/problems.ts";

/** Where only the player has installed the app, an answer has five follow-ups. One is for a failure. */
const FILES_AT_ONCE = 5;

/** Each long export holds a file of up to 5 MB, several times over, while it is written and sent. */
const MAX_LONG_EXPORTS = 2;

/** These titles are part of the format: desktop programs look for them in English. */
function recordingOf(board: Board, moves: string): Recording {
  const state = stateAt(board);
  const { lurd } = run(board, state, moves);
  return {
    title: `${isWon(state) ? "Solution" : "Savegame"} ${state.moves}/${state.pushes}`,
    // A replay's text takes 32 bytes a letter until it is copied.
    moves: structuredClone(lurd),
  };
}

function entryOf(t: Messages, { level, day, recordings }: PlayedLevel, number: number): FileLevel {
  const board = boardFrom(level.text);
  return {
    number,
    title: day ? dailyName(t, day) : levelTitle(t, level),
    author: level.author,
    board,
    recordings: recordings.map((moves) => recordingOf(board, moves)),
  };
}

interface ExportFile {
  bytes: Uint8Array<ArrayBuffer>;
  levels: number;
  /** Present if more files follow: where they begin. */
  cursor?: string;
}

async function* filesOf(
  { t, maxFileBytes }: Context,
  { levels }: Export,
): AsyncGenerator<ExportFile> {
  const [{ writeSok }, { SokFileRoom }] = await Promise.all([
    import("../levels/formats/write_text.ts"),
    import("../levels/formats/file_room.ts"),
  ]);
  let entries: FileLevel[] = [];
  let room = new SokFileRoom(maxFileBytes);
  let last = "";
  function close(cursor?: string): ExportFile {
    const bytes = new TextEncoder().encode(writeSok({ levels: entries, badLevels: [] }));
    const file = { bytes, levels: entries.length, cursor };
    [entries, room] = [[], new SokFileRoom(maxFileBytes)];
    return file;
  }
  for await (const played of levels) {
    const entry = entryOf(t, played, entries.length + 1);
    if (!room.take(entry) && entries.length > 0) {
      yield close(last);
      room.take(entry);
    }
    entries.push(entry);
    last = played.cursor;
    // Long solutions take a while to replay, and presses must not wait for them all.
    await new Promise((resolve) => setImmediate(resolve));
  }
  yield close();
}

/** A message for each file, numbered from `first`. The last offers any that are left. */
async function* messagesOf(ctx: Context, found: Export, first: number): AsyncGenerator<Message> {
  const { t } = ctx;
  let number = first;
  for await (const { bytes, levels, cursor } of filesOf(ctx, found)) {
    const isOnly = number === 1 && cursor === undefined;
    const whole = found.startsWithCurrent ? t.export.done(levels - 1) : t.export.solved(levels);
    const pauses = cursor !== undefined && number - first + 1 === FILES_AT_ONCE;
    yield {
      private: true,
      content: isOnly ? whole : t.export.part(number, levels, cursor === undefined),
      files: [{
        name: isOnly ? "sokoban.sok" : `sokoban-${number}.sok`,
        contentType: "text/plain",
        bytes,
      }],
      components: pauses
        ? [row(button(buttonId("export", number + 1, cursor), { label: t.export.more }))]
        : [],
    };
    if (pauses) return;
    number++;
  }
}

async function exportFrom(ctx: Context, first: number, after?: string): Promise<Reply> {
  const { t, game, actor, may, exporting } = ctx;
  if (!may.attach) throw new Refusal(t.faults.cannotAttach);
  const begun = await game.exportSolutions(actor, after);
  if (!("finish" in begun)) {
    const [message, ...more] = await Array.fromAsync(messagesOf(ctx, accepted(t, begun), first));
    if (more.length === 0) return post(message);
    return deferred(ctx, "private", async (_, add) => {
      for (const each of [message, ...more]) await add(each);
    });
  }
  return deferred(ctx, "private", async (_, add) => {
    if (exporting.has(actor.id)) throw new JobError("player_busy");
    if (exporting.size >= MAX_LONG_EXPORTS) throw new JobError("queue_full");
    exporting.add(actor.id);
    try {
      const found = accepted(t, await begun.finish());
      for await (const message of messagesOf(ctx, found, first)) await add(message);
    } finally {
      exporting.delete(actor.id);
    }
  });
}

export const exportCommand = subcommand({
  name: "export",
  options: z.strictObject({}),
  run: (ctx) => exportFrom(ctx, 1),
});

export const exportActions = [
  action(
    "export",
    z.tuple([numberArg, z.string()]),
    (ctx, [number, after]) => exportFrom(ctx, number, after),
  ),
];
