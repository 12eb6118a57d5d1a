/** Reads the text formats: .sok, .xsb and .txt. It loads no library, so shipped packs load fast. */
import { findBoards, readRows } from "./board_lines.ts";
import type { Collection, Recording } from "./collection.ts";
import { Collector, type LevelDetails } from "./collector.ts";
import type { Format } from "./format.ts";
import { cleanLines, oneLine } from "./lines.ts";
import { entriesOf, type Entry, liftCommentBlocks, notesOf, property, takeTitle } from "./prose.ts";
import { writeSok } from "./write_text.ts";

const LONGEST_HEADING = 60;
/** "Dull" and "3D" are spelled with moves. */
const LONGEST_WORD_OF_MOVES = 6;

/** What stands before a board and belongs to it. */
interface Lead {
  title?: string;
  entries: Entry[];
}

function isTitleProperty(entry: Entry): boolean {
  return entry.kind === "property" && entry.key === "title";
}

function isAuthorProperty(entry: Entry): boolean {
  return entry.kind === "property" && entry.key === "author";
}

/** A `Key: value` line that could be about one level. */
function isLevelField(entry: Entry): boolean {
  if (entry.kind === "property") return entry.key !== "collection" && entry.key !== "set";
  return entry.kind === "text" && !entry.quoted && /^(?!level\b)[a-z -]{1,20}:/i.test(entry.text);
}

/** Where the last paragraph of `entries` starts. */
function lastParagraph(entries: Entry[]): number {
  return entries.slice(0, -1).findLastIndex((entry) => entry.kind === "blank") + 1;
}

/** A short word of moves that stands where a title would, and follows no solution's heading. */
function takeWordOfMoves(gap: Entry[], isHeader: boolean): string | undefined {
  const index = lastParagraph(gap);
  const [entry, after] = [gap[index], gap[index + 1]];
  if (entry?.kind !== "moves" || entry.title || (after && after.kind !== "blank")) return undefined;
  const before = gap[index - 2];
  const announced = before?.kind === "text" && /solution|moves|save|snapshot/i.test(before.text);
  const mayBeMoves = index === 0 || announced || entry.coded.length > LONGEST_WORD_OF_MOVES;
  if (!isHeader && mayBeMoves) return undefined;
  gap.length = index;
  return entry.coded;
}

/** What a file does at every level, which settles what one level alone would leave in doubt. */
interface Habits {
  /** `Title:` stands before each board. Otherwise it names the board above it. */
  titlesLead: boolean;
  /** A paragraph with `Author:` stands before each board. */
  authorsLead: boolean;
  /** One line stands under each board, and nothing above the first. */
  titlesFollow: boolean;
}

function habitsOf(gaps: Entry[][]): Habits {
  const [header, ...following] = gaps;
  const leads = (isWanted: (entry: Entry) => boolean): boolean =>
    gaps.every((gap, index) =>
      index < following.length
        ? gap.findLastIndex(isWanted) >= lastParagraph(gap)
        : !gap.some(isWanted)
    );
  const isLoneLine = ([first, ...rest]: Entry[]): boolean =>
    first?.kind === "text" && !first.quoted && rest.every((entry) => entry.kind === "blank");
  const isSeveral = following.length > 1;
  return {
    titlesLead: leads(isTitleProperty),
    authorsLead: isSeveral && leads(isAuthorProperty) &&
      following.slice(0, -1).every((gap) => lastParagraph(gap) > 0),
    titlesFollow: isSeveral && following.every(isLoneLine) && takeTitle([...header]) === undefined,
  };
}

/** Removes the next board's lead from the end of the gap before it. */
function takeLead(gap: Entry[], isHeader: boolean, { titlesLead, authorsLead }: Habits): Lead {
  const start = lastParagraph(gap);
  const title = gap.findLastIndex(isTitleProperty);
  const touchesOnlyNextBoard = gap.at(-1)?.kind !== "blank" && (isHeader || start > 0);
  const paragraph = gap.slice(start).filter((entry) => entry.kind !== "blank");
  const isHeading = touchesOnlyNextBoard || authorsLead || (titlesLead && start > 0);
  if (isHeading && paragraph.some(isAuthorProperty)) {
    const [first, ...rest] = paragraph;
    // An author who opens the file, with no title beside the name, made the whole collection.
    const isCredit = paragraph.every(isLevelField) && (!isHeader || title >= start);
    if (isCredit) return { entries: gap.splice(start) };
    if (title < start && first.kind === "text" && !first.quoted && rest.every(isLevelField)) {
      const entries = gap.splice(start + 1);
      return { title: takeTitle(gap), entries };
    }
  }
  if (title >= start && (titlesLead || touchesOnlyNextBoard)) return { entries: gap.splice(title) };
  return { title: takeTitle(gap) ?? takeWordOfMoves(gap, isHeader), entries: [] };
}

