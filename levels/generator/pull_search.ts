/**
 * Every position from which a room can be won, found by pulling boxes back from the goals, breadth
 * first. A position's depth is therefore its exact par.
 *
 * A set of squares is two 32-bit words, `top` and `bottom`, of four rows each, so that the player's
 * reach grows in all directions at once.
 */
import type { Position } from "../../engine/board.ts";
import { type Room, SIDE } from "./room.ts";

/** A push of the box on `from` to the next square, `to`. */
export interface BoxStep {
  from: number;
  to: number;
}

const HALF = 32;
const NOT_LEFT_EDGE = ~0x01010101;
const NOT_RIGHT_EDGE = ~0x80808080;
const STEPS = [-1, -SIDE, 1, SIDE];

const topBit = (square: number): number => square < HALF ? 1 << square : 0;
const bottomBit = (square: number): number => square < HALF ? 0 : 1 << square;
const topOf = (squares: readonly number[]): number =>
  squares.reduce((set, s) => set | topBit(s), 0);
const bottomOf = (squares: readonly number[]): number =>
  squares.reduce((set, s) => set | bottomBit(s), 0);
const has = (top: number, bottom: number, square: number): boolean =>
  ((square < HALF ? top : bottom) & 1 << square) !== 0;
const lowest = (top: number, bottom: number): number =>
  top ? 31 - Math.clz32(top & -top) : 63 - Math.clz32(bottom & -bottom);
const spread = (set: number): number =>
  set | set << 1 & NOT_LEFT_EDGE | set >>> 1 & NOT_RIGHT_EDGE | set << SIDE | set >>> SIDE;

/** The fields of a position's record. */
const BOXES_TOP = 0;
const BOXES_BOTTOM = 1;
const REACH_TOP = 2;
const REACH_BOTTOM = 3;
const PUSHES = 4;
/** The fewest box changes among the solutions with the fewest pushes. */
const CHANGES = 5;
/** The boxes with which such a solution can begin. */
const FIRST_TOP = 6;
const FIRST_BOTTOM = 7;
const FIELDS = 8;

/** Owns the tables, which one room after another reuses. Positions are numbered from 0 to `size`. */
export class PullSearch {
  size = 0;
  /** Positions found in all rooms so far: the measure of work that stands in for time. */
  work = 0;
  readonly #limit: number;
  readonly #records: Int32Array;
  /** Open addressing. A slot holds 1 + the value of `work` when its position was found. */
  readonly #slots: Int32Array;
  #workBefore = 0;
  #floorTop = 0;
  #floorBottom = 0;
  #goalsTop = 0;
  #goalsBottom = 0;
  #reachTop = 0;
  #reachBottom = 0;

  constructor(limit: number) {
    // The limit is checked between positions, and one position has fewer than 64 pulls.
    const capacity = limit + SIDE * SIDE;
    this.#limit = limit;
    this.#records = new Int32Array(capacity * FIELDS);
    this.#slots = new Int32Array(1 << 33 - Math.clz32(capacity));
  }

