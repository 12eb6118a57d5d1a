/** Presses along published solutions, through the real buttons, beside one press a push. */
import { boardOf } from "../levels/level.ts";
import { loadLibrary } from "../levels/library.ts";
import { publishedSolutions } from "../tests/support/boards.ts";
import { countPresses, pressesOnePushAtATime } from "../tests/support/press_count.ts";

// Where a level has several solutions, the last is taken.
const published = [
  ...new Map(publishedSolutions().map((each) => [`${each.set} ${each.number}`, each])).values(),
];
const shipped = (await loadLibrary()).shipped.flatMap(({ levels }) => levels)
  .map((level) => ({ board: boardOf(level), lurd: level.solution! }));

const SETS = {
  "Microban I": published.filter(({ set }) => set === "microban1"),
  "XSokoban 1": published.filter(({ set, number }) => set === "xsokoban" && number === 1),
  "All of XSokoban": published.filter(({ set }) => set === "xsokoban"),
  "Shipped levels": shipped,
};

const table = [];
for (const [set, solutions] of Object.entries(SETS)) {
  const row = { set, "a push at a time": 0, presses: 0, "levels that take more": 0 };
  for (const { board, lurd } of solutions) {
    const [single, presses] = [pressesOnePushAtATime(board, lurd), await countPresses(board, lurd)];
    row["a push at a time"] += single;
    row.presses += presses;
    if (presses > single) row["levels that take more"]++;
  }
  table.push(row);
}
console.table(table);
