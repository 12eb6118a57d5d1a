import type { Theme } from "./theme.ts";

const SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz";

export const ascii: Theme = {
  tiles: {
    outside: " ",
    wall: "#",
    floor: " ",
    box: "$",
    boxOnGoal: "*",
    goal: ".",
    player: "@",
    playerOnGoal: "+",
  },
  numbers: 9,
  numbered: (number) => number < 10 ? `${number}` : SMALL_LETTERS[(number - 10) % 26],
  lettered: (letter) => letter,
  monospace: true,
};
