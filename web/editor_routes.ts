/** The editor: drafts, pastes, the solver, and publishing by the same door as `/sokoban create`. */
import { z } from "zod";
import { readPastedLevel } from "../bot/pasted_level.ts";
import { clip } from "../bot/render/text.ts";
import { parseBoard } from "../engine/board.ts";
import type { Result } from "../game/mod.ts";
import { toLevel } from "../levels/level.ts";
import { MAX_TITLE } from "../levels/title.ts";
import { MAX_PASTE, MAX_SKETCH_SIDE, MAX_SOLUTION } from "./client/editor/limits.ts";
import type { Pasted, Published } from "./editor_protocol.ts";
import { type Call, type Route, route } from "./route.ts";

const ROW = `[#@+$*. ]{0,${MAX_SKETCH_SIDE}}`;
const rowsSchema = z.string().regex(new RegExp(`^${ROW}(\n${ROW}){0,${MAX_SKETCH_SIDE - 1}}$`));

/** The editor says what is wrong with a board as it is drawn, and sends only playable ones here. */
const boardSchema = rowsSchema.transform((rows, context) => {
  const result = parseBoard(rows);
  if (result.ok) return result.board;
  context.addIssue(result.problem.code);
  return z.NEVER;
});

const idSchema = z.string().regex(/^[0-9a-f]{16}$/);
const titleSchema = z.string().max(MAX_TITLE);

const publishSchema = z.object({
  board: boardSchema,
  title: titleSchema,
  solution: z.string().max(MAX_SOLUTION).regex(/^[lurd]*$/i).optional(),
});

async function readPaste({ t }: Call, text: string): Promise<Result<Pasted>> {
  const pasted = await readPastedLevel(t, text, clip);
  if (pasted.ok) {
    const { level: { text: board, title, solution }, remarks } = pasted;
    const name = title && clip(title, MAX_TITLE);
    return { ok: true, kind: "board", board, title: name, solution, remarks };
  }
  // An unfinished board is no level, but the editor is the place to finish it.
  const rows = text.replaceAll("\r", "").replace(/[-_]/g, " ").replace(/^\n+|\n+$/g, "");
  const isUnfinished = rows.trim() && !rows.includes("\n\n") && rowsSchema.safeParse(rows).success;
  return isUnfinished
    ? { ok: true, kind: "board", board: rows, remarks: [] }
    : { ok: true, kind: "unreadable", reason: pasted.reason };
}

async function publish(
  { game, actor, t, request, postCreation }: Call,
  { board, title, solution }: z.infer<typeof publishSchema>,
): Promise<Result<Published>> {
  const recordings = solution ? [{ title: "", moves: solution }] : [];
  const level = toLevel({ board, title: title.trim() || undefined, recordings }, false);
  const begun = await game.createLevel(actor, level, request);
  const creation = "finish" in begun ? await begun.finish() : begun;
  if (!creation.ok) return creation;
  return {
    ok: true,
    creator: actor.id,
    level: creation.level.id,
    unverified: creation.level.unverified ?? false,
    post: creation.waits ? "waits" : await postCreation(actor, t, creation),
  };
}

export const editorRoutes: Record<string, Route> = {
  drafts: route(z.object({}), ({ game, actor }) => game.listSketches(actor)),

  save_draft: route(
    z.object({ id: idSchema, title: titleSchema, board: rowsSchema, revision: z.int32().min(0) }),
    ({ game, actor, request }, draft) => game.saveSketch(actor, draft, request),
  ),

  delete_draft: route(
    z.object({ id: idSchema }),
    ({ game, actor }, { id }) => game.deleteSketch(actor, id),
  ),

  read_paste: route(
    z.object({ text: z.string().max(MAX_PASTE) }),
    (call, { text }) => readPaste(call, text),
  ),

  ask_solver: route(
    z.object({ board: boardSchema }),
    ({ game, actor, request }, { board }) =>
      game.askSolver(actor, toLevel({ board, recordings: [] }, false), request),
  ),

  publish: route(publishSchema, publish),
};
