/** Picks a varied pack from a pool of generated levels, as the campaign's first edition was. */
import { type Board, GOAL, INSIDE } from "../../engine/board.ts";
import type { Collection, FileLevel } from "../formats/collection.ts";
import type { PackPlan } from "./campaign_packs.ts";
import { measureMoves, type Measures, tangle } from "./measures.ts";
import { shapeOf } from "./symmetry.ts";

/** Past this, a level is more walking than thinking. */
const MAX_MOVES_PER_PUSH = 4.5;
/** Past this, a level is more corridors than room. */
const MAX_DEAD_ENDS = 2;

interface Candidate {
  level: FileLevel;
  measures: Measures;
  moves: number;
  /** What a player would notice about the level, as numbers. */
  traits: number[];
}

function looksOf({ squares, width, height, start }: Board): number[] {
  /** The share of the `flag` squares that are the top left of a block with these offsets. */
  const share = (flag: number, offsets: number[]): number => {
    const marked = [...squares.keys()].filter((square) => squares[square] & flag);
    return marked.filter((at) => offsets.every((by) => squares[at + by] & flag)).length /
      marked.length;
  };
  const floor = squares.filter((flags) => flags & INSIDE).length;
  const openness = share(INSIDE, [1, width, width + 1]);
  const goalsTogether = share(GOAL, [1]) + share(GOAL, [width]);
  return [start.boxes.length, floor, width - height, openness, goalsTogether];
}

function deadEndsOf({ squares, width }: Board): number {
  const exits = (at: number): number =>
    [-1, 1, -width, width].filter((by) => squares[at + by] & INSIDE).length;
  return squares.filter((flags, at) => flags & INSIDE && exits(at) === 1).length;
}

function candidateOf(level: FileLevel): Candidate {
  const { moves } = level.recordings[0];
  const measures = measureMoves(level.board, moves);
  const traits = [...looksOf(level.board), measures.pushes, measures.interleaving];
  return { level, measures, moves: moves.length, traits };
}

/** The squared distance between two candidates, each trait in units of its own spread. */
function distanceAmong(candidates: Candidate[]): (a: Candidate, b: Candidate) => number {
  const mean = (values: number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const variances = candidates[0].traits.map((_, trait) => {
    const values = candidates.map(({ traits }) => traits[trait]);
    const middle = mean(values);
    return mean(values.map((value) => (value - middle) ** 2)) || 1;
  });
  return (a, b) =>
    mean(variances.map((variance, trait) => (a.traits[trait] - b.traits[trait]) ** 2 / variance));
}

/**
 * Cuts the candidates, easiest first, into one slice for each place in the pack, and takes from
 * each slice the level least like those before it.
 */
function pickVaried(candidates: Candidate[], count: number): Candidate[] {
  if (candidates.length < count) {
    throw new Error(`Only ${candidates.length} levels for ${count} places`);
  }
  const distance = distanceAmong(candidates);
  const picked = [candidates[0]];
  const novelty = (candidate: Candidate): number =>
    Math.min(...picked.map((other) => distance(candidate, other)));
  const cut = (place: number): number => Math.floor(place * candidates.length / count);
  for (let place = 1; place < count; place++) {
    const slice = candidates.slice(cut(place), cut(place + 1));
    picked.push(slice.reduce((best, next) => novelty(next) > novelty(best) ? next : best));
  }
  return picked;
}

/** No level of the pack repeats another, or one of the `taken` boards. */
export function pickPack(plan: PackPlan, pool: FileLevel[], taken: Board[]): Collection {
  const shapes = new Map(pool.map((level) => [shapeOf(level.board), level]));
  for (const board of taken) shapes.delete(shapeOf(board));
  const [least, most] = plan.tangle;
  const candidates = [...shapes.values()].map(candidateOf)
    .filter(({ measures }) => tangle(measures) >= least && tangle(measures) <= most)
    .filter(({ measures, moves }) => moves <= measures.pushes * MAX_MOVES_PER_PUSH)
    .filter(({ level }) => deadEndsOf(level.board) <= MAX_DEAD_ENDS)
    .sort((a, b) => tangle(a.measures) - tangle(b.measures) || a.moves - b.moves);
  const levels = pickVaried(candidates, plan.names.length)
    .map(({ level }, index) => ({ ...level, number: index + 1, title: plan.names[index] }));
  return { title: plan.title, levels, badLevels: [] };
}
