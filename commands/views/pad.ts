/** What lies under a board. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { type Button, button } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import type { Marks } from "../../bot/render/marks.ts";

/** The screen of push controls that a press asks for. None is stored: the next press leaves it. */
export type Screen =
  | { kind: "rows"; toolsOpen?: boolean }
  | { kind: "boxes"; page: number }
  | { kind: "places"; box: number; page: number };

export interface Pad {
  rows: Row[];
  /** What the board has to point out for these buttons. */
  marks: Marks;
  /** Says what to choose. */
  prompt?: string;
  /** "Page 2/3" */
  page?: string;
}

/** What a message can hold. */
export const ROW_LENGTH = 5;
export const MOST_ROWS = 5;

/** A dead button, which holds a place. No two in a message may have the same `key`. */
export function spacer(key: number, emoji: string): Button {
  return button(buttonId("spacer", key), { emoji, disabled: true });
}

export function inGroupsOf<T>(size: number, items: T[]): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / size) },
    (_, group) => items.slice(group * size, (group + 1) * size),
  );
}