function readHeader(entries: Entry[]): Omit<Collection, "levels" | "badLevels"> {
  let title = property(entries, "collection", "title", "set");
  const start = entries.findIndex((entry) => entry.kind !== "blank");
  const [first, second] = [entries[start], entries[start + 1]];
  const isHeading = first?.kind === "text" && !first.quoted && second?.kind !== "text" &&
    first.text.length <= LONGEST_HEADING && !first.text.includes(":");
  if (title === undefined && isHeading) {
    title = oneLine(first.text);
    entries = entries.slice(start + 1);
  }
  const holder = property(entries, "copyright")?.replace(/^(?:©|\(c\))/i, "");
  return {
    title,
    author: property(entries, "author") ?? oneLine(holder),
    notes: notesOf(entries, ["collection", "title", "set", "author"]),
  };
}

/** Reads what follows a board: its notes, then its recordings. */
function readDetails(lead: Lead, gap: Entry[], collector: Collector): LevelDetails {
  const recordings: Recording[] = [];
  const own: Entry[] = [];
  let section = own;
  for (const entry of gap) {
    if (entry.kind !== "moves") {
      section.push(entry);
      continue;
    }
    // Brackets mark reverse play, which starts from the solved position.
    const reverse = entry.coded.includes("[");
    const moves = reverse ? "" : collector.expand(entry.coded.replace(/[ *]/g, ""));
    if (moves === undefined || /[^lurd]/i.test(moves)) {
      section.push({ kind: "text", text: entry.coded, quoted: true });
      continue;
    }
    const title = entry.title ?? takeTitle(section) ?? takeSolutionHeading(section) ?? "Moves";
    if (moves) recordings.push({ title, moves });
    section = [];
  }
  const all = [...lead.entries, ...own];
  return {
    title: property(all, "title") ?? lead.title ?? property(gap, "title"),
    author: property(all, "author"),
    notes: notesOf(all, ["title", "author"]),
    recordings,
  };
}

/** People leave out the blank line that should come before "Solution". */
function takeSolutionHeading(section: Entry[]): string | undefined {
  const last = section.at(-1);
  if (last?.kind !== "text" || last.quoted || !/solution/i.test(last.text)) return undefined;
  section.pop();
  return oneLine(last.text);
}

function variantOf(entries: Entry[]): string | undefined {
  return property(entries, "game", "variant")?.match(/^[a-z]{1,20}ban\b/i)?.[0];
}

/** Throws `FileRefused` past a limit. */
export function readSok(text: string): Collection {
  const lines = cleanLines(text);
  const comments = liftCommentBlocks(lines);
  const boards = findBoards(lines);

  // Gap n comes before board n, and the last gap ends the file.
  const gaps = [0, ...boards.map((board) => board.to)].map((from, index) =>
    entriesOf(lines, from, boards[index]?.from ?? lines.length, comments)
  );
  const habits = habitsOf(gaps);
  const leads = boards.map((_, index): Lead =>
    habits.titlesFollow
      ? { title: takeTitle(gaps[index + 1]), entries: [] }
      : takeLead(gaps[index], index === 0, habits)
  );

  const collector = new Collector(readHeader(gaps[0]));
  const fileVariant = variantOf(gaps[0]);
  for (const [index, span] of boards.entries()) {
    const [lead, gap, line] = [leads[index], gaps[index + 1], span.from + 1];
    const details = readDetails(lead, gap, collector);
    const name = variantOf(lead.entries) ?? variantOf(gap) ?? fileVariant ?? "Sokoban";
    if (name.toLowerCase() !== "sokoban") {
      collector.reject(details, line, { code: "variant", name });
      continue;
    }
    const rows = readRows(lines, span, collector);
    if (typeof rows === "number") collector.reject(details, rows, { code: "bad_run_length" });
    else collector.add(details, line, rows);
  }
  return collector.collection;
}

export const sok: Format = {
  extensions: ["sok"],
  read: readSok,
  writer: { write: writeSok, keepsSolutions: true, keepsLevelNotes: true },
};
