/** Boxes frozen on goals are walls. Around them, each other box still needs a goal of its own. */
import { type Floor, otherWay } from "../floor.ts";
import type { Layout } from "../layout.ts";
import type { Meter } from "../meter.ts";
import { ANY_SIDE, canMove, tripsAround } from "./trips.ts";

/** Goals are bits of one word. With more of them free, the test is skipped. */
const MAX_GOALS = 32;
/** The remembered tables are dropped when they hold this many cells. */
const MAX_REMEMBERED = 1_000_000;

export class GoalSupply {
  readonly #floor: Floor;
  readonly #live: Uint8Array;
  readonly #board: ReturnType<typeof tripsAround>;
  /** For each set of frozen boxes: for each cell, the free goals that a box there can reach. */
  readonly #tables = new Map<string, Int32Array>();
  /** The cell of the box that has each goal. */
  readonly #owners = new Int32Array(MAX_GOALS);
  #asked = 0;

  constructor(floor: Floor, live: Uint8Array, meter: Meter) {
    this.#floor = floor;
    this.#live = live;
    this.#board = tripsAround(floor, meter);
  }

  isDeadlock({ boxes, blocked }: Layout): boolean {
    const frozen = this.#freeze(blocked);
    if (boxes.length - frozen.length > MAX_GOALS) return false;
    const table = this.#tableFor(frozen.join());
    this.#owners.fill(0);
    for (let box = 0; box < boxes.length; box++) {
      this.#asked = 0;
      if (!this.#board.walls[boxes[box]] && !this.#assign(boxes[box], table)) return true;
    }
    return false;
  }

  /** Makes walls of all boxes on goals, then frees those that could move until none can. */
  #freeze(blocked: Uint8Array): number[] {
    const { goals } = this.#floor, { walls } = this.#board, live = this.#live;
    for (const goal of goals) walls[goal] = blocked[goal];
    for (let freed = true; freed;) {
      freed = false;
      for (const goal of goals) {
        if (!walls[goal] || !canMove(this.#floor, walls, live, goal, ANY_SIDE)) continue;
        walls[goal] = 0;
        freed = true;
      }
    }
    return goals.filter((goal) => walls[goal]);
  }

  #tableFor(key: string): Int32Array {
    const known = this.#tables.get(key);
    if (known) return known;
    const { size, goals } = this.#floor, { walls, trips } = this.#board;
    if (this.#tables.size * (size + 100) > MAX_REMEMBERED) this.#tables.clear();
    const table = new Int32Array(size);
    goals.filter((goal) => !walls[goal]).forEach((goal, bit) => {
      table[goal] |= 1 << bit;
      trips.explore([goal], ANY_SIDE, otherWay(this.#floor.way));
      for (let index = 0; index < trips.count; index++) {
        table[trips.stances[index] >> 2] |= 1 << bit;
      }
    });
    this.#tables.set(key, table);
    return table;
  }

  /** Finds the box a goal, sending other boxes to new ones if it must. */
  #assign(box: number, table: Int32Array): boolean {
    for (let rest = table[box]; rest !== 0; rest &= rest - 1) {
      const goal = 31 - Math.clz32(rest & -rest);
      if (this.#owners[goal]) continue;
      this.#owners[goal] = box;
      return true;
    }
    for (let rest = table[box] & ~this.#asked; rest !== 0; rest &= ~this.#asked) {
      const goal = 31 - Math.clz32(rest);
      this.#asked |= 1 << goal;
      if (!this.#assign(this.#owners[goal], table)) continue;
      this.#owners[goal] = box;
      return true;
    }
    return false;
  }
}
