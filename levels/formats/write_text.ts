/** Writes .sok and .xsb. Text that a reader could take for something else is marked as text. */
import { mayBeRow } from "./board_lines.ts";
import type { Collection, FileLevel, Recording } from "./collection.ts";
import { oneLine } from "./lines.ts";
import { entryOf } from "./prose.ts";

const MOVES_PER_LINE = /.{1,70}/g;

/** Whether the line, standing alone, is read back as the same plain text. */
function isPlain(line: string): boolean {
  const opensAsWords = /^[\p{L}\p{N}"']/u.test(line) && !/^comment/i.test(line);
  const couldBeRow = /^[-#@+$*.pPbB_ \t\d()|`]+$/.test(line) && !/^\d+$/.test(line);
  return opensAsWords && !couldBeRow && !mayBeRow(line) && entryOf(line).kind === "text";
}

function propertyLines(key: string, value: string | undefined): string[] {
  const line = oneLine(value);
  return line ? [`${key}: ${line}`] : [];
}

function noteLines(notes: string | undefined): string[] {
  if (!notes?.trim()) return [];
  const lines = notes.trim().split(/\r\n?|\n/)
    .map((line) => line.replace(/(?!\t)\p{Cc}/gu, " ").trimEnd())
    .map((line) => line === "" || isPlain(line) ? line : `; ${line}`);
  return ["Comment:", ...lines, "Comment-End:"];
}

function recordingLines({ title, moves, position }: Recording): string[] {
  if (moves === "") return [];
  const line = oneLine(title) ?? "Moves";
  const marked = position === undefined
    ? moves
    : `${moves.slice(0, position)}*${moves.slice(position)}`;
  return [isPlain(line) ? line : `Moves (${line})`, ...marked.match(MOVES_PER_LINE) ?? []];
}

/** A level's title, and its board with what is said of it. */
function levelParagraphs(level: FileLevel, collection: Collection, titleMark: string): string[][] {
  const title = oneLine(level.title);
  // A line above the first board, where no other level has one, would be read as the file's own.
  const [first, second] = collection.levels;
  const isAlone = level === first && second !== undefined &&
    !collection.levels.some((other) => other !== first && isPlain(oneLine(other.title) ?? ""));
  const hasTitleLine = title !== undefined && isPlain(title) && !isAlone;
  return [hasTitleLine ? [titleMark + title] : [], [
    ...level.board.text.split("\n").map((row) => row || "-"),
    ...propertyLines("Title", hasTitleLine ? undefined : title),
    ...propertyLines("Author", level.author === collection.author ? undefined : level.author),
    ...noteLines(level.notes),
  ]];
}

function file(collection: Collection, paragraphs: string[][]): string {
  const header = [
    ...propertyLines("Collection", collection.title),
    ...propertyLines("Author", collection.author),
    ...noteLines(collection.notes),
  ];
  return [header, ...paragraphs].filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join("\n")}\n`).join("\n");
}

export function writeSok(collection: Collection): string {
  const paragraphs = collection.levels.flatMap((level) => [
    ...levelParagraphs(level, collection, ""),
    ...level.recordings.map(recordingLines),
  ]);
  return file(collection, paragraphs);
}

/** The form that the oldest programs read: `; title` lines, and no solutions. */
export function writeXsb(collection: Collection): string {
  const paragraphs = collection.levels.flatMap((level) => levelParagraphs(level, collection, "; "));
  return file(collection, paragraphs);
}
