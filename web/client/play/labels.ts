/** The sentences that the playing screen puts together. */
import { bestNews } from "../../../bot/messages/best_lines.ts";
import { contestNews } from "../../../bot/messages/contest_news.ts";
import type { Messages } from "../../../bot/messages/mod.ts";
import type { WinEvent } from "../../../game/mod.ts";
import { dateOf, difficultyOn } from "../../../levels/daily.ts";
import type { Snapshot, WonGame } from "../../protocol.ts";
import { plain } from "../words.ts";
import type { Table } from "./table.ts";

const BY_TOUCH = matchMedia("(pointer: coarse)");

const translated = (names: Record<string, string>, name: string): string | undefined =>
  Object.hasOwn(names, name) ? names[name] : undefined;

export const packName = (t: Messages, title: string): string =>
  translated(t.packNames, title) ?? title;

export function dotted(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A level's name, and a smaller line that says where it is from. */
export function headingOf(t: Messages, snapshot: Snapshot): { title: string; origin: string } {
  const { mode, name, place, difficulty, author } = snapshot;
  if (mode === "daily") {
    const day = Number(name.scope.slice(1));
    const [title, origin] = t.daily.name(dateOf(day), t.choices[difficultyOn(day)]).split(" · ");
    return { title, origin };
  }
  const numbered = place && `${packName(t, place.title)} ${place.number}/${place.size}`;
  const title = difficulty ? t.game.random(t.choices[difficulty]) : snapshot.title;
  return {
    title: title || numbered || t.game.untitled,
    origin: dotted(mode === "race" && t.race.title, title && numbered, author && t.game.by(author)),
  };
}

export interface Advice {
  text: string;
  tone: "plain" | "hint" | "warning";
  offersRewind?: boolean;
}

/** What the player most needs to be told about the position. */
export function adviceOf({ app: { t }, game, words, deadEnd, awaited }: Table): Advice | undefined {
  const { hint, verdict } = game;
  if (awaited === "hint") return { text: words.thinking, tone: "hint" };
  if (deadEnd) return { text: words.deadEnds[deadEnd], tone: "warning", offersRewind: true };
  if (verdict) {
    const offersRewind = verdict.back !== undefined;
    return { text: words.verdicts[verdict.kind], tone: "warning", offersRewind };
  }
  return hint && { text: words.hint(t.game.directions[hint.direction]), tone: "hint" };
}

function deadlineLine({ app: { t, locale }, game }: Table): string | undefined {
  const { mode, deadline } = game.snapshot;
  if (mode !== "race" || deadline === undefined) return undefined;
  const minutes = (deadline - Date.now()) / 60_000;
  const inWords = (whole: number) => new Intl.RelativeTimeFormat(locale).format(whole, "minute");
  const time = new Date(deadline).toLocaleTimeString(locale, { timeStyle: "short" });
  return minutes > 0
    ? t.contest.ends(time, inWords(Math.ceil(minutes)))
    : t.contest.ended(inWords(Math.floor(minutes)));
}

/** The line under the board. */
export function coachingOf(table: Table): Advice {
  const { app: { t }, game: { snapshot, status, state }, words, aim } = table;
  const { lesson, title = "", shared, place } = snapshot;
  if (status === "signed_out") {
    return { text: table.app.shell.refusals.signed_out, tone: "warning" };
  }
  if (aim.chosen !== undefined) {
    const how = aim.cursor === aim.chosen ? words.whereToByKeys : words.whereTo;
    return { text: aim.places.length > 0 ? how : words.nowhere, tone: "plain" };
  }
  if (aim.cursor !== undefined) return { text: words.cursor, tone: "plain" };
  const company = shared?.lastMover ? t.together.lastMove(shared.lastMover) : t.together.anyone;
  const teaching = lesson ? translated(t.lessons, title) ?? lesson : "";
  const usual = shared
    ? company
    : deadlineLine(table) ?? (snapshot.fromFile ? t.game.fromFile : teaching);
  const isFirstSight = place?.pack === "lessons" && place.number === 1 && state.moves === 0;
  const how = words.firstSteps[BY_TOUCH.matches ? "touch" : "keys"];
  return adviceOf(table) ?? { text: isFirstSight ? `${usual} ${how}` : usual, tone: "plain" };
}

function lineFor({ app: { t, locale }, game }: Table, event: WinEvent): string | undefined {
  const { place } = game.snapshot;
  switch (event.kind) {
    case "best":
    case "best_by_moves":
    case "imported":
      return bestNews(t, event);
    case "helped":
      return event.until === undefined ? t.win.helped[event.by] : t.win.markedUntil(
        new Date(event.until).toLocaleDateString(locale, { dateStyle: "long" }),
      );
    case "beat_par":
      return t.win.beatPar(event.by);
    case "beat_move_par":
      return t.win.beatMovePar(event.by);
    case "from_file":
      return event.isKept ? t.win.fromFile : t.win.fromFileNotKept;
    case "pack_finished":
      return place && t.win.finishedPack(packName(t, place.title), place.size);
    case "pack_opened":
      return t.win.openedPack(packName(t, event.title));
    case "streak":
      return dotted(
        t.daily.streak(event.days),
        event.serverDays !== undefined && t.daily.serverStreak(event.serverDays),
      );
    case "daily_missed":
    case "race_missed":
    case "practice":
    case "rank":
    case "daily_tip":
      return contestNews(t, event);
    // These are about the chat's buttons.
    case "likeable":
    case "push_tip":
      return undefined;
  }
}

/** What a win brought. */
export function winLines(table: Table, { events, crew }: WonGame): string[] {
  const credit = crew && `${table.app.t.together.crew(crew.length)}: ${crew.join(", ")}`;
  return [...events.map((event) => lineFor(table, event)), credit]
    .flatMap((line) => line ? plain(line) : []);
}
