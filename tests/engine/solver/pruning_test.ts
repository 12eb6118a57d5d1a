import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Board, boardFrom, type Position } from "../../../engine/board.ts";
import { DIRECTIONS, replay, stateAt, step } from "../../../engine/rules.ts";
import { Corrals } from "../../../engine/solver/corral.ts";
import { LOST } from "../../../engine/solver/distances.ts";
import { floorOf } from "../../../engine/solver/floor.ts";
import { Freeze } from "../../../engine/solver/freeze.ts";
import { choose, Groups } from "../../../engine/solver/groups.ts";
import { Knowledge } from "../../../engine/solver/knowledge.ts";
import { Layout } from "../../../engine/solver/layout.ts";
import { Meter } from "../../../engine/solver/meter.ts";
import { Reach } from "../../../engine/solver/reach.ts";
import { publishedSolutions, SEED, smallBoards } from "../../support/boards.ts";
import { skipWithoutShared } from "../../support/needs.ts";
import { referenceSolve } from "../../support/reference_search.ts";

const MAX_GROUPS = 2000;

/** Gives the names of the rules that call a position lost, `made` pushes in and `left` to go. */
function judgeOf(board: Board) {
  const floor = floorOf(board, board.start);
  const meter = new Meter({ timeMs: Infinity });
  const { usable, bounds } = new Knowledge(floor, meter);
  const layout = new Layout(floor);
  const reach = new Reach(floor, layout.blocked);
  const freeze = new Freeze(floor, usable, layout.blocked);
  const corrals = new Corrals(floor, usable, layout, reach);
  const cells = usable.filter(Boolean).length;
  const tables = [2, 3, 4]
    .filter((members) => members <= floor.goals.length && choose(cells, members) <= MAX_GROUPS)
    .flatMap((members) =>
      (["push", "pull"] as const).map((way) => new Groups(floor, usable, members, way, meter))
    );

  return (position: Position, made: number, left: number) => {
    const { boxes, player } = floorOf(board, position).start;
    if (boxes.some((cell) => !usable[cell])) return ["dead cell"];
    layout.place(boxes, player);
    reach.flood(player);
    corrals.choose();
    const pushes = boxes.flatMap((cell) => DIRECTIONS.map((_, way) => cell * 4 + way))
      .filter((push) => reach.has(floor.next[push ^ 2]) && !layout.blocked[floor.next[push]])
      .filter((push) => usable[floor.next[push]]);
    const exceeds = (bound: number, truth: number) => bound === LOST || bound > truth;
    const verdicts = {
      freeze: boxes.some((cell) => freeze.isDeadlock(cell)),
      corral: left > 0 && !pushes.some((push) => corrals.allows(push)),
      groups: tables.some((table) => boxes.some((_, box) => !table.allows(layout, box))),
      bound: exceeds(bounds.push.measure(layout), left) ||
        exceeds(bounds.pull.measure(layout), made),
    };
    return Object.entries(verdicts).filter(([, lost]) => lost).map(([rule]) => rule);
  };
}

function assertNeverRejected(board: Board, lurd: string) {
  const judge = judgeOf(board);
  const total = replay(board, lurd).pushes;
  const state = stateAt(board);
  for (const letter of lurd) {
    if (step(board, state, letter) !== "push") continue;
    const rules = judge(state, state.pushes, total - state.pushes);
    assert.deepEqual(rules, [], `${rules} after ${state.pushes} pushes of\n${board.text}`);
  }
}

Deno.test("no rule rejects a position on a published solution", {
  ignore: skipWithoutShared(),
}, () => {
  for (const { board, lurd } of publishedSolutions()) assertNeverRejected(board, lurd);
});

Deno.test("no rule rejects a position on a plain search's solution", async () => {
  for (const board of await fc.sample(smallBoards, { seed: SEED + 3, numRuns: 300 })) {
    const lurd = referenceSolve(board);
    if (lurd) assertNeverRejected(board, lurd);
  }
});

Deno.test("each rule sees the kind of lost position that it is for", () => {
  const lost = {
    "dead cell": ["#####", "#$ .#", "#@  #", "#####"],
    freeze: ["########", "# $$ ..#", "#@     #", "########"],
    bound: ["########", "# $ $ .#", "#      #", "#@  .  #", "#      #", "########"],
    corral: ["########", "# $   .#", "# $   .#", "### @  #", "########"],
    groups: ["#########", "#  $   .#", "#  $   .#", "#### @  #", "#########"],
  };
  for (const [rule, rows] of Object.entries(lost)) {
    const board = boardFrom(rows.join("\n"));
    assert.equal(referenceSolve(board), undefined, rule);
    const rules = judgeOf(board)(board.start, 0, Infinity);
    assert.ok(rules.includes(rule), `${rule}, but only ${rules}`);
  }
});
