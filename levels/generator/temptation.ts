/** How much a board lets a player go wrong without the game's deadlock warning. */
import { type Board, GOAL, INSIDE, type Position } from "../../engine/board.ts";
import { findDeadlock, liveSquares } from "../../engine/deadlock.ts";
import { canPush, reachOf } from "../../engine/paths.ts";
import { DIRECTIONS, offset, type State, stateAt } from "../../engine/rules.ts";
import { oneOf, quickRandom } from "./random.ts";

/** A position. Two are the same if they differ only in where the player has walked. */
interface Node extends Position {
  isWon: boolean;
  /** The unwarned pushes from here, once somebody has asked. */
  exits?: Exit[];
}

interface Exit {
  from: number;
  to: number;
  next: Node;
}

/** For each square, the pushes that a lone box needs from there to the nearest goal. */
export function goalDistances({ squares, width }: Pick<Board, "squares" | "width">): number[] {
  const distances = Array.from(squares, (flags) => flags === (GOAL | INSIDE) ? 0 : Infinity);
  const found = [...distances.keys()].filter((square) => distances[square] === 0);
  for (const square of found) {
    for (const delta of [-1, 1, -width, width]) {
      const from = square + delta;
      if (distances[from] < Infinity || !(squares[from] & squares[from + delta] & INSIDE)) continue;
      distances[from] = distances[square] + 1;
      found.push(from);
    }
  }
  return distances;
}

/** The positions that unwarned pushes lead to, found as they are needed. */
export class UnwarnedPlay {
  readonly #board: Board;
  readonly #nodes = new Map<string, Node>();
  readonly #start: Node;

  constructor(board: Board) {
    this.#board = board;
    this.#start = { ...board.start, isWon: false };
    this.#nodes.set(this.#keyOf(stateAt(board)), this.#start);
  }

  /** How many positions can be reached, or `limit` if there are more. */
  positions(limit: number): number {
    return Math.min(this.#reached(limit, () => true).size, limit);
  }

  /**
   * Whether the level can be won without ever pushing a box away from the nearest goal. It counts
   * as winnable if `limit` positions do not settle it.
   */
  obviousPlayWins(limit: number): boolean {
    const distances = goalDistances(this.#board);
    const reached = this.#reached(limit, ({ from, to }) => distances[to] <= distances[from]);
    return reached.size >= limit || reached.values().some(({ isWon }) => isWon);
  }

  /** The share of games won by pushing at random, and never into a position seen before. */
  luck(games: number): number {
    const random = quickRandom("luck");
    let wins = 0;
    for (let game = 0; game < games; game++) {
      const seen = new Set([this.#start]);
      for (const node of seen) {
        if (node.isWon) wins++;
        const fresh = this.#exitsOf(node).filter(({ next }) => !seen.has(next));
        if (fresh.length > 0) seen.add(oneOf(random, fresh).next);
      }
    }
    return wins / games;
  }

  #reached(limit: number, isAllowed: (exit: Exit) => boolean): Set<Node> {
    const reached = new Set([this.#start]);
    for (const node of reached) {
      if (reached.size >= limit) break;
      for (const exit of this.#exitsOf(node)) if (isAllowed(exit)) reached.add(exit.next);
    }
    return reached;
  }

  #exitsOf(node: Node): Exit[] {
    if (node.isWon) return [];
    if (node.exits) return node.exits;
    const board = this.#board;
    const live = liveSquares(board);
    const state = stateAt(board, node);
    const reach = reachOf(board, state);
    node.exits = [];
    for (const [box, from] of node.boxes.entries()) {
      for (const direction of DIRECTIONS) {
        const to = from + offset(board, direction);
        if (!live[to] || !canPush(board, state, reach, { box, direction })) continue;
        const next = this.#nodeAt({ player: from, boxes: node.boxes.with(box, to) });
        if (next) node.exits.push({ from, to, next });
      }
    }
    return node.exits;
  }

  /** Nothing if the game would warn of this position. */
  #nodeAt(position: Position): Node | undefined {
    const state = stateAt(this.#board, position);
    const key = this.#keyOf(state);
    if (!this.#nodes.has(key) && !findDeadlock(this.#board, state)) {
      this.#nodes.set(key, { ...position, isWon: state.placed === state.boxes.length });
    }
    return this.#nodes.get(key);
  }

  #keyOf(state: State): string {
    const firstReached = reachOf(this.#board, state).findIndex(Boolean);
    return String.fromCharCode(firstReached, ...state.boxes.toSorted((a, b) => a - b));
  }
}
