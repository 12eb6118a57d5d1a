import { type Board, GOAL } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";

export const THEME_NAMES = ["emoji", "classic", "ascii", "picture"] as const;
export type ThemeName = typeof THEME_NAMES[number];

export type Tile =
  | "wall"
  | "floor"
  | "box"
  | "boxOnGoal"
  | "goal"
  | "player"
  | "playerOnGoal";

export interface Theme {
  tiles: Record<Tile, string>;
  /** What tells boxes apart: each mark as it looks off a goal, and on one. */
  marks: [string, string][];
  /** Drawn in a code block, where columns line up and Discord counts no emoji. */
  monospace: boolean;
  /** Drawn as an image. Its `tiles` serve where one cannot be attached. */
  pictured?: boolean;
}

export const MARKS_PER_PAGE = 4;

/** There is no c, which has the same shape as its capital. */
const LETTER_MARKS: [string, string][] = [["a", "A"], ["b", "B"], ["d", "D"], ["e", "E"]];

const EMOJI: Theme = {
  tiles: {
    wall: "🟦",
    floor: "⬛",
    box: "⭐",
    boxOnGoal: "✅",
    goal: "⭕",
    player: "♀️",
    playerOnGoal: "🚺",
  },
  marks: [["🍎", "❤️"], ["🍌", "💛"], ["🍇", "💜"], ["🥦", "💚"]],
  monospace: false,
};

export const THEMES: Record<ThemeName, Theme> = {
  emoji: EMOJI,
  classic: {
    tiles: {
      wall: "■",
      floor: " ",
      box: "★",
      boxOnGoal: "●",
      goal: "○",
      player: "♀",
      playerOnGoal: "♁",
    },
    marks: LETTER_MARKS,
    monospace: true,
  },
  ascii: {
    tiles: {
      wall: "#",
      floor: " ",
      box: "$",
      boxOnGoal: "*",
      goal: ".",
      player: "@",
      playerOnGoal: "+",
    },
    marks: LETTER_MARKS,
    monospace: true,
  },
  picture: { ...EMOJI, marks: [["1", "1"], ["2", "2"], ["3", "3"], ["4", "4"]], pictured: true },
};

export function markOf(theme: Theme, board: Board, state: State, box: number): string {
  const [offGoal, onGoal] = theme.marks[box % MARKS_PER_PAGE];
  return board.squares[state.boxes[box]] & GOAL ? onGoal : offGoal;
}
