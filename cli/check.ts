/** `sokoban check`: a line for each level of a file, saying whether it can be played. */
import type { BadLevel, FileLevel } from "../levels/formats/collection.ts";
import {
  describeBadLevel,
  failOnBadLevels,
  inFileOrder,
  printRemarks,
  readCollection,
} from "./read_levels.ts";

function asJson(level: FileLevel | BadLevel): string {
  const { number: index, title = null, author = null } = level;
  const verdict = "board" in level
    ? { board: level.board.text }
    : { error: describeBadLevel(level) };
  return JSON.stringify({ index, title, author, ...verdict });
}

function asWords(level: FileLevel | BadLevel): string {
  if (!("board" in level)) return describeBadLevel(level);
  const { width, height, start: { boxes } } = level.board;
  const size = `${width} by ${height}, ${boxes.length} ${boxes.length === 1 ? "box" : "boxes"}`;
  return `Level ${level.number}${level.title ? ` (${level.title})` : ""}: ok, ${size}.`;
}

export async function checkFile(path: string, { json }: { json?: boolean }): Promise<void> {
  const collection = await readCollection(path);
  console.log(inFileOrder(collection).map(json ? asJson : asWords).join("\n"));
  printRemarks(collection);
  failOnBadLevels(collection, "Levels that cannot be played");
}
