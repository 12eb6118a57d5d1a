/** Reads a text in whichever format it has. */
import type { ReadResult } from "./collection.ts";
import { FileRefused } from "./collector.ts";
import { readersFor } from "./registry.ts";

/** `allowance` is how many squares and moves the text may gain by being written out. */
export function readText(text: string, allowance?: number): ReadResult {
  try {
    for (const reader of readersFor(text)) {
      const collection = reader(text, allowance);
      const { levels, badLevels } = collection;
      if (levels.length + badLevels.length > 0) return { ok: true, collection };
    }
  } catch (error) {
    if (error instanceof FileRefused) return { ok: false, problem: error.problem };
    throw error;
  }
  // XML need not declare itself, and is then known only by how it opens.
  const [, root] = /^\s*<([a-z][\w:.-]{0,40})[\s>]/i.exec(text) ?? [];
  const isOther = root && root !== "SokobanLevels";
  return { ok: false, problem: isOther ? { code: "other_xml", root } : { code: "no_levels" } };
}
