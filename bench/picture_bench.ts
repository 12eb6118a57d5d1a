/** The warm CPU time and the size of each kind of picture, from a usual board to the largest. */
import { cpuUsage } from "node:process";
import { boardPicture, replayGif, winPicture } from "../bot/render/picture/mod.ts";
import { type Board, boardFrom } from "../engine/board.ts";
import { replay } from "../engine/rules.ts";

const RUNS = 9;

function measure(name: string, draw: () => Uint8Array): void {
  const { length } = draw();
  const times = Array.from({ length: RUNS }, () => {
    const before = cpuUsage();
    draw();
    const { user, system } = cpuUsage(before);
    return (user + system) / 1000;
  });
  const median = times.toSorted((a, b) => a - b)[RUNS >> 1];
  console.log(`| ${name} | ${median.toFixed(0)} | ${(length / 1000).toFixed(0)} |`);
}

/** A square hall, and moves that push its box round and round: pushes redraw the most pixels. */
function laps(side: number, moves: number): [Board, string] {
  const row = (start = ""): string => `#${start.padEnd(side - 2)}#`;
  const wall = "#".repeat(side);
  const rows = [wall, row("."), row("@$"), ...Array<string>(side - 4).fill(row()), wall];
  const lap = [["R", "ur"], ["D", "rd"], ["L", "dl"], ["U", "lu"]]
    .map(([push, turn]) => push.repeat(side - 5) + turn).join("");
  return [boardFrom(rows.join("\n")), lap.repeat(Math.ceil(moves / lap.length)).slice(0, moves)];
}

let syllables = 0;

/** Korean syllables that have not been drawn yet, scattered over the font's slices. */
function unseen(length: number): string {
  const next = (): number => 0xac00 + ++syllables * 997 % 11_172;
  return String.fromCodePoint(...Array.from({ length }, next));
}

console.log("| Picture | Median CPU ms | KB |\n| --- | --- | --- |");
for (const side of [12, 20, 50, 200]) {
  const [board, lurd] = laps(side, 150);
  const shown = { board: board.text, position: replay(board, lurd) };
  const size = `${side}x${side}`;
  measure(`Board, ${size}`, () => boardPicture({ ...shown, marked: [0] }));
  const labels = { pushes: "pushes", par: "par" };
  const win = {
    name: "Alice",
    title: "Hall",
    pushes: 120,
    par: 118,
    stars: 2,
    hinted: true,
    labels,
  };
  measure(`Win, ${size}`, () => winPicture({ ...shown, ...win }));
  if (side === 12) {
    measure(
      "Win, a new name of 3 Korean letters",
      () => winPicture({ ...shown, ...win, name: unseen(3) }),
    );
    measure(
      "Win, a new name and title of 40 each",
      () => winPicture({ ...shown, ...win, name: unseen(40), title: unseen(40) }),
    );
  }
  for (const moves of [150, 1280, 100_000]) {
    const [, lurd] = laps(side, moves);
    measure(`Replay, ${size}, ${moves} moves`, () => replayGif({ board: board.text, lurd }));
  }
}
