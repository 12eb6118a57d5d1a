/** The letters that some programs write boards in. */
import { MAX_SIDE } from "../../engine/board.ts";
import type { Remark } from "./collection.ts";
import { fitOf, type Legend, legendOf, legendRemark, translated } from "./legend.ts";

/** Where two fit a file equally well, the earlier is taken. */
const LEGENDS = [
  legendOf("#&%BX.", "#@+$*."),
  legendOf("#&%$*.", "#@+$*."),
  legendOf("#@+BX*.", "#@+$**."),
  legendOf("#P+BX*.", "#@+$**."),
  legendOf("#@P+B$*GT.", "#@@+$$*.. "),
  legendOf("#@P+B*XxO.", "#@@+$*... "),
  legendOf("#P*X$O.~", "#@+$*.  "),
  legendOf("#@+oO*.", "#@+$$*."),
  legendOf("#@P+oO*xX.", "#@@+$$*.. "),
  legendOf("WP+B*GTS.", "#@+$*... "),
  legendOf("WP+B*.", "#@+$*."),
  legendOf("X@+*&.", "#@+$*."),
  legendOf("X@+$*.", "#@+$*."),
].map((legend): Legend => ({ ...legend, " ": " ", "-": " ", _: " " }));

/** A legend is judged by this many boards. */
const SAMPLE = 10;

/** The runs of three lines or more that hold a wall and only the legend's symbols. */
function* runsOf(lines: string[], legend: Legend): Generator<{ from: number; rows: string[] }> {
  const wall = Object.keys(legend)[0];
  const isRow = (line = ""): boolean =>
    line.length <= MAX_SIDE && line.includes(wall) &&
    Array.from(line).every((symbol) => symbol in legend);
  let from = 0;
  for (let index = 0; index <= lines.length; index++) {
    if (isRow(lines[index])) continue;
    const height = index - from;
    if (height >= 3 && height <= MAX_SIDE) yield { from, rows: lines.slice(from, index) };
    from = index + 1;
  }
}

/**
 * For a file with no playable board. If a legend makes most of its boards playable, rewrites them
 * in `lines` and says how.
 */
export function respell(lines: string[], badBoards: number): Remark | undefined {
  const fits = LEGENDS.map((legend) =>
    fitOf(legend, runsOf(lines, legend).take(SAMPLE).map(({ rows }) => rows).toArray())
  );
  const best = Math.max(...fits);
  if (best === 0 || best < Math.min(badBoards, SAMPLE) / 2 - 0.1) return undefined;
  const legend = LEGENDS[fits.indexOf(best)];
  const runs = [...runsOf(lines, legend)];
  for (const { from, rows } of runs) {
    for (const [index, row] of rows.entries()) lines[from + index] = translated(row, legend);
  }
  return legendRemark(legend, runs.flatMap(({ rows }) => rows));
}
