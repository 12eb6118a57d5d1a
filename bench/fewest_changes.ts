/**
 * A forward search for the solution by which the generator measures its levels: the fewest pushes
 * and, among those, the fewest box changes. It takes any board, so it measures other sets alike.
 */
import { type Board, GOAL, INSIDE, type Position, WALL } from "../engine/board.ts";
import { canPush, reachOf } from "../engine/paths.ts";
import { DIRECTIONS, offset, stateAt } from "../engine/rules.ts";
import { measure, type Measures } from "../levels/generator/measures.ts";

interface Node extends Position {
  changes: number;
  /** The box of the last push, and the position before it. */
  box?: number;
  before?: Node;
}

/** The squares from which a lone box can be pushed to a goal. */
function liveSquares(board: Board): Set<number> {
  const { squares } = board;
  const live = new Set(
    [...squares.keys()].filter((at) => squares[at] & GOAL && squares[at] & INSIDE),
  );
  for (const square of live) {
    for (const delta of DIRECTIONS.map((direction) => offset(board, direction))) {
      if (squares[square + delta] & squares[square + 2 * delta] & INSIDE) live.add(square + delta);
    }
  }
  return live;
}

/** Whether the box on `square` is in a full 2 by 2 block that holds a box off its goal. */
function isJammed({ squares, width }: Board, boxes: number[], square: number): boolean {
  return [0, 1, width, width + 1].some((back) => {
    const block = [0, 1, width, width + 1].map((by) => square - back + by);
    return block.every((at) => squares[at] & WALL || boxes.includes(at)) &&
      block.some((at) => !(squares[at] & (WALL | GOAL)));
  });
}

function measureNode(node: Node): Measures {
  const pushed: number[] = [];
  for (let at: Node | undefined = node; at?.box !== undefined; at = at.before) {
    pushed.unshift(at.box);
  }
  return measure(pushed, node.boxes.length);
}

/** Nothing if the level has no solution within `limit` positions. */
export function measureBest(board: Board, limit: number): Measures | undefined {
  const live = liveSquares(board);
  const depths = new Map<string, number>();
  let layer: Node[] = [{ ...board.start, changes: 0 }];
  for (let depth = 0; layer.length > 0; depth++) {
    const next: Node[] = [];
    const expanded = new Set<string>();
    for (const node of layer.sort((a, b) => a.changes - b.changes)) {
      const state = stateAt(board, node);
      if (depth > 0 && state.placed === state.boxes.length) return measureNode(node);
      const reach = reachOf(board, state);
      const key = String.fromCharCode(
        reach.findIndex(Boolean),
        ...node.boxes.toSorted((a, b) => a - b),
      );
      // One position is worth expanding once for each box that can have been pushed last.
      const arrival = `${key}${node.box === undefined ? "" : node.boxes[node.box]}`;
      if ((depths.get(key) ?? depth) < depth || expanded.has(arrival)) continue;
      if (depths.set(key, depth).size > limit) return undefined;
      expanded.add(arrival);
      for (const [box, player] of node.boxes.entries()) {
        for (const direction of DIRECTIONS) {
          const to = player + offset(board, direction);
          if (!live.has(to) || !canPush(board, state, reach, { box, direction })) continue;
          const changes = node.changes + (box === node.box ? 0 : 1);
          const boxes = node.boxes.with(box, to);
          if (!isJammed(board, boxes, to)) next.push({ player, boxes, changes, box, before: node });
        }
      }
    }
    layer = next;
  }
  return undefined;
}
