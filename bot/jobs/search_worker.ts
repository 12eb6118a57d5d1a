/** The work of a search worker. Boards travel as text, which is small to send. */
import { expose } from "comlink";
import { type Advice, advise, searchedWayBack, solveWell } from "../../engine/advice.ts";
import { boardFrom } from "../../engine/board.ts";
import { FIGURES } from "../../engine/optimizer/figure.ts";
import type { Route } from "../../engine/route.ts";
import { type Solution, verify } from "../../engine/rules.ts";
import type { WayBack } from "../../engine/way_back.ts";
import type { Difficulty } from "../../levels/generator/mod.ts";
import type { ImportResult } from "../../levels/imported.ts";
import { type Level, toLevel } from "../../levels/level.ts";
import { giveWay } from "./give_way.ts";

/** What one search's tables may take. The pool gives it in this module's address. */
const memoryBytes = Number(new URL(import.meta.url).searchParams.get("tablesMb")) * 1e6;

const searches = {
  advise: (board: string, moves: string, known: Route[], timeMs: number): Advice =>
    advise(boardFrom(board), moves, known, timeMs, memoryBytes),

  wayBack: (board: string, moves: string, timeMs: number): WayBack | undefined =>
    searchedWayBack(boardFrom(board), moves, timeMs, memoryBytes),

  /** The level with a par and a solution, or as it was if time runs out. Nothing if it has none. */
  findPar(level: Level, timeMs: number): Level | undefined {
    const board = boardFrom(level.text);
    const result = solveWell(board, board.start, timeMs, memoryBytes, level.solution);
    if (result.status === "unsolvable") return undefined;
    const solution = result.status === "solved" && verify(board, result.lurd);
    if (!solution || (level.par && level.par.pushes < solution.pushes)) return level;
    return {
      ...level,
      par: { pushes: solution.pushes, proved: result.proved },
      solution: solution.lurd,
    };
  },

  // These load their code when first used, so that a worker starts quickly for a hint.
  /** Searches for `timeMs` for each figure. */
  async shorten(text: string, lurd: string, timeMs: number): Promise<Solution[]> {
    const { optimize } = await import("../../engine/optimizer/mod.ts");
    const board = boardFrom(text);
    return FIGURES.flatMap((figure) =>
      optimize(board, board.start, lurd, { for: figure, timeMs, memoryBytes }) ?? []
    );
  },

  async generate(difficulty: Difficulty, seed: number): Promise<Level> {
    const { generateShaped } = await import("../../levels/generator/mod.ts");
    return toLevel(generateShaped(difficulty, seed), true);
  },

  async importFile(name: string, bytes: Uint8Array): Promise<ImportResult> {
    return (await import("../../levels/imported.ts")).importFile(name, bytes);
  },
};

export type Searches = typeof searches;

giveWay();
expose(searches);
