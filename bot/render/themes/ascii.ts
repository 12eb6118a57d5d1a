import type { Theme } from "./theme.ts";

export const ascii: Theme = {
  tiles: {
    wall: "#",
    floor: " ",
    box: "$",
    boxOnGoal: "*",
    goal: ".",
    player: "@",
    playerOnGoal: "+",
  },
  // There is no c, which has the same shape as its capital.
  marks: [["a", "A"], ["b", "B"], ["d", "D"], ["e", "E"]],
  monospace: true,
};
