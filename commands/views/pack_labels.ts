/** How the picker, the list of packs and autocomplete describe a pack and its levels. */
import type { Messages } from "../../bot/messages/mod.ts";
import { starLine } from "../../bot/render/text.ts";
import type { LevelSummary, PackSummary } from "../../game/mod.ts";
import { MAX_STARS } from "../../levels/level.ts";

/** How much of it is solved, or what opens it. */
export function progressIn(t: Messages, { size, toSolve, tally }: PackSummary): string {
  if (toSolve > 0) return `🔒 ${t.levels.solve.anywhere(toSolve)}`;
  return t.levels.summary(tally.solved, size, tally.stars);
}

export function addressOf({ place }: Pick<LevelSummary, "place">): string {
  return `${place.pack}/${place.number}`;
}

/** A lock, or the stars earned so far, and a mark if it has an imported solution. */
export function badgeOf({ lock, best, imported }: LevelSummary): string {
  const badge = lock ? "🔒" : starLine(best?.stars ?? 0, MAX_STARS);
  return imported ? `${badge} 📥` : badge;
}

/** "7×5 · 3 boxes", for where no board can be drawn. Counting is quicker than parsing 25 boards. */
export function outlineOf(t: Messages, { level: { text } }: LevelSummary): string {
  const rows = text.split("\n");
  const width = Math.max(...rows.map(({ length }) => length));
  return `${width}×${rows.length} · ${t.levels.boxes(text.replace(/[^$*]+/g, "").length)}`;
}
