import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom, GOAL } from "../../engine/board.ts";
import { liveSquares } from "../../engine/deadlock.ts";
import { DIRECTIONS, isWon, run, stateAt, step } from "../../engine/rules.ts";
import { movesOf, placesFor, tripsOf } from "../../engine/trips.ts";
import { SEED, smallBoards } from "../support/boards.ts";

/** The fewest pushes, then moves, to each live square, by trying every move. */
function byEveryMove(board, box) {
  const cost = ({ pushes, moves }) => pushes * 1000 + moves;
  const [seen, best] = [new Set(), new Map()];
  const waiting = [stateAt(board)];
  while (waiting.length > 0) {
    const state = waiting.sort((a, b) => cost(b) - cost(a)).pop()!;
    const at = state.boxes[box];
    if (seen.has(`${state.player} ${at}`)) continue;
    seen.add(`${state.player} ${at}`);
    if (at !== board.start.boxes[box] && !best.has(at)) best.set(at, cost(state));
    for (const direction of isWon(state) ? [] : DIRECTIONS) {
      const next = { ...stateAt(board, state), moves: state.moves, pushes: state.pushes };
      const outcome = step(board, next, direction);
      const isOwnPush = next.boxes[box] !== at && liveSquares(board)[next.boxes[box]];
      if (outcome === "walk" || isOwnPush) waiting.push(next);
    }
  }
  return best;
}

Deno.test("a trip takes the fewest pushes, then moves, to every square that the box can reach", () => {
  let longest = 0;
  fc.assert(
    fc.property(smallBoards, (board) => {
      const trips = tripsOf(board, stateAt(board), 0).map((trip) => {
        const state = stateAt(board);
        run(board, state, movesOf(board, stateAt(board), 0, trip));
        assert.deepEqual(state.boxes, board.start.boxes.with(0, trip.to));
        longest = Math.max(longest, state.pushes);
        return [trip.to, state.pushes * 1000 + state.moves];
      });
      assert.deepEqual(new Map(trips), byEveryMove(board, 0));
    }),
    { seed: SEED, numRuns: 600 },
  );
  assert.ok(longest >= 5);
});

Deno.test("a box crosses a square twice to get to the far side of where it began", () => {
  const board = boardFrom("########\n####   #\n#.@$   #\n########");
  const state = stateAt(board);
  const trip = tripsOf(board, state, 0).find(({ to }) => to === 2 * board.width + 1);
  assert.equal(trip && movesOf(board, state, 0, trip), "RRurrdLLLL");
});

Deno.test("goals are offered first, farthest first, and then the nearest squares", () => {
  const board = boardFrom("##########\n#@$ . .$ #\n##########");
  const places = placesFor(board, stateAt(board), 0);
  assert.deepEqual(places.map((square) => square % board.width), [6, 4, 3, 5]);
  assert.deepEqual(places.map((square) => board.squares[square] & GOAL), [GOAL, GOAL, 0, 0]);
});

Deno.test("a long trip does not search the whole board again for each push", () => {
  const inside = (row) => `#${row.padEnd(58)}#`;
  const rows = ["", "@$".padEnd(57) + ".", ...Array(56).fill("")].map(inside);
  const board = boardFrom(["#".repeat(60), ...rows, "#".repeat(60)].join("\n"));
  const state = stateAt(board);
  const trip = tripsOf(board, state, 0).find(({ to }) => board.squares[to] & GOAL);
  let looks = 0;
  const squares = new Proxy(board.squares, { get: (all, key) => (looks++, all[key]) });
  assert.equal(movesOf({ ...board, squares }, state, 0, trip), "R".repeat(56));
  assert.ok(looks < board.squares.length, `${looks} looks`);
});
