/** The plainest search that finds the fewest pushes. Slow, and easy to believe. */
import type { Board, Position } from "../../engine/board.ts";
import { DIRECTIONS, isWon, stateAt, step } from "../../engine/rules.ts";

/** A breadth-first search over single moves, in which a walk is free and a push costs one. */
export function referenceSolve(board: Board, from: Position = board.start): string | undefined {
  const seen = new Set<string>();
  let layer = [{ position: from, lurd: "" }];
  while (layer.length > 0) {
    const pushed: typeof layer = [];
    for (const { position, lurd } of layer) {
      const key = `${position.player}:${position.boxes.toSorted((a, b) => a - b)}`;
      if (seen.has(key)) continue;
      seen.add(key);
      for (const direction of DIRECTIONS) {
        const state = stateAt(board, position);
        const outcome = step(board, state, direction);
        const next = { player: state.player, boxes: state.boxes };
        if (outcome === "walk") layer.push({ position: next, lurd: lurd + direction });
        if (outcome !== "push") continue;
        if (isWon(state)) return lurd + direction.toUpperCase();
        pushed.push({ position: next, lurd: lurd + direction.toUpperCase() });
      }
    }
    layer = pushed;
  }
  return undefined;
}
