/** Fills in the shortest walks between pushes. */
import type { Floor, Move } from "./floor.ts";
import { Layout } from "./layout.ts";
import type { Meter } from "./meter.ts";
import { Reach } from "./reach.ts";

export function lurdOf(floor: Floor, pushes: readonly Move[], meter: Meter): string {
  const { next } = floor;
  const { blocked } = new Layout(floor);
  const reach = new Reach(floor, blocked);
  const order = new Uint16Array(floor.size);
  let { player } = floor.start;
  let lurd = "";
  for (const push of pushes) {
    const behind = next[push ^ 2];
    reach.begin(behind);
    if (blocked[behind] || !reach.leadsTo(player) || !blocked[push >> 2] || blocked[next[push]]) {
      throw new Error("The solver made an impossible push");
    }
    meter.work(reach.count);
    for (let index = 0; index < reach.count; index++) order[reach.cells[index]] = index;
    while (player !== behind) {
      // The neighbour that the flood found first is a step nearer to where it began.
      let best = -1;
      for (let step = player * 4; step < player * 4 + 4; step++) {
        if (reach.has(next[step]) && (best < 0 || order[next[step]] < order[next[best]])) {
          best = step;
        }
      }
      lurd += "lurd"[best & 3];
      player = next[best];
    }
    lurd += "LURD"[push & 3];
    player = push >> 2;
    blocked[player] = 0;
    blocked[next[push]] = 1;
  }
  return lurd;
}
