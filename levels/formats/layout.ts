/**
 * Decides which text belongs to which board. One level often leaves that in doubt, so the layout of
 * the whole file settles it. Gap n is the text before board n, and the last gap ends the file.
 */
import { oneLine } from "./lines.ts";
import { BLANK, type Entry, namesSolution, takeSolutionHeading, takeTitle } from "./prose.ts";

/** "Dull" and "3D" are spelled with moves. */
const LONGEST_WORD_OF_MOVES = 6;
const LONGEST_NAME = 60;
const LABEL =
  /^(?:(?:level|puzzle|maze|stage|map|room|screen|niveau|nivel|no|nr)[ .:]{0,2}|第 ?)?#?\d+ ?[.:)关關]?$/i;

/** What belongs to a board, and was taken from the text before it. */
export interface Lead {
  title?: string;
  entries: Entry[];
}

type Text = Extract<Entry, { kind: "text" }>;

function has(...keys: string[]): (entry: Entry) => boolean {
  return (entry) => entry.kind === "property" && keys.includes(entry.key);
}

const isTitle = has("title");
const isAuthor = has("author");
const isCredit = has("author", "copyright", "by");
const isBlank = (entry: Entry): boolean => entry.kind === "blank";
const isMoves = (entry: Entry): boolean => entry.kind === "moves";

function isText(entry: Entry | undefined): entry is Text {
  return entry?.kind === "text" && !entry.quoted;
}

/** A level's number: "12", "Level 12", "#12". */
function isLabel(entry: Entry | undefined): boolean {
  return isText(entry) && LABEL.test(entry.text);
}

/** A `Key: value` line that could be about one level. */
function isField(entry: Entry): boolean {
  if (entry.kind === "property") return !has("collection", "set")(entry);
  return isText(entry) && !isLabel(entry) && /^(?!level\b)[a-z -]{1,20}:/i.test(entry.text);
}

/** A line that could be a title. */
function isFreeText(entry: Entry | undefined): entry is Text {
  return isText(entry) && !isField(entry);
}

/** Short, and no sentence. */
function isName(entry: Entry | undefined): boolean {
  return isFreeText(entry) && entry.text.length <= LONGEST_NAME && !/\w\.$/.test(entry.text);
}

