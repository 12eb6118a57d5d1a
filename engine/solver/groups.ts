/**
 * Exact deadlock tables for small groups of boxes. A table holds every way that two (or three, or
 * four) boxes and the player can stand, alone on the floor, and still finish. It is filled by
 * playing backwards from the finish. A position is lost if any group of its boxes is missing.
 */
import { type Floor, NOWHERE, type Way } from "./floor.ts";
import { Layout } from "./layout.ts";
import type { Meter } from "./meter.ts";
import { Reach } from "./reach.ts";

export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

export class Groups {
  readonly #members: number;
  readonly #words: number;
  readonly #size: number;
  /** At `place * size + cell`: what a cell adds to its group's number, as its place-th lowest. */
  readonly #terms: Int32Array;
  /** For each group, a bit for each cell from which the player can finish. */
  readonly #finishes: Int32Array;
  readonly #sorted: Uint16Array;

  /** Boxes keep to the `usable` cells. */
  constructor(floor: Floor, usable: Uint8Array, members: number, way: Way, meter: Meter) {
    const size = this.#size = floor.size;
    this.#members = members;
    this.#words = (size + 31) >> 5;
    this.#sorted = new Uint16Array(floor.goals.length);
    this.#terms = new Int32Array(members * size);
    let rank = 0;
    for (let cell = 0; cell < size; cell++) {
      if (!usable[cell]) continue;
      for (let place = 0; place < members; place++) {
        this.#terms[place * size + cell] = choose(rank, place + 1) * this.#words;
      }
      rank++;
    }
    this.#finishes = meter.table(Int32Array, choose(rank, members) * this.#words);
    this.#fill(floor, usable, way, meter);
  }

  /** Whether every group with the box that has just moved can finish. The others are in order. */
  allows({ boxes, player }: Layout, moved: number): boolean {
    const sorted = this.#sorted;
    for (let box = 0; box < boxes.length; box++) sorted[box] = boxes[box];
    return this.#all(
      this.#members - 1,
      boxes.length,
      settle(sorted, moved),
      player >> 5,
      1 << player,
    );
  }

  /** Tries each box below `end` in `place`. `needed` must be in the group, unless it is -1. */
  #all(place: number, end: number, needed: number, at: number, bit: number): boolean {
    const sorted = this.#sorted, terms = this.#terms, finishes = this.#finishes;
    if (place === 0) {
      if (needed >= 0) return (finishes[at + terms[sorted[needed]]] & bit) !== 0;
      for (let box = 0; box < end; box++) {
        if (!(finishes[at + terms[sorted[box]]] & bit)) return false;
      }
      return true;
    }
    for (let box = Math.max(place, needed); box < end; box++) {
      const further = at + terms[place * this.#size + sorted[box]];
      if (!this.#all(place - 1, box, box === needed ? -1 : needed, further, bit)) return false;
    }
    return true;
  }

  #fill(floor: Floor, usable: Uint8Array, way: Way, meter: Meter): void {
    const { next, size } = floor;
    const members = this.#members, finishes = this.#finishes, terms = this.#terms;
    const group = new Uint16Array(members);
    const layout = new Layout(floor, group);
    const { boxes, blocked } = layout;
    const reach = new Reach(floor, blocked);
    // Going layer by layer keeps these short. Each entry is a group's cells, then the player's.
    let waiting: number[] = [];
    let layer: number[] = [];

    const indexOf = (cells: Uint16Array): number => {
      let at = 0;
      for (let place = 0; place < members; place++) at += terms[place * size + cells[place]];
      return at;
    };
    const isKnown = (at: number, player: number): boolean =>
      (finishes[at + (player >> 5)] & (1 << player)) !== 0;
    const offer = (player: number): void => {
      if (isKnown(indexOf(group), player)) return;
      for (let place = 0; place < members; place++) waiting.push(group[place]);
      waiting.push(player);
    };
    const spread = (): void => {
      for (let read = layer.length; read < layer.length || waiting.length > 0;) {
        if (read === layer.length) [layer, waiting, read] = [waiting, [], 0];
        for (let place = 0; place < members; place++) group[place] = layer[read++];
        const player = layer[read++];
        const at = indexOf(group);
        if (isKnown(at, player)) continue;
        layout.place(group, player);
        reach.flood(player);
        meter.work(reach.count + members * 8);
        for (let index = 0; index < reach.count; index++) {
          finishes[at + (reach.cells[index] >> 5)] |= 1 << reach.cells[index];
        }
        for (let box = 0; box < members; box++) {
          for (let move = boxes[box] * 4, end = move + 4; move < end; move++) {
            // The table for pushes is filled by pulling, and the other way round.
            const to = next[move];
            const after = way === "push" ? next[to * 4 + (move & 3)] : boxes[box];
            if (!usable[to] || blocked[to]) continue;
            if (way === "push" ? !reach.has(to) || blocked[after] : !reach.has(next[move ^ 2])) {
              continue;
            }
            for (let place = 0; place < members; place++) group[place] = boxes[place];
            group[box] = to;
            settle(group, box);
            offer(after);
          }
        }
      }
    };

    const targets = (way === "push" ? floor.goals : floor.start.boxes).filter((cell) =>
      usable[cell]
    );
    for (const finish of subsets(targets, members)) {
      meter.work(members * 8);
      group.set(finish);
      if (way === "pull") offer(floor.start.player);
      else {
        for (const cell of finish) {
          for (const beside of next.subarray(cell * 4, cell * 4 + 4)) {
            if (beside !== NOWHERE && !finish.includes(beside)) offer(beside);
          }
        }
      }
      spread();
    }
  }
}

/** Moves the one cell that is out of order to its place, and returns that place. */
function settle(cells: Uint16Array, at: number): number {
  const cell = cells[at];
  for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
  for (; at + 1 < cells.length && cells[at + 1] < cell; at++) cells[at] = cells[at + 1];
  cells[at] = cell;
  return at;
}

function* subsets(
  items: readonly number[],
  count: number,
  end = items.length,
): Generator<number[]> {
  if (count === 0) return yield [];
  for (let last = count - 1; last < end; last++) {
    for (const rest of subsets(items, count - 1, last)) yield [...rest, items[last]];
  }
}
