/** One level out of what a player pasted, for every front end that takes a paste. */
import type { LevelProblem } from "../levels/formats/collection.ts";
import { remarksOn } from "../levels/formats/remarks.ts";
import { type Level, toLevel } from "../levels/level.ts";
import type { Messages } from "./messages/mod.ts";
import { pastedGlyphs } from "./render/pasted_glyphs.ts";
import type { clip } from "./render/text.ts";

export type PastedLevel =
  /** `remarks` say what was guessed or left out. */
  | { ok: true; level: Level; remarks: string[] }
  | { ok: false; reason: string };

/** `quote` makes words from the paste safe for wherever they will be shown. */
export async function readPastedLevel(
  t: Messages,
  paste: string,
  quote: typeof clip,
): Promise<PastedLevel> {
  const refused = (reason: string): PastedLevel => ({ ok: false, reason });
  const causeOf = (problem: LevelProblem): string => quote(t.problems.level(problem), 140);

  const { readPaste } = await import("../levels/formats/paste.ts");
  const result = readPaste(paste, pastedGlyphs());
  if (!result.ok) {
    const { problem } = result;
    const isTooLarge = problem.code === "expands_too_far";
    return refused(isTooLarge ? t.create.tooLarge : quote(t.problems.file(problem), 300));
  }
  const { levels, badLevels: [bad] } = result.collection;
  if (bad) return refused(t.create.badBoard(bad.line, causeOf(bad.problem)));
  if (levels.length > 1) return refused(t.create.manyBoards(levels.length));
  const remarks = remarksOn(result.collection)
    .map((remark) => quote(t.problems.remark(remark), 300));
  return { ok: true, level: toLevel(levels[0], false), remarks };
}
