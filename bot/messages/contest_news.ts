import type { WinEvent } from "../../game/mod.ts";
import type { Messages } from "./mod.ts";

/** What a win says about the daily level or a race, in the same words in chat and in the browser. */
export function contestNews(t: Messages, event: WinEvent): string | undefined {
  switch (event.kind) {
    case "daily_missed":
      return t.daily.missed;
    case "race_missed":
      return t.race.missed;
    case "practice":
      return t.daily.practice;
    case "rank":
      return event.rank === undefined ? undefined : t.contest.rank(event.rank);
    case "daily_tip":
      return t.daily.tip;
    default:
      return undefined;
  }
}
