/** Reads the text formats: .sok, .xsb and .txt. It loads no library, so shipped packs load fast. */
import { MAX_MOVES } from "../../engine/history.ts";
import { expandRunLength } from "../../engine/run_length.ts";
import { findBoards, MAX_ROWS, readRows } from "./board_lines.ts";
import { type Collection, MAX_RECORDINGS, type Recording } from "./collection.ts";
import { Collector, type LevelDetails } from "./collector.ts";
import type { Format } from "./format.ts";
import { type Lead, takeLeads } from "./layout.ts";
import { respell } from "./letters.ts";
import { cleanLines, oneLine } from "./lines.ts";
import {
  entriesOf,
  type Entry,
  liftCommentBlocks,
  namesSolution,
  notesOf,
  property,
  takeSolutionHeading,
  takeTitle,
} from "./prose.ts";
import { writeSok } from "./write_text.ts";

const LONGEST_HEADING = 60;

/** Whom a `Copyright:` or "by" line names. */
function holderOf(entries: Entry[]): string | undefined {
  return oneLine(property(entries, "copyright", "by")?.replace(/^(?:©|\(c\))/i, ""));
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
  return {
    title,
    author: property(entries, "author") ?? holderOf(entries),
    notes: notesOf(entries, ["collection", "title", "set", "author"]),
  };
}

/** A `*` marks where a saved game stands. One inside a repeated group marks no single place. */
function positionIn(coded: string): Pick<Recording, "position"> {
  const mark = coded.indexOf("*");
  if (mark < 0) return {};
  const played = expandRunLength(coded.slice(0, mark).replaceAll(" ", ""), MAX_MOVES);
  return played.ok ? { position: played.text.length } : {};
}

/** Adds the recordings among `entries`, and returns the text before the first of them. */
function readRecordings(entries: Entry[], recordings: Recording[], collector: Collector): Entry[] {
  const own: Entry[] = [];
  let section = own;
  for (const entry of entries) {
    if (entry.kind !== "moves") {
      section.push(entry);
      continue;
    }
    // Brackets mark reverse play, which starts from the solved position.
    const isReverse = entry.coded.includes("[");
    const coded = isReverse ? "" : entry.coded.replace(/[ *]/g, "");
    const result = /[^lurd\d()]/i.test(coded) ? undefined : collector.expandUpTo(coded, MAX_MOVES);
    if (!result || (!result.ok && result.problem !== "too_long")) {
      const heading = entry.title ?? takeSolutionHeading(section.slice(-1));
      if (heading) collector.leaveOutSolution("unreadable");
      const text = entry.title ? `${entry.title}: ${entry.coded.trim()}` : entry.coded;
      section.push({ kind: "text", text, quoted: true });
      continue;
    }
    const title = entry.title ?? takeTitle(section) ?? takeSolutionHeading(section) ?? "Moves";
    if (!result.ok || recordings.length === MAX_RECORDINGS) {
      collector.leaveOutSolution("over_limit");
    } else if (result.text) {
      const place = namesSolution(title) ? {} : positionIn(entry.coded);
      recordings.push({ title, moves: result.text, ...place });
    } else if (namesSolution(title)) collector.leaveOutSolution("unreadable");
    section = [];
  }
  return own;
}

/** Reads what leads a board and what follows it: its notes, then its recordings. */
function readDetails(lead: Lead, gap: Entry[], collector: Collector): LevelDetails {
  const recordings: Recording[] = [];
  const all = readRecordings(lead.entries, recordings, collector)
    .concat(readRecordings(gap, recordings, collector));
  // A level's copyright line may only repeat the collection's author, or give a year.
  const { author: common } = collector.collection;
  const holder = holderOf(all) ?? "";
  const isOwn = /\p{L}/u.test(holder) && !(common && holder.includes(common));
  return {
    title: property(all, "title") ?? lead.title ?? property(lead.entries, "title") ??
      property(gap, "title"),
    author: property(all, "author") ?? property(lead.entries, "author") ??
      (isOwn ? holder : undefined),
    notes: notesOf(all, ["title", "author"]),
    recordings,
  };
}

function variantOf(entries: Entry[]): string | undefined {
  return property(entries, "game", "variant")?.match(/^[a-z]{1,20}ban\b/i)?.[0];
}

function readLines(lines: string[], comments: Map<number, Entry>, allowance?: number): Collector {
  const boards = findBoards(lines);
  if (boards.length === 0) return new Collector({});

  // Gap n comes before board n, and the last gap ends the file.
  const gaps = [0, ...boards.map((board) => board.to)].map((from, index) =>
    entriesOf(lines, from, boards[index]?.from ?? lines.length, comments)
  );
  const leads = takeLeads(gaps);

  const collector = new Collector(readHeader(gaps[0]), allowance);
  const fileVariant = variantOf(gaps[0]);
  for (const [index, span] of boards.entries()) {
    const [lead, gap, line] = [leads[index], gaps[index + 1], span.from + 1];
    const details = readDetails(lead, gap, collector);
    const name = variantOf(lead.entries) ?? variantOf(gap) ?? fileVariant ?? "Sokoban";
    if (name.toLowerCase() !== "sokoban") {
      collector.reject(details, line, { code: "variant", name });
      continue;
    }
    const height = span.to - span.from;
    if (height > MAX_ROWS) {
      const width = lines.slice(span.from, span.to).reduce(
        (most, row) => Math.max(most, row.length),
        0,
      );
      collector.reject(details, line, { code: "too_large", width, height });
      continue;
    }
    const rows = readRows(lines, span, collector);
    if (typeof rows === "number") collector.reject(details, rows, { code: "bad_run_length" });
    else collector.add(details, line, rows);
  }
  return collector;
}

/** Throws `FileRefused` past a limit. */
export function readSok(text: string, allowance?: number): Collection {
  const lines = cleanLines(text);
  const comments = liftCommentBlocks(lines);
  const { collection } = readLines(lines, comments, allowance);
  const legend = collection.levels.length === 0 && respell(lines, collection.badLevels.length);
  if (!legend) return collection;
  const respelled = readLines(lines, comments, allowance);
  respelled.remark(legend);
  return respelled.collection;
}

export const sok: Format = {
  extensions: ["sok"],
  read: readSok,
  writer: { write: writeSok, keepsSolutions: true, keepsLevelNotes: true },
};
