import { ascii } from "./ascii.ts";
import type { Theme } from "./theme.ts";

const CIRCLED = { offGoal: "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", onGoal: "❶❷❸❹❺❻❼❽❾❿⓫⓬⓭⓮⓯⓰⓱⓲⓳⓴" };

export const classic: Theme = {
  tiles: {
    outside: " ",
    wall: "■",
    floor: " ",
    box: "★",
    boxOnGoal: "●",
    goal: "○",
    player: "♀",
    playerOnGoal: "♁",
  },
  numbers: CIRCLED.offGoal.length,
  numbered: (number, onGoal) =>
    CIRCLED[onGoal ? "onGoal" : "offGoal"][number - 1] ?? ascii.numbered(number, onGoal),
  lettered: ascii.lettered,
  monospace: true,
};
