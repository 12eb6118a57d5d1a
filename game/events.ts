/** What an action brought about, so that no front end has to work it out again. */
import type { Direction, Obstacle } from "../engine/rules.ts";
import type { Notation } from "../engine/typed_moves.ts";
import type { WinEvent } from "./records/wins.ts";

export type PlayEvent =
  | {
    kind:
      | "won"
      | "reset"
      | "nothing_to_undo"
      | "nothing_to_redo"
      | "nothing_to_rewind"
      | "rewound"
      /** Back at a position that can be won. */
      | "went_back"
      | "push_impossible"
      | "send_impossible"
      | "push_controls_on"
      /** The quick search for a hint found nothing, and the long one has begun. */
      | "still_thinking"
      /** The board has changed since the hint was asked for. */
      | "moved_on"
      /** Somebody else moved a shared board first, so nothing was done. */
      | "outdated"
      /** The player's own game had moved on since this board was drawn, so nothing was done. */
      | "played_elsewhere";
  }
  | { kind: "blocked"; direction: Direction; obstacle: Obstacle }
  /** Typed moves stopped at this step, counted from 1. */
  | { kind: "stopped"; step: number; direction: Direction; obstacle: Obstacle }
  | { kind: "notation_assumed"; notation: Notation }
  | { kind: "left_unplayed"; moves: number };

export type GameEvent = PlayEvent | WinEvent;

/** The press was made on an outdated board, and so was not played. */
export function isUnplayed({ kind }: GameEvent): boolean {
  return kind === "outdated" || kind === "played_elsewhere";
}
