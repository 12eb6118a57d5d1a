/**
 * One pass: a search from the start, cheapest positions first, that keeps only so many of each
 * cost. It prefers those that look like the guide's, so it keeps meeting the guide again, and
 * whenever it gets there more cheaply, the rest of the guide makes a better solution.
 */
import type { Floor, Move } from "../solver/floor.ts";
import { Freeze } from "../solver/freeze.ts";
import type { Meter } from "../solver/meter.ts";
import { Agenda, Candidate } from "./agenda.ts";
import type { Figure } from "./figure.ts";
import { Guide } from "./guide.ts";
import { DEAD, type Heights } from "./heights.ts";
import { NO_WALK, Scene } from "./scene.ts";
import { START, Visited } from "./visited.ts";

export interface Pass {
  /** How many positions of each cost are kept. Those of the guide are kept even past it. */
  width: number;
  /** In ranking positions, how many units of the other figure one of the chosen figure is worth. */
  weight: number;
}

/** Ranks are 32-bit numbers. */
const FIRST_RANK = -(2 ** 31);
const LAST_RANK = 2 ** 31 - 1;

export class Beam {
  readonly #guide: Guide;
  readonly #scene: Scene;
  readonly #freeze: Freeze;
  readonly #visited: Visited;
  readonly #agenda: Agenda;
  readonly #child = new Candidate();
  /** The push by which the best solution so far joins the guide, and that solution's length. */
  #joining?: Candidate;
  #pushes = 0;
  #moves = 0;
  #weight = 1;

  constructor(
    readonly floor: Floor,
    readonly heights: Heights,
    readonly figure: Figure,
    readonly meter: Meter,
  ) {
    this.#guide = new Guide(floor, heights, figure, meter);
    this.#scene = new Scene(floor);
    const live = Uint8Array.from(heights.of, (height) => Number(height !== DEAD));
    this.#freeze = new Freeze(floor, live, this.#scene.blocked);
    this.#visited = new Visited(floor, meter);
    this.#agenda = new Agenda(meter);
  }

  /** Returns whether it left no position out, in which case nothing beats what it found. */
  search(lurd: string, { width, weight }: Pass): boolean {
    const guide = this.#guide, visited = this.#visited, agenda = this.#agenda;
    this.#joining = undefined;
    this.#weight = weight;
    guide.follow(lurd);
    this.#pushes = guide.left.pushes[0];
    this.#moves = guide.left.moves[0];
    const lastLayer = guide.left[this.figure][0];
    visited.clear();
    agenda.clear(lastLayer);
    const candidate = new Candidate();
    this.#expand(START, candidate);
    let isComplete = true;
    for (let layer = 1; layer <= lastLayer; layer++) {
      agenda.open(layer);
      for (let room = width; agenda.take(candidate);) {
        if (room <= 0 && candidate.strays > 0) {
          isComplete = false;
          break;
        }
        const position = visited.add(candidate);
        if (position !== undefined && this.#expand(position, candidate)) room--;
      }
    }
    return isComplete;
  }

  /** The pushes of a better solution than the guide, if the last search found one before it ended. */
  found(): Move[] | undefined {
    if (!this.#joining) return undefined;
    const { parent, push, stop } = this.#joining;
    return [...this.#visited.pushesTo(parent), push, ...this.#guide.pushes.slice(stop)];
  }

  /** Offers each push from a position. Returns false if the position is a deadlock. */
  #expand(position: number, reached: Candidate): boolean {
    const scene = this.#scene, child = this.#child;
    const { blocked, boxes, walk } = scene;
    const { next, isGoal } = this.floor;
    const height = this.heights.of;
    this.#visited.load(position, scene);
    this.meter.work(boxes.length * 16);
    if (position !== START && this.#freeze.isDeadlock(next[reached.push])) return false;
    this.meter.expand();
    this.meter.work(scene.flood(this.#visited.player(position)) * 4);
    this.#guide.locate(scene, reached.stop, reached.strays);
    let bound = -this.heights.ofGoals, unplaced = 0;
    for (let box = 0; box < boxes.length; box++) {
      bound += height[boxes[box]];
      unplaced += 1 - isGoal[boxes[box]];
    }
    child.parent = position;
    child.pushes = reached.pushes + 1;
    for (let box = 0; box < boxes.length; box++) {
      const from = boxes[box];
      for (let push = from * 4; push < from * 4 + 4; push++) {
        const to = next[push], steps = walk[next[push ^ 2]];
        if (steps === NO_WALK || blocked[to] !== 0 || height[to] === DEAD) continue;
        child.push = push;
        child.moves = reached.moves + steps + 1;
        this.#offer(bound + height[to] - height[from], unplaced + isGoal[from] - isGoal[to]);
      }
    }
    return true;
  }

  /** Puts the child on the agenda, given the lower bound and the boxes off goals after its push. */
  #offer(bound: number, unplaced: number): void {
    const guide = this.#guide, child = this.#child;
    const from = child.push >> 2, to = this.floor.next[child.push];
    const least = Math.max(bound, unplaced);
    if (!this.#beatsBest(child.pushes + least, child.moves + least)) return;
    if (unplaced === 0) return this.#join(guide.pushes.length);
    const estimate = guide.estimate(from, to, bound);
    const met = guide.stopAfter(from, to);
    if (met !== undefined) this.#join(met);
    child.stop = met ?? guide.stop;
    child.strays = met === undefined ? guide.strays : 0;
    const forPushes = this.figure === "pushes";
    const other = forPushes ? child.moves : child.pushes;
    const rank = child.strays === 0
      ? FIRST_RANK + other
      : Math.min(estimate * this.#weight + other, LAST_RANK);
    this.#agenda.add(forPushes ? child.pushes : child.moves, rank, child);
  }

  /** Takes note if the child's way to a stop, and the guide's from there, is the best so far. */
  #join(stop: number): void {
    const pushes = this.#child.pushes + this.#guide.left.pushes[stop];
    const moves = this.#child.moves + this.#guide.left.moves[stop];
    if (!this.#beatsBest(pushes, moves)) return;
    this.#joining = { ...this.#child, stop };
    this.#pushes = pushes;
    this.#moves = moves;
  }

  #beatsBest(pushes: number, moves: number): boolean {
    const morePushes = pushes - this.#pushes, moreMoves = moves - this.#moves;
    return (this.figure === "pushes" ? morePushes || moreMoves : moreMoves || morePushes) < 0;
  }
}
