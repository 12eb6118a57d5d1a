/**
 * One pass: a search from the start, cheapest positions first, that keeps only so many of each
 * cost. It prefers those that look like the guide, so it keeps meeting the guide again.
 */
import { type Floor, type Move } from "../solver/floor.ts";
import { Freeze } from "../solver/freeze.ts";
import type { Meter } from "../solver/meter.ts";
import { Agenda, type Candidate } from "./agenda.ts";
import type { Figure } from "./figure.ts";
import type { Guide } from "./guide.ts";
import { DEAD, type Heights } from "./heights.ts";
import { NO_WALK, Scene } from "./scene.ts";
import { START, Visited } from "./visited.ts";

const ON_GUIDE = -1;

function blank(): Candidate {
  return { parent: 0, push: 0, pushes: 0, moves: 0, stop: 0, strays: 0, rank: 0 };
}

export class Beam {
  readonly #scene: Scene;
  readonly #freeze: Freeze;
  readonly #visited: Visited;
  readonly #agenda: Agenda;
  readonly #child = blank();
  /** The push by which the best solution so far joins the guide, and that solution's length. */
  #joining?: Candidate;
  #pushes = 0;
  #moves = 0;

  constructor(
    readonly floor: Floor,
    readonly heights: Heights,
    readonly figure: Figure,
    readonly meter: Meter,
  ) {
    this.#scene = new Scene(floor);
    const live = Uint8Array.from(heights.of, (height) => Number(height !== DEAD));
    this.#freeze = new Freeze(floor, live, this.#scene.blocked);
    this.#visited = new Visited(floor, meter);
    this.#agenda = new Agenda(meter);
  }

  /** Keeps `width` positions of each cost. Returns whether that left none out. */
  search(guide: Guide, width: number): boolean {
    const visited = this.#visited, agenda = this.#agenda;
    const last = guide.left[this.figure][0];
    this.#joining = undefined;
    this.#pushes = guide.left.pushes[0];
    this.#moves = guide.left.moves[0];
    visited.clear();
    agenda.clear(last);
    const candidate = blank();
    this.#expand(guide, START, candidate);
    let isComplete = true;
    for (let layer = 1; layer <= last; layer++) {
      agenda.open(layer);
      let room = width;
      while (agenda.take(candidate)) {
        if (room <= 0 && candidate.strays > 0) {
          isComplete = false;
          break;
        }
        const position = visited.add(candidate.parent, candidate.push);
        if (position !== undefined && this.#expand(guide, position, candidate)) room--;
      }
    }
    return isComplete;
  }

  /** The pushes of a better solution than the guide, if the search has found one so far. */
  found(guide: Guide): Move[] | undefined {
    if (!this.#joining) return undefined;
    const { parent, push, stop } = this.#joining;
    return [...this.#visited.pushesTo(parent), push, ...guide.pushes.slice(stop)];
  }

  #beatsBest(pushes: number, moves: number): boolean {
    const morePushes = pushes - this.#pushes, moreMoves = moves - this.#moves;
    return (this.figure === "pushes" ? morePushes || moreMoves : moreMoves || morePushes) < 0;
  }

  /** Puts a position's pushes on the agenda. Returns false for a deadlock. */
  #expand(guide: Guide, position: number, reached: Candidate): boolean {
    const scene = this.#scene, child = this.#child;
    const { blocked, boxes, walk } = scene;
    const { next, isGoal } = this.floor;
    const height = this.heights.of;
    this.#visited.load(position, scene);
    if (position !== START && this.#freeze.isDeadlock(next[reached.push])) return false;
    this.meter.expand();
    this.meter.work(scene.flood(this.#visited.player(position)) * 4 + boxes.length * 16);
    guide.locate(blocked, reached.stop, reached.strays);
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
        const toPlace = unplaced + isGoal[from] - isGoal[to];
        const lower = bound + height[to] - height[from];
        const least = Math.max(lower, toPlace);
        if (!this.#beatsBest(child.pushes + least, child.moves + least)) continue;
        if (toPlace === 0) {
          this.#join(guide, guide.pushes.length);
          continue;
        }
        child.rank = guide.follow(from, to) + lower * guide.weight;
        child.stop = guide.stop;
        child.strays = guide.strays;
        if (child.strays === 0) {
          child.rank = ON_GUIDE;
          if (child.stop > 0 && guide.pushes[child.stop - 1] >> 2 === from) {
            this.#join(guide, child.stop);
          }
        }
        this.#agenda.add(this.figure === "pushes" ? child.pushes : child.moves, child);
      }
    }
    return true;
  }

  /** Takes note if the child's way to a stop, and the guide's from there, is the best so far. */
  #join(guide: Guide, stop: number): void {
    const pushes = this.#child.pushes + guide.left.pushes[stop];
    const moves = this.#child.moves + guide.left.moves[stop];
    if (!this.#beatsBest(pushes, moves)) return;
    this.#joining = { ...this.#child, stop };
    this.#pushes = pushes;
    this.#moves = moves;
  }
}
