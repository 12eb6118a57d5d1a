import { ascii } from "./ascii.ts";
import type { Theme } from "./theme.ts";

export const classic: Theme = {
  tiles: {
    wall: "■",
    floor: " ",
    box: "★",
    boxOnGoal: "●",
    goal: "○",
    player: "♀",
    playerOnGoal: "♁",
  },
  marks: ascii.marks,
  monospace: true,
};
