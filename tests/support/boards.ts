/** Seeded boards for property tests, and the public sets with their published solutions. */
import * as fc from "fast-check";
import { boardFrom, parseBoard } from "../../engine/board.ts";
import { sharedPath } from "./needs.ts";

export const SEED = 20261225;

/** Small walled rooms with up to three boxes. Many of them cannot be solved. */
export const smallBoards = fc.record({
  width: fc.integer({ min: 3, max: 6 }),
  height: fc.integer({ min: 3, max: 5 }),
  boxes: fc.integer({ min: 1, max: 3 }),
  walls: fc.integer({ min: 0, max: 4 }),
  picks: fc.noBias(fc.array(fc.nat(999), { minLength: 11, maxLength: 11 })),
}).map(({ width, height, boxes, walls, picks }) => {
  const cells = Array(width * height).fill(" ");
  const put = (glyphs: Record<string, string>) => {
    const free = [...cells.keys()].filter((cell) => cells[cell] in glyphs);
    const cell = free[picks.pop()! % free.length];
    cells[cell] = glyphs[cells[cell]];
  };
  picks = [...picks];
  for (let i = 0; i < walls; i++) put({ " ": "#" });
  for (let i = 0; i < boxes; i++) put({ " ": "." });
  for (let i = 0; i < boxes; i++) put({ " ": "$", ".": "*" });
  put({ " ": "@", ".": "+" });
  const rows = Array.from(
    { length: height },
    (_, y) => `#${cells.slice(y * width, (y + 1) * width).join("")}#`,
  );
  const edge = "#".repeat(width + 2);
  return parseBoard([edge, ...rows, edge].join("\n"));
}).filter((result) => result.ok).map((result) => result.board);

export const moveStrings = fc.string({
  unit: fc.constantFrom(..."lurd"),
  maxLength: 60,
  size: "max",
});

const SET_FILES: Record<string, string> = {
  microban1: "microban-1.txt",
  microban2: "microban-2.txt",
  xsokoban: "xsokoban.xsb",
  mixed: "mixed.xsb",
  boxoban: "boxoban-hard.txt",
};

export function publicSet(name: string) {
  const text = Deno.readTextFileSync(sharedPath(`levels/public/sets/${SET_FILES[name]}`));
  return text.replaceAll("\r", "").match(/(^ *#.*\n?)+/gm)!.map(boardFrom);
}

export function publishedSolutions() {
  const sets = Object.fromEntries(Object.keys(SET_FILES).map((name) => [name, publicSet(name)]));
  const rows = Deno.readTextFileSync(sharedPath("levels/public/solutions.tsv")).trim().split("\n");
  return rows.slice(1).map((row) => {
    const [set, level, , claim, moves, pushes, lurd] = row.split("\t");
    const board = sets[set][Number(level) - 1];
    return { set, number: Number(level), claim, moves: +moves, pushes: +pushes, lurd, board };
  });
}
