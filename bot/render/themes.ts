export const THEME_NAMES = ["emoji", "classic", "ascii"] as const;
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
  /** Drawn in a code block, where columns line up and Discord counts no emoji. */
  monospace: boolean;
}

export const THEMES: Record<ThemeName, Theme> = {
  emoji: {
    tiles: {
      wall: "🟦",
      floor: "⬛",
      box: "⭐",
      boxOnGoal: "✅",
      goal: "⭕",
      player: "♀️",
      playerOnGoal: "🚺",
    },
    monospace: false,
  },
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
    monospace: true,
  },
};
