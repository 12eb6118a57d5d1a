import { ascii } from "./ascii.ts";
import type { Theme } from "./theme.ts";

export const emoji: Theme = {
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
  fallback: ascii,
};
