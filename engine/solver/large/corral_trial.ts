/**
 * Corral deadlocks, found by trial. Only the boxes around a patch that the player cannot reach are
 * kept, and any box pushed clear of it vanishes. If even so they cannot all vanish or reach goals,
 * the position is lost.
 */
import { type Floor, NOWHERE } from "../floor.ts";
import { Freeze } from "../freeze.ts";
import type { Layout } from "../layout.ts";
import type { Meter } from "../meter.ts";
import { Reach } from "../reach.ts";
import { lowestIn, type Patches } from "./patches.ts";

/** A trial that takes more positions or boxes than this gives the benefit of the doubt. */
const MAX_POSITIONS = 15;
const MAX_BOXES = 14;
const MAX_REMEMBERED = 200_000;

/** A cell's share of the hash of a set of cells. */
function scatter(cell: number): number {
  const mixed = Math.imul(cell ^ cell << 13, 0x9e3779b1);
  return Math.imul(mixed ^ mixed >>> 15, 0x85ebca6b) >> 2;
}

export class CorralTrial {
  readonly #floor: Floor;
  readonly #live: Uint8Array;
  readonly #meter: Meter;
  readonly #blocked: Uint8Array;
  readonly #reach: Reach;
  readonly #freeze: Freeze;
  /** The corral's floor and fence bear the current mark. */
  readonly #marks: Int32Array;
  #mark = 0;
  /** Both are by hash alone. A collision can cost a solution, but nothing here is a proof. */
  readonly #verdicts = new Map<number, boolean>();
  readonly #seen = new Set<number>();

  constructor(floor: Floor, live: Uint8Array, meter: Meter) {
    this.#floor = floor;
    this.#live = live;
    this.#meter = meter;
    this.#blocked = new Uint8Array(floor.size);
    this.#blocked[NOWHERE] = 1;
    this.#reach = new Reach(floor, this.#blocked);
    this.#freeze = new Freeze(floor, live, this.#blocked);
    this.#marks = new Int32Array(floor.size);
  }

  /** Tries the corral that the box on `moved` helps to fence. `patches` must be surveyed. */
  isDeadlock(layout: Layout, patches: Patches, moved: number): boolean {
    if (patches.count === 1) return false;
    const boxes = this.#fence(layout, patches, moved);
    if (boxes.length < 2 || boxes.length > MAX_BOXES) return false;
    let hash = 0;
    for (const box of boxes) hash ^= scatter(box);
    const key = hash ^ scatter(~patches.corner);
    let lost = this.#verdicts.get(key);
    if (lost === undefined) {
      if (this.#verdicts.size === MAX_REMEMBERED) this.#verdicts.clear();
      this.#seen.clear();
      for (const box of boxes) this.#blocked[box] = 1;
      lost = !this.#opens(boxes, layout.player, hash);
      for (const box of boxes) this.#blocked[box] = 0;
      this.#verdicts.set(key, lost);
    }
    return lost;
  }

  /** Marks the boxes and closed floor that hang together with `moved`, and lists the boxes. */
  #fence({ blocked }: Layout, { label }: Patches, moved: number): number[] {
    const { next } = this.#floor, marks = this.#marks;
    const mark = marks[NOWHERE] = marks[moved] = ++this.#mark;
    const cells = [moved], boxes: number[] = [];
    const touchesCorral = (box: number): boolean =>
      label[next[box * 4]] > 1 || label[next[box * 4 + 1]] > 1 || label[next[box * 4 + 2]] > 1 ||
      label[next[box * 4 + 3]] > 1;
    for (const cell of cells) {
      if (blocked[cell]) boxes.push(cell);
      const fences = cell === moved || !blocked[cell] || touchesCorral(cell);
      if (!fences) continue;
      for (let move = cell * 4; move < cell * 4 + 4; move++) {
        const other = next[move];
        if (marks[other] === mark || label[other] === 1) continue;
        marks[other] = mark;
        cells.push(other);
      }
    }
    this.#meter.work(cells.length * 2);
    return cells.length === boxes.length ? [] : boxes;
  }

  #opens(boxes: number[], player: number, hash: number): boolean {
    const { next, isGoal } = this.#floor, blocked = this.#blocked, reach = this.#reach;
    if (boxes.every((box) => isGoal[box]) || this.#seen.size > MAX_POSITIONS) return true;
    reach.flood(player);
    this.#meter.work(reach.count + 40);
    const key = hash ^ scatter(~lowestIn(reach));
    if (this.#seen.has(key)) return false;
    this.#seen.add(key);

    const pushes: number[] = [], leavers: number[] = [];
    for (const box of boxes) {
      for (let push = box * 4; push < box * 4 + 4; push++) {
        const to = next[push];
        if (blocked[to] || !this.#live[to] || !reach.has(next[push ^ 2])) continue;
        if (this.#marks[to] === this.#mark) pushes.push(push);
        else leavers.push(push);
      }
    }
    for (const push of [...leavers, ...pushes]) {
      const from = push >> 2, to = next[push];
      blocked[from] = 0;
      blocked[to] = 1;
      const frozen = this.#freeze.isDeadlock(to);
      const stays = this.#marks[to] === this.#mark;
      let opens = false;
      if (!frozen) {
        const rest = boxes.filter((box) => box !== from);
        if (stays) rest.push(to);
        else blocked[to] = 0;
        opens = this.#opens(rest, from, hash ^ scatter(from) ^ (stays ? scatter(to) : 0));
      }
      blocked[to] = 0;
      blocked[from] = 1;
      // With a box gone for nothing, no other push can do better.
      if (opens || (!frozen && !stays)) return opens;
    }
    return false;
  }
}
