/** Writes .slc. The format has no place for solutions or for a level's notes. */
import type { Collection, FileLevel } from "./collection.ts";
import { oneLine } from "./lines.ts";

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Control characters cannot be written in XML at all, so they become spaces. */
function escaped(text: string): string {
  return text.toWellFormed().replace(/(?![\n\t])[\p{Cc}\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (special) => ESCAPES[special]);
}

function copyright(author: string | undefined): string {
  const name = oneLine(author);
  return name ? ` Copyright="${escaped(name)}"` : "";
}

function levelLines({ number, title, author, board }: FileLevel, collection: Collection): string[] {
  const id = escaped(oneLine(title) ?? String(number));
  const credit = author === collection.author ? "" : copyright(author);
  return [
    `    <Level Id="${id}" Width="${board.width}" Height="${board.height}"${credit}>`,
    ...board.text.split("\n").map((row) => `      <L>${row}</L>`),
    "    </Level>",
  ];
}

export function writeSlc(collection: Collection): string {
  const largest = (side: "width" | "height"): number =>
    collection.levels.reduce((most, level) => Math.max(most, level.board[side]), 0);
  const size = `MaxWidth="${largest("width")}" MaxHeight="${largest("height")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<SokobanLevels>",
    `  <Title>${escaped(oneLine(collection.title) ?? "")}</Title>`,
    `  <Description>${escaped(collection.notes ?? "")}</Description>`,
    `  <LevelCollection${copyright(collection.author)} ${size}>`,
    ...collection.levels.flatMap((level) => levelLines(level, collection)),
    "  </LevelCollection>",
    "</SokobanLevels>",
    "",
  ].join("\n");
}
