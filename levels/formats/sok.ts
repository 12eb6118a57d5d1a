/** Reads the project's own .sok files: paragraphs that are a title, a board or a solution. */
import { boardFrom } from "../../engine/board.ts";
import type { Collection } from "./collection.ts";

export function readSok(text: string): Collection {
  const collection: Collection = { levels: [], badLevels: [] };
  let title: string | undefined;
  for (const paragraph of text.trimEnd().split(/\r?\n\r?\n/)) {
    const [first, ...rest] = paragraph.split(/\r?\n/);
    if (first.startsWith("Collection:")) {
      collection.title = first.slice("Collection:".length).trim();
    } else if (/^ *#/.test(first)) {
      collection.levels.push({
        number: collection.levels.length + 1,
        title,
        board: boardFrom(paragraph),
        recordings: [],
      });
    } else if (first.startsWith("Solution")) {
      collection.levels.at(-1)?.recordings.push({ title: first, moves: rest.join("") });
    } else {
      title = first;
    }
  }
  return collection;
}
