import { ascii } from "./ascii.ts";
import type { GraphicTheme } from "./theme.ts";

const KEYCAPS = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
const FROM_CAPITAL_TO_EMOJI = 0x1f1e6 - "A".charCodeAt(0);

export const emoji: GraphicTheme = {
  tiles: {
    // No standard emoji is blank, and floor out there would hide the shape of the room.
    outside: "🟦",
    wall: "🟦",
    floor: "⬛",
    box: "⭐",
    boxOnGoal: "✅",
    goal: "⭕",
    player: "♀️",
    playerOnGoal: "🚺",
  },
  numbers: KEYCAPS.length,
  numbered: (number) => KEYCAPS[number - 1] ?? "📦",
  // Without the zero-width space, two such letters in a row would turn into a flag.
  lettered: (letter) =>
    `${String.fromCodePoint(letter.charCodeAt(0) + FROM_CAPITAL_TO_EMOJI)}\u200b`,
  monospace: false,
  fallback: ascii,
};
