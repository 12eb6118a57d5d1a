/** The work of a search worker. Boards arrive as text, which is small to send. */
import { expose } from "comlink";
import { type Advice, advise } from "../../engine/advice.ts";
import { boardFrom } from "../../engine/board.ts";
import type { Route } from "../../engine/route.ts";

const searches = {
  advise: (board: string, moves: string, known: Route[], timeMs: number): Advice =>
    advise(boardFrom(board), moves, known, timeMs),
};

export type Searches = typeof searches;

expose(searches);
