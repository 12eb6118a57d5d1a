/** The parts of the playing screen that need no browser. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom, INSIDE } from "../../engine/board.ts";
import { findDeadlock, lostBoxes } from "../../engine/deadlock.ts";
import { addPress, EMPTY_HISTORY, undo } from "../../engine/history.ts";
import { replay, run, stateAt } from "../../engine/rules.ts";
import { gridOf } from "../../web/client/board/grid.ts";
import { Aim } from "../../web/client/play/aim.ts";
import { Camera } from "../../web/client/play/camera.ts";
import { Motion, PLAYER } from "../../web/client/play/motion.ts";
import { Timeline } from "../../web/client/play/timeline.ts";
import { SEED } from "../support/boards.ts";

const board = boardFrom(
  ["#######", "#     #", "#.$@$ #", "#   . #", "#     #", "#######"].join("\n"),
);
const at = (column, row) => row * board.width + column;

/** As much of any string as can be played. */
const games = fc.string({ unit: fc.constantFrom(..."lurd"), maxLength: 30 }).map((letters) => {
  const state = stateAt(board);
  return [...letters].map((letter) => run(board, state, letter).lurd).join("");
});

Deno.test("from any game to any other, pieces set off from where they were and end where they are", () => {
  const manners = fc.constantFrom("walk", "glide");
  fc.assert(
    fc.property(games, games, manners, (first, second, manner) => {
      const motion = new Motion(board);
      motion.follow(first, "jump", 0);
      motion.follow(second, manner, 0);
      const before = replay(board, first);
      const now = [motion.state.player, ...motion.state.boxes];
      [before.player, ...before.boxes].forEach((square, index) => {
        const shown = motion.travellers(0).get(index - 1) ?? motion.pointOf(now[index]);
        assert.deepEqual(shown, motion.pointOf(square));
      });
      assert.deepEqual(motion.state, replay(board, second));
      motion.advance(1101);
      assert.equal(motion.isMoving, false);
    }),
    { seed: SEED },
  );
});

Deno.test("a move shows at once, in the middle of a step or of a long walk", () => {
  for (const under of ["u", "urrdddllll"]) {
    const motion = new Motion(board);
    motion.follow(under, "walk", 0);
    const { column } = motion.pointOf(motion.state.player);
    motion.follow(`${under}r`, "walk", 30);
    const shown = motion.travellers(46).get(PLAYER).column;
    assert.ok(shown > column && shown < column + 1, under);
  }
});

Deno.test("each step gives its cue once, when it begins", () => {
  const motion = new Motion(board);
  motion.follow("LrR", "walk", 0);
  const kinds = (now) => motion.advance(now).map(({ kind }) => kind);
  assert.deepEqual([kinds(0), kinds(1), kinds(1000)], [["placed"], [], ["walk", "push"]]);
});

Deno.test("the camera zooms about the pointer, and never loses the board", () => {
  const camera = new Camera({ width: 50, height: 50 });
  camera.resize({ width: 800, height: 1000 }, 2);
  const columnAt = (x) => (x - camera.view.x) / camera.view.tile;
  const before = columnAt(100);
  camera.zoom(1.5, { x: 100, y: 100 });
  assert.equal(camera.view.tile, 96);
  assert.ok(Math.abs(columnAt(100) - before) < 0.02);
  camera.pan(1e6, -1e6);
  assert.deepEqual(camera.view, { tile: 96, x: 0, y: 1000 - 50 * 96 });
  camera.zoom(0.001);
  assert.deepEqual(camera.view, { tile: 16, x: 0, y: 100 });
});

Deno.test("the cursor stays on the board, and goes round the boxes and their places", () => {
  const aim = new Aim({ board, state: stateAt(board) });
  for (const direction of "lllllluuuu") aim.moveCursor(direction);
  assert.equal(aim.cursor, 0);
  assert.equal(aim.point(0), "no_way");
  const chosen = [1, 1, 1, -1].map((by) => (aim.nextBox(by), aim.chosen));
  assert.deepEqual(chosen, [at(2, 2), at(4, 2), at(2, 2), at(4, 2)]);
  for (const goal of [at(1, 2), at(4, 3)]) {
    aim.nextPlace(1);
    assert.deepEqual(aim.point(aim.cursor), { kind: "send", box: 1, to: goal });
  }
  assert.equal(aim.point(at(5, 4)), "let_go");
  assert.deepEqual(aim.point(at(3, 4)), { kind: "moves", lurd: "dd" });
});

Deno.test("a timeline holds what was undone, and offers no playing on from a win", () => {
  const history = undo(addPress(addPress(EMPTY_HISTORY, "l"), "urrd"));
  const timeline = Timeline.ofGame(board, history, 1);
  assert.deepEqual([timeline.at, timeline.pushes, timeline.canPlayOn], [1, 2, true]);
  assert.deepEqual(timeline.presses(false), [{ kind: "seek", moves: 1 }]);
  assert.deepEqual(timeline.presses(true), [{ kind: "reset" }, { kind: "moves", lurd: "L" }]);
  timeline.go(99);
  assert.deepEqual([timeline.moves, timeline.canPlayOn], ["LurrD", false]);
});

Deno.test("boxes are marked as lost exactly when the position is a deadlock", () => {
  assert.deepEqual(lostBoxes(board, replay(board, "R")), [at(5, 2)]);
  fc.assert(
    fc.property(games, (moves) => {
      const state = replay(board, moves);
      assert.equal(lostBoxes(board, state).length > 0, findDeadlock(board, state) !== undefined);
    }),
    { seed: SEED },
  );
});

Deno.test("a grid that cannot be played is still drawn, with floor only where walls enclose it", () => {
  const floor = (xsb) =>
    [...gridOf(xsb).squares.entries()].flatMap(([at, flags]) => flags & INSIDE ? at : []);
  assert.deepEqual(floor(" ###\n # #\n ###"), [6]);
  assert.deepEqual(floor(" ###\n # \n ###"), []);
  assert.deepEqual(gridOf("@@\n$").players, [0, 1]);
  assert.deepEqual(floor(""), []);
});

Deno.test("the screen's words are translated, and keep what is put into them", async () => {
  const lines = (value, path = "") =>
    typeof value === "object"
      ? Object.entries(value).flatMap(([key, each]) => lines(each, `${path}.${key}`))
      : [[path, typeof value === "function" ? value("71", "83") : value]];
  const numbers = (text) => text.match(/71|83/g)?.sort();
  for (const part of ["shell", "play"]) {
    const load = async (locale) =>
      new Map(lines((await import(`../../bot/messages/web/${part}/${locale}.ts`)).words));
    const english = await load("en");
    english.delete(".language");
    for (const locale of ["ko", "zh-CN", "zh-TW"]) {
      const translated = await load(locale);
      for (const [path, text] of english) {
        assert.match(translated.get(path), /\p{Script=Hangul}|\p{Script=Han}/u, locale + path);
        assert.deepEqual(numbers(translated.get(path)), numbers(text), locale + path);
      }
    }
  }
});