function isQuotedName(entry: Entry | undefined): boolean {
  return isText(entry) && /^['"‘“«「].*['"’”»」]$/.test(entry.text);
}

/** Where the last paragraph of a gap starts. */
function lastParagraph(gap: Entry[]): number {
  return gap.findLastIndex((entry, index) => isBlank(entry) && index < gap.length - 1) + 1;
}

function lastLines(gap: Entry[]): Entry[] {
  return gap.slice(lastParagraph(gap)).filter((entry) => !isBlank(entry));
}

/** Takes the title out of a heading: its first free line, or a number and a name side by side. */
function leadOf(heading: Entry[]): Lead {
  if (heading.some(isTitle)) return { entries: heading };
  const texts = heading.filter((entry, index): entry is Text =>
    isFreeText(entry) && !(namesSolution(entry.text) && heading[index + 1]?.kind === "moves")
  );
  const pair = texts.slice(0, 2);
  const isNamed = pair.filter(isLabel).length === 1 &&
    (pair.some(isQuotedName) || (texts.length === 2 && pair.every((e) => isLabel(e) || isName(e))));
  const used: Entry[] = isNamed ? pair : texts.slice(0, 1);
  return {
    title: oneLine(used.filter(isText).map(({ text }) => text).join(" ")),
    entries: heading.filter((entry) => !used.includes(entry)),
  };
}

/** In a file with a solution before the first board and none after the last, solutions lead. */
function takeLeadingSolutions(gaps: Entry[][]): Entry[][] {
  const [header] = gaps;
  const isAnnounced = (entry: Entry, index: number): boolean =>
    entry.kind === "moves" &&
    (entry.title ?? takeSolutionHeading(header.slice(Math.max(0, index - 1), index))) !== undefined;
  if (gaps.at(-1)?.some(isMoves) || !header.some(isAnnounced)) return [];
  return gaps.map((gap) => {
    const solutions: Entry[] = [];
    for (const entry of gap.splice(0)) {
      const title = entry.kind === "moves" && (entry.title ?? takeSolutionHeading(gap));
      if (title) solutions.push({ ...entry, title });
      else if (entry !== BLANK || gap.at(-1) !== BLANK) gap.push(entry);
    }
    return solutions;
  });
}

/** A line that comes right after every board, such as "END", is no title and hides none. */
function setSeparatorsApart([header, ...following]: Entry[][]): void {
  const [[separator, next] = []] = following;
  if (!isText(separator) || next?.kind === "moves") return;
  const isSeparator = (entry: Entry | undefined): boolean =>
    isText(entry) && entry.text === separator.text;
  const closed = following.filter(([first]) => isSeparator(first));
  const opening = lastLines(header).at(-1);
  if (closed.length < Math.max(2, following.length - 1) || isSeparator(opening)) return;
  for (const gap of closed) {
    gap[0] = { ...separator, quoted: true };
    const endsInTitle = gap !== following.at(-1) && isText(opening) && lastLines(gap).length === 2;
    if (endsInTitle && isFreeText(gap[1])) gap.splice(1, 0, BLANK);
  }
}

/** The one free line in a gap's first paragraph, or the number that opens it. */
function titleBelow(gap: Entry[]): Text | undefined {
  const start = gap[0] === BLANK ? 1 : 0;
  const end = gap.indexOf(BLANK, start);
  const paragraph = gap.slice(start, end < 0 ? undefined : end);
  const texts = paragraph.filter((entry, index): entry is Text =>
    (isFreeText(entry) || (isText(entry) && paragraph.length === 1)) &&
    paragraph[index + 1]?.kind !== "moves"
  );
  if (isLabel(texts[0])) return texts[0];
  const hasTitleAbove = end >= 0 && takeTitle(gap.slice(end)) !== undefined;
  const isAlone = start === 0 && texts.length === 1 && !hasTitleAbove;
  return isAlone && !gap.some(isTitle) ? texts[0] : undefined;
}

/** The leads of a file that puts its titles under its boards, and nothing for any other file. */
function takeTitlesBelow([header, ...following]: Entry[][]): Lead[] | undefined {
  const titles = following.map(titleBelow);
  const isNumbered = isLabel(titles.at(-1)) && titles.filter(isLabel).length > titles.length / 2;
  const opening = lastLines(header);
  const mayBeTitled = takeTitle([...header]) !== undefined;
  const fits = isNumbered
    ? !opening.some(isLabel) && (titles.length > 1 || !mayBeTitled)
    : titles.length > 1 && titles.every(Boolean) && !opening.some(isLabel) &&
      (!mayBeTitled || header.at(-1) === BLANK);
  if (!fits) return undefined;
  return following.map((gap, index) => {
    const title = titles[index];
    if (!title) return { entries: [] };
    const at = gap.indexOf(title);
    const lines = gap.splice(at, isQuotedName(gap[at + 1]) ? 2 : 1).filter(isText);
    return { title: oneLine(lines.map(({ text }) => text).join(" ")), entries: [] };
  });
}

/** What a file does above its boards. */
interface Habits {
  /** `Title:` stands before each board. Otherwise it names the board above it. */
  titlesLead: boolean;
  /** A paragraph with `Author:` stands before each board. */
  authorsLead: boolean;
  /** A credit follows the last board, so others may follow theirs. */
  creditsTrail: boolean;
  /** A credit stands before the first board and a later one, and none follows the last. */
  creditsLead: boolean;
  /** The first board has a name above it, and no credit follows the last. */
  namesLead: boolean;
  /** The first board and most others have their number above them. */
  numbered: boolean;
  /** Every board has two short lines above it, set apart from the board before. */
  twoLines: boolean;
  /** The number of lines in the paragraph above the second board. */
  usualLength: number;
}

function habitsOf(gaps: Entry[][]): Habits {
  const above = gaps.slice(0, -1).map(lastLines);
  const between = gaps.slice(1, -1);
  const end = gaps.at(-1) ?? [];
  const leads = (isWanted: (entry: Entry) => boolean): boolean =>
    above.every((lines) => lines.some(isWanted)) && !end.some(isWanted);
  const areApart = between.length > 0 && between.every((gap) => lastParagraph(gap) > 0);
  const [isCredited, ...othersCredited] = above.map((lines) => lines.some(isCredit));
  const numbered = above.map((lines) => lines.some(isLabel));
  return {
    titlesLead: leads(isTitle),
    authorsLead: areApart && leads(isAuthor),
    creditsTrail: end.some(isCredit),
    creditsLead: isCredited && othersCredited.includes(true) && !end.some(isCredit),
    namesLead: isName(above[0][0]) && !end.some(isCredit),
    numbered: numbered[0] && numbered.filter(Boolean).length > above.length / 2,
    twoLines: areApart && above.every((lines) => lines.length === 2 && lines.every(isName)),
    usualLength: above[1]?.length ?? 0,
  };
}

/** Where a heading starts that is known by the level's number. */
function numberedHeading(gap: Entry[], isHeader: boolean, habits: Habits): number | undefined {
  const start = lastParagraph(gap);
  const isApart = !isHeader && start > 0;
  const at = isApart && isLabel(gap[start]) ? start : gap.findLastIndex(isLabel);
  if (at < start || !(habits.numbered || (isApart && at === start))) return undefined;
  if (gap.at(-1) === BLANK && gap.findLastIndex(isMoves) > at) return undefined;
  const followsName = at > start && !isQuotedName(gap[at + 1]) &&
    (isQuotedName(gap[at - 1]) || (isApart && at === start + 1 && isName(gap[start])));
  return followsName ? at - 1 : at;
}

/** Where a heading starts that is known by its credit. */
function creditedHeading(gap: Entry[], isHeader: boolean, habits: Habits): number | undefined {
  const start = lastParagraph(gap);
  const lines = lastLines(gap);
  const touchesOnlyNextBoard = gap.at(-1) !== BLANK && (isHeader || start > 0);
  const isHeading = touchesOnlyNextBoard || habits.authorsLead ||
    (start > 0 && habits.titlesLead) ||
    (!isHeader && start > 0 && habits.namesLead && isName(lines[0])) ||
    ((isHeader || start > 0) && habits.creditsLead && isName(lines[0]));
  const mayLead = isHeader ? habits.creditsLead : !habits.creditsTrail;
  if (!isHeading || !lines.some(mayLead ? isCredit : isAuthor)) return undefined;

  // An author who opens the file, with no title beside the name, made the whole collection.
  if (lines.every(isField)) return !isHeader || lines.some(isTitle) ? start : undefined;
  if (!lines.some(isTitle) && isFreeText(lines[0]) && lines.slice(1).every(isField)) return start;
  if (!mayLead || lines.some(isMoves) || lines.some(has("collection", "set"))) return undefined;
  return isHeader ? start + Math.max(0, lines.length - habits.usualLength) : start;
}

/** Where the next board's heading starts, if it is more than a lone title line. */
function headingStart(gap: Entry[], isHeader: boolean, habits: Habits): number | undefined {
  const start = lastParagraph(gap);
  if (habits.twoLines) return start;
  const numbered = numberedHeading(gap, isHeader, habits);
  // A number parts the first level's heading from the file's own.
  const endsHeader = isHeader && numbered !== undefined;
  const title = gap.findLastIndex(isTitle);
  const touchesOnlyNextBoard = gap.at(-1) !== BLANK && (isHeader || start > 0);
  const isTitled = title >= start && (habits.titlesLead || (touchesOnlyNextBoard && !endsHeader));
  const credited = endsHeader ? undefined : creditedHeading(gap, isHeader, habits);
  const from = Math.min(numbered ?? Infinity, credited ?? Infinity, isTitled ? title : Infinity);
  if (from === Infinity) return undefined;
  const followsCredit = habits.creditsLead && from > start && isCredit(gap[from - 1]) &&
    !gap.slice(from).some(isCredit);
  return followsCredit ? from - 1 : from;
}

/** A short word of moves that stands where a title would, and follows no solution's heading. */
function takeWordOfMoves(gap: Entry[], isHeader: boolean): string | undefined {
  const index = lastParagraph(gap);
  const [entry, after] = [gap[index], gap[index + 1]];
  if (entry?.kind !== "moves" || entry.title || (after && after !== BLANK)) return undefined;
  const before = gap[index - 2];
  const announced = before?.kind === "text" && /solution|moves|save|snapshot/i.test(before.text);
  const mayBeMoves = index === 0 || announced || entry.coded.length > LONGEST_WORD_OF_MOVES;
  if (!isHeader && mayBeMoves) return undefined;
  gap.length = index;
  return oneLine(entry.coded);
}

function takeLead(gap: Entry[], isHeader: boolean, habits: Habits): Lead {
  const from = headingStart(gap, isHeader, habits);
  if (from !== undefined) return leadOf(gap.splice(from));
  return { title: takeTitle(gap) ?? takeWordOfMoves(gap, isHeader), entries: [] };
}

function takeLeadsAbove(gaps: Entry[][]): Lead[] {
  const habits = habitsOf(gaps);
  const [header, ...following] = gaps;
  const others = following.slice(0, -1).map((gap) => takeLead(gap, false, habits));
  const rest = [...header];
  const first = takeLead(rest, true, habits);

  // Where no other level has a title line, the header's last line is not the first level's.
  // One untitled level is too little to go by, if that line is all the header there is.
  const isTelling = others.length > 1 || (others.length === 1 && !rest.every(isBlank));
  const isOddOneOut = isTelling && first.title !== undefined && !LABEL.test(first.title) &&
    others.every(({ title, entries }) => title === undefined && entries.length === 0) &&
    (following[0].some(isTitle) || !following.some((gap) => gap.some(isTitle)));
  if (isOddOneOut) return [{ entries: [] }, ...others];
  header.length = rest.length;
  return [first, ...others];
}

/** The lead of each board. What the leads hold is removed from `gaps`. */
export function takeLeads(gaps: Entry[][]): Lead[] {
  const solutions = takeLeadingSolutions(gaps);
  setSeparatorsApart(gaps);
  return (takeTitlesBelow(gaps) ?? takeLeadsAbove(gaps)).map(({ title, entries }, index) => ({
    title,
    entries: entries.concat(solutions[index] ?? []),
  }));
}