  /** Finds the positions up to `maxPushes` from a win. False if they are more than the limit. */
  explore({ floor, goals }: Room, maxPushes: number): boolean {
    this.size = 0;
    this.#workBefore = this.work;
    this.#floorTop = topOf(floor);
    this.#floorBottom = bottomOf(floor);
    this.#goalsTop = topOf(goals);
    this.#goalsBottom = bottomOf(goals);
    for (const square of floor) {
      if (!goals.includes(square)) this.#visit(this.#goalsTop, this.#goalsBottom, square, 0, 0, 0);
    }
    for (let index = 0; index < this.size && this.pushes(index) < maxPushes; index++) {
      if (this.size > this.#limit) return false;
      this.#pullFrom(index);
    }
    return true;
  }

  pushes(index: number): number {
    return this.#records[index * FIELDS + PUSHES];
  }

  boxChanges(index: number): number {
    return this.#records[index * FIELDS + CHANGES];
  }

  hasBoxOnGoal(index: number): boolean {
    const at = index * FIELDS;
    return (this.#records[at + BOXES_TOP] & this.#goalsTop |
      this.#records[at + BOXES_BOTTOM] & this.#goalsBottom) !== 0;
  }

  boxes(index: number): number[] {
    return this.#squares(index * FIELDS + BOXES_TOP);
  }

  reach(index: number): number[] {
    return this.#squares(index * FIELDS + REACH_TOP);
  }

  /** The position's number, or -1 if the search did not come to it. */
  indexOf({ player, boxes }: Position): number {
    const [top, bottom] = [topOf(boxes), bottomOf(boxes)];
    if (!has(this.#floorTop, this.#floorBottom, player)) return -1;
    this.#flood(top, bottom, player);
    return this.#indexIn(this.#slotOf(top, bottom));
  }

  /** A solution with the fewest pushes and, among those, the fewest box changes. */
  solution(index: number): BoxStep[] {
    const steps: BoxStep[] = [];
    let candidates = this.#squares(index * FIELDS + FIRST_TOP);
    while (this.pushes(index) > 0) {
      const { step, next } = this.#bestPush(index, candidates);
      steps.push(step);
      index = next;
      candidates = this.#squares(index * FIELDS + FIRST_TOP);
      if (candidates.includes(step.to)) candidates = [step.to];
    }
    return steps;
  }

  /** A push of one of `candidates` that wastes neither a push nor a box change. */
  #bestPush(index: number, candidates: number[]): { step: BoxStep; next: number } {
    const boxes = this.boxes(index);
    const reach = this.reach(index);
    for (const from of candidates) {
      for (const delta of STEPS) {
        const to = from + delta;
        if (!inLine(from - delta, delta) || !reach.includes(from - delta)) continue;
        if (boxes.includes(to)) continue;
        const next = this.indexOf({
          player: from,
          boxes: boxes.map((box) => box === from ? to : box),
        });
        if (next < 0 || this.pushes(next) !== this.pushes(index) - 1) continue;
        if (this.#changesAfter(next, to) === this.boxChanges(index)) {
          return { step: { from, to }, next };
        }
      }
    }
    throw new Error("A position that was reached by a pull has no push back");
  }

  /** The box changes from a push that leaves `box` in this position, that push included. */
  #changesAfter(index: number, box: number): number {
    const at = index * FIELDS;
    const goesOn = has(this.#records[at + FIRST_TOP], this.#records[at + FIRST_BOTTOM], box);
    return this.#records[at + CHANGES] + (goesOn ? 0 : 1);
  }

  #pullFrom(index: number): void {
    const at = index * FIELDS;
    const top = this.#records[at + BOXES_TOP];
    const bottom = this.#records[at + BOXES_BOTTOM];
    const reachTop = this.#records[at + REACH_TOP];
    const reachBottom = this.#records[at + REACH_BOTTOM];
    const pushes = this.pushes(index) + 1;
    for (let restTop = top, restBottom = bottom; restTop | restBottom;) {
      const box = lowest(restTop, restBottom);
      restTop ^= topBit(box);
      restBottom ^= bottomBit(box);
      for (let direction = 0; direction < STEPS.length; direction++) {
        const delta = STEPS[direction];
        const to = box + delta;
        if (!inLine(box, delta)) continue;
        if (!has(reachTop, reachBottom, to) || !has(reachTop, reachBottom, to + delta)) continue;
        this.#visit(
          top ^ topBit(box) ^ topBit(to),
          bottom ^ bottomBit(box) ^ bottomBit(to),
          to + delta,
          pushes,
          this.#changesAfter(index, box),
          to,
        );
      }
    }
  }

  #visit(
    top: number,
    bottom: number,
    player: number,
    pushes: number,
    changes: number,
    first: number,
  ): void {
    const records = this.#records;
    this.#flood(top, bottom, player);
    const slot = this.#slotOf(top, bottom);
    let at = this.#indexIn(slot) * FIELDS;
    const isNew = at < 0;
    if (isNew) {
      at = this.size++ * FIELDS;
      this.#slots[slot] = ++this.work;
      records[at + BOXES_TOP] = top;
      records[at + BOXES_BOTTOM] = bottom;
      records[at + REACH_TOP] = this.#reachTop;
      records[at + REACH_BOTTOM] = this.#reachBottom;
      records[at + PUSHES] = pushes;
    } else if (records[at + PUSHES] < pushes || records[at + CHANGES] < changes) return;
    if (isNew || changes < records[at + CHANGES]) {
      records[at + CHANGES] = changes;
      records[at + FIRST_TOP] = records[at + FIRST_BOTTOM] = 0;
    }
    if (pushes === 0) return;
    records[at + FIRST_TOP] |= topBit(first);
    records[at + FIRST_BOTTOM] |= bottomBit(first);
  }

  /** Leaves the player's reach in `#reachTop` and `#reachBottom`. */
  #flood(boxesTop: number, boxesBottom: number, player: number): void {
    const freeTop = this.#floorTop & ~boxesTop;
    const freeBottom = this.#floorBottom & ~boxesBottom;
    let top = topBit(player);
    let bottom = bottomBit(player);
    while (true) {
      const nextTop = (spread(top) | bottom << HALF - SIDE) & freeTop;
      const nextBottom = (spread(bottom) | top >>> HALF - SIDE) & freeBottom;
      if (nextTop === top && nextBottom === bottom) break;
      top = nextTop;
      bottom = nextBottom;
    }
    this.#reachTop = top;
    this.#reachBottom = bottom;
  }

  /** The slot of these boxes with the reach last flooded, or the free slot where they belong. */
  #slotOf(top: number, bottom: number): number {
    const records = this.#records;
    const mask = this.#slots.length - 1;
    const hash = Math.imul(top, 0x9e3779b1) + Math.imul(bottom, 0x85ebca6b) +
      Math.imul(lowest(this.#reachTop, this.#reachBottom), 0x27d4eb2f);
    for (
      let slot = Math.imul(hash ^ hash >>> 15, 0xc2b2ae35) >>> Math.clz32(mask);;
      slot = slot + 1 & mask
    ) {
      const at = this.#indexIn(slot) * FIELDS;
      if (at < 0) return slot;
      if (
        records[at + BOXES_TOP] === top && records[at + BOXES_BOTTOM] === bottom &&
        records[at + REACH_TOP] === this.#reachTop &&
        records[at + REACH_BOTTOM] === this.#reachBottom
      ) return slot;
    }
  }

  /** Slots filled for earlier rooms count as free, which saves clearing the table. */
  #indexIn(slot: number): number {
    return Math.max(this.#slots[slot] - this.#workBefore, 0) - 1;
  }

  #squares(field: number): number[] {
    const squares: number[] = [];
    for (let top = this.#records[field], bottom = this.#records[field + 1]; top | bottom;) {
      const square = lowest(top, bottom);
      top ^= topBit(square);
      bottom ^= bottomBit(square);
      squares.push(square);
    }
    return squares;
  }
}

/** Whether `square` and the two squares after it, `delta` apart, are in one line on the grid. */
function inLine(square: number, delta: number): boolean {
  const last = square + 2 * delta;
  if ((square | last) >>> 0 >= SIDE * SIDE) return false;
  return (square ^ last) < SIDE || delta === SIDE || delta === -SIDE;
}
