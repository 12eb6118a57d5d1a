/**
 * Format 1 had no size limit on PostgreSQL, and two things in it had none of their own: the boxes
 * in a hint's plan, and the title of a pack in SOKOBAN_PACKS, which a game or a race copies.
 */
import { z } from "zod";
import { clip } from "../render/text.ts";
import type { Saved } from "./backup_format.ts";
import { sizeFault, valueFits } from "./size_limits.ts";
import type { Key } from "./store.ts";

/** As long as the title of an imported pack. */
const TITLE_LENGTH = 100;

/** Loose, so that the rest of the record and its format stay as they are. */
const titledSchema = z.looseObject({
  data: z.looseObject({ place: z.looseObject({ title: z.string() }) }),
});

/** Shortens the pack's title in a record that is too large. Any other record is left as it is. */
export function withTitleFitted(value: string): string {
  const record = !valueFits(value) && titledSchema.safeParse(JSON.parse(value)).data;
  if (!record) return value;
  record.data.place.title = clip(record.data.place.title, TITLE_LENGTH);
  return JSON.stringify(record);
}

function isPlan(key: Key): boolean {
  return (key[0] === "together" || key[2] === "game") && key.at(-1) === "plan";
}

export interface Fitted {
  outcome: "whole" | "title_cut" | "plan_dropped";
  record?: Saved;
}

/** A backup's record as every store takes it. A plan only saves a search, so it can be dropped. */
export function fitted(saved: Saved): Fitted {
  if (!sizeFault(saved)) return { outcome: "whole", record: saved };
  if (isPlan(saved.key)) return { outcome: "plan_dropped" };
  const record = { key: saved.key, value: withTitleFitted(saved.value) };
  const fault = sizeFault(record);
  if (fault) throw new RangeError(fault);
  return { outcome: "title_cut", record };
}
