/** What the optimizer gains on the fast mode's answers, a row for each set and figure. */
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { resourceUsage } from "node:process";
import { type Figure, isShorter, optimize } from "../engine/optimizer/mod.ts";
import type { Length } from "../engine/optimizer/figure.ts";
import { verify } from "../engine/rules.ts";
import { solve } from "../engine/solver/mod.ts";
import { publishedSolutions } from "../tests/support/boards.ts";

const SOLVE_MS = 5000;
const OPTIMIZE_MS = 1000;

interface Row {
  figures: Figure[];
  has(published: { set: string; claim: string }): boolean;
}

const ROWS: Record<string, Row> = {
  microban: { figures: ["pushes"], has: ({ claim }) => claim === "push-optimal" },
  xsokoban: { figures: ["pushes", "moves"], has: ({ set }) => set === "xsokoban" },
};

function total(lengths: Length[]): string {
  const sum = (figure: Figure): number => lengths.reduce((all, each) => all + each[figure], 0);
  return `${sum("pushes")} pushes, ${sum("moves")} moves`;
}

function measure(title: string, { figures, has }: Row): void {
  const all = publishedSolutions().filter(has);
  const cases = all.flatMap(({ board, ...published }) => {
    const fast = solve(board, board.start, { mode: "fast", timeMs: SOLVE_MS });
    return fast.status === "solved" ? { board, published, given: verify(board, fast.lurd)! } : [];
  });
  console.log(`${title}: the ${cases.length} of ${all.length} that the fast mode solves`);
  console.log(`  published: ${total(cases.map(({ published }) => published))}`);
  console.log(`  fast mode: ${total(cases.map(({ given }) => given))}`);
  for (const figure of figures) {
    let slowest = 0;
    const found = cases.map(({ board, given }) => {
      const began = performance.now();
      const result = optimize(board, board.start, given.lurd, {
        for: figure,
        timeMs: OPTIMIZE_MS,
      })!;
      slowest = Math.max(slowest, performance.now() - began);
      const replayed = verify(board, result.lurd);
      assert.ok(replayed && !isShorter(given, replayed, figure), board.text);
      return { ...replayed, proved: result.proved };
    });
    console.log(
      `  for ${figure}: ${total(found)}, ${found.filter(({ proved }) => proved).length} proved,`,
      `slowest ${slowest.toFixed(0)} ms,`,
      `peak memory so far ${Math.round(resourceUsage().maxRSS / 1024)} MB`,
    );
  }
}

const titles = Deno.args.length > 0 ? Deno.args : Object.keys(ROWS);
if (!titles.every((title) => Object.hasOwn(ROWS, title))) {
  console.error(`The rows are: ${Object.keys(ROWS).join(", ")}`);
  Deno.exit(2);
}
console.log(`${cpus()[0].model}, Deno ${Deno.version.deno}`);
for (const title of titles) measure(title, ROWS[title]);
