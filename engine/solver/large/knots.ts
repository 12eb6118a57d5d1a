/**
 * Deadlocks that are learnt during the search. Take away every box that could be pushed to a goal,
 * again and again, and what remains is a knot. If a small search cannot undo the knot even so, every
 * position that contains it is lost. On a level's mirror, read "pull" for "push".
 */
import type { Position } from "../../board.ts";
import type { Floor } from "../floor.ts";
import { Freeze } from "../freeze.ts";
import type { Layout } from "../layout.ts";
import type { Meter } from "../meter.ts";
import { Reach } from "../reach.ts";
import { lowestIn } from "./patches.ts";
import { canMove, tripsAround } from "./trips.ts";

/** A knot with more boxes, or that takes more positions, gets the benefit of the doubt. */
const MAX_BOXES = 40;
const MAX_POSITIONS = 300;
const MAX_REMEMBERED = 50_000;
const MAX_LEARNT = 2000;

/** Boxes that lose the level while the player is on one of the `outside` cells. */
interface Knot {
  boxes: readonly number[];
  outside: Uint8Array;
}

export class Knots {
  readonly #floor: Floor;
  readonly #live: Uint8Array;
  readonly #meter: Meter;
  readonly #board: ReturnType<typeof tripsAround>;
  readonly #reach: Reach;
  readonly #freeze: Freeze;
  readonly #learnt: Knot[] = [];
  /** Knots that came undone, or were given up on. */
  readonly #harmless = new Set<string>();
  /** The meter's reading at which the study in hand gives up. */
  #until = Infinity;

  constructor(floor: Floor, live: Uint8Array, meter: Meter) {
    this.#floor = floor;
    this.#live = live;
    this.#meter = meter;
    const { walls } = this.#board = tripsAround(floor, meter);
    this.#reach = new Reach(floor, walls);
    this.#freeze = new Freeze(floor, live, walls);
  }

  /** Whether the layout contains a knot that is known to lose. This is cheap. */
  isKnown({ blocked, player }: Layout): boolean {
    this.#meter.work(this.#learnt.length >> 1);
    for (const { boxes, outside } of this.#learnt) {
      let held = 0;
      while (held < boxes.length && blocked[boxes[held]]) held++;
      if (held === boxes.length && outside[player]) return true;
    }
    return false;
  }

  /** Whether this much effort proves that the layout's own knot loses. One that does is learnt. */
  study(layout: Layout, effort = Infinity): boolean {
    this.#until = this.#meter.effort + effort;
    if (this.isKnown(layout)) return true;
    const { player } = layout;
    let boxes = this.#peel({ player, boxes: [...layout.boxes] }).boxes;
    if (boxes.length > MAX_BOXES || !this.#loses({ player, boxes })) return false;
    for (const spare of boxes) {
      if (!boxes.includes(spare)) continue;
      const fewer = this.#peel({ player, boxes: boxes.filter((box) => box !== spare) });
      if (this.#loses(fewer)) boxes = fewer.boxes;
    }
    if (this.#learnt.length === MAX_LEARNT) return true;
    this.#place({ player, boxes });
    const outside = this.#meter.table(Uint8Array, this.#floor.size);
    for (const cell of this.#reach.cells.subarray(0, this.#reach.count)) outside[cell] = 1;
    this.#learnt.push({ boxes, outside });
    return true;
  }

  #loses(knot: Position): boolean {
    const { isGoal } = this.#floor;
    const seen = new Set<string>(), waiting = [knot];
    let first: string | undefined;
    for (let position; (position = waiting.pop());) {
      this.#place(position);
      const key = `${lowestIn(this.#reach)} ${position.boxes}`;
      first ??= key;
      if (seen.has(key)) continue;
      seen.add(key);
      const undone = position.boxes.every((box) => isGoal[box]);
      const tooHard = seen.size > MAX_POSITIONS || this.#meter.effort > this.#until;
      if (undone || tooHard || this.#harmless.has(key)) {
        if (this.#harmless.size === MAX_REMEMBERED) this.#harmless.clear();
        this.#harmless.add(first);
        return false;
      }
      waiting.push(...this.#successors(position));
    }
    return true;
  }

  /** The knots that one push leaves, the smallest last. The position must be placed. */
  #successors({ boxes }: Position): Position[] {
    const { next, way } = this.#floor, { walls } = this.#board, pushing = way === "push";
    const pushed: Position[] = [];
    for (const from of boxes) {
      for (let push = from * 4; push < from * 4 + 4; push++) {
        const to = next[push], player = pushing ? from : next[to * 4 + (push & 3)];
        if (walls[to] || !this.#live[to] || (!pushing && walls[player])) continue;
        if (!this.#reach.has(pushing ? next[push ^ 2] : to)) continue;
        walls[from] = 0;
        walls[to] = 1;
        const frozen = pushing && this.#freeze.isDeadlock(to);
        walls[from] = 1;
        walls[to] = 0;
        if (!frozen) pushed.push({ player, boxes: boxes.map((box) => box === from ? to : box) });
      }
    }
    const knots: Position[] = [];
    for (const position of pushed) {
      const knot = this.#peel(position);
      if (knot.boxes.length === 0) return [knot];
      knots.push(knot);
    }
    return knots.sort((a, b) => b.boxes.length - a.boxes.length);
  }

  /** Taking a box away never makes a position harder, so this cannot make up a deadlock. */
  #peel(position: Position): Position {
    const { walls } = this.#board, { player } = position;
    let { boxes } = position;
    this.#place(position);
    for (let before = Infinity; boxes.length < before;) {
      before = boxes.length;
      boxes = boxes.filter((box) => {
        if (!this.#canLeave(box)) return true;
        walls[box] = 0;
        this.#flood(player);
        return false;
      });
    }
    return { player, boxes: boxes.toSorted((a, b) => a - b) };
  }

  #canLeave(box: number): boolean {
    const { next, goals, way } = this.#floor, { walls, trips } = this.#board;
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      if (this.#reach.has(next[box * 4 + side])) sides |= 1 << side;
    }
    if (!canMove(this.#floor, walls, this.#live, box, sides)) return false;
    walls[box] = 0;
    trips.explore([box], sides, way, this.#live);
    walls[box] = 1;
    return goals.some((goal) => trips.reaches(goal));
  }

  #place({ boxes, player }: Position): void {
    const walls = this.#board.walls.fill(0, 1);
    for (const box of boxes) walls[box] = 1;
    this.#flood(player);
  }

  #flood(player: number): void {
    this.#reach.flood(player);
    this.#meter.work(this.#reach.count + 30 + (this.#floor.size >> 4));
  }
}
