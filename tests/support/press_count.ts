/** Plays a solution through the real buttons of push controls, and counts the presses. */
import assert from "node:assert/strict";
import { parseButtonId } from "../../bot/discord/button_id.ts";
import { PLACE_LETTERS } from "../../bot/render/marks.ts";
import type { Board } from "../../engine/board.ts";
import { movableBoxes, type Push, reachOf } from "../../engine/paths.ts";
import { type Direction, run, type State, stateAt, step } from "../../engine/rules.ts";
import { movesOf, placesFor, tripsOf } from "../../engine/trips.ts";
import { openChat, type Shown, testLibrary } from "./chat.ts";

/** A push of a solution, with the positions on either side of it. */
interface Step extends Push {
  before: State;
  after: State;
}

function stepsOf(board: Board, lurd: string): Step[] {
  const state = stateAt(board);
  return [...lurd.toLowerCase()].flatMap((letter) => {
    const before = stateAt(board, state);
    if (step(board, state, letter) !== "push") return [];
    const box = before.boxAt[state.player] - 1;
    return [{ box, direction: letter as Direction, before, after: stateAt(board, state) }];
  });
}

/** The pad that came before 🎯: one press a push, and 📖 forwards through pages of four boxes. */
export function pressesOnePushAtATime(board: Board, lurd: string): number {
  let [page, presses] = [0, 0];
  for (const { box, before } of stepsOf(board, lurd)) {
    const pages = [...new Set(movableBoxes(board, before).map((each) => each >> 2))];
    const shown = Math.max(0, pages.findIndex((each) => each >= page));
    page = box >> 2;
    presses += 1 + (pages.indexOf(page) - shown + pages.length) % pages.length;
  }
  return presses;
}

/**
 * For each push of a run on one box: the fewest presses from there on, and how many pushes the first
 * of them make. A trip counts only if it leaves the player where the solution can go on. Places are
 * paged forwards only, as by somebody who does not know which page holds theirs.
 */
function planOf(board: Board, pushes: Step[]) {
  const plan = pushes.map(() => ({ presses: 0, covers: 1 })).concat({ presses: 0, covers: 0 });
  for (let from = pushes.length - 1; from >= 0; from--) {
    const { box, before } = pushes[from];
    plan[from].presses = 1 + plan[from + 1].presses;
    const [trips, places] = [tripsOf(board, before, box), placesFor(board, before, box)];
    for (let last = from + 1; last < pushes.length; last++) {
      const { after } = pushes[last];
      const trip = trips.find(({ to }) => to === after.boxes[box]);
      if (!trip) continue;
      const turns = Math.floor(places.indexOf(trip.to) / PLACE_LETTERS.length);
      const presses = 2 + turns + plan[last + 1].presses;
      if (presses >= plan[from].presses) continue;
      const sent = stateAt(board, before);
      run(board, sent, movesOf(board, before, box, trip));
      if (reachOf(board, sent)[after.player]) plan[from] = { presses, covers: last + 1 - from };
    }
  }
  return plan;
}

function buttonFor(game: Shown, action: string, ...args: unknown[]) {
  return game.rows.flat().find(({ custom_id, disabled }) => {
    const id = parseButtonId(custom_id)!;
    return !disabled && id.action === action && args.every((arg, n) => id.args[n + 1] === `${arg}`);
  });
}

/** Every press is counted, paging and choosing included. A choice from a menu counts as two. */
export async function countPresses(board: Board, lurd: string): Promise<number> {
  let presses = 0;
  await using chat = await openChat({
    library: testLibrary(board.text),
    // The player looks at each board before pressing again.
    now: () => Date.UTC(2026, 0) + presses * 2000,
  });
  await chat.ann.command("settings", { controls: "push" });
  const game = await chat.ann.command("start");

  async function press(which: unknown, values?: string[]) {
    presses += values ? 2 : 1;
    await chat.ann.press(game, which, values);
  }

  async function send(box: number, to: number) {
    const menu = game.rows.flat().find(({ options }) =>
      options?.some(({ value }: { value: string }) => value === `${box}`)
    );
    await (menu ? press(menu, [`${box}`]) : press(buttonFor(game, "places", box)));
    for (let turns = 0; !buttonFor(game, "send", box, to); turns++) {
      assert.ok(turns < 100, "the place is on no page");
      await press("▶️");
    }
    await press(buttonFor(game, "send", box, to));
  }

  const steps = stepsOf(board, lurd);
  while (steps.length > 0) {
    const { box } = steps[0];
    const end = steps.findIndex((each) => each.box !== box);
    const pushes = steps.splice(0, end < 0 ? steps.length : end);
    const plan = planOf(board, pushes);
    for (let done = 0; done < pushes.length; done += plan[done].covers) {
      if (!buttonFor(game, "places", box)) await press("📖");
      const { direction, after } = pushes[done + plan[done].covers - 1];
      const arrow = plan[done].covers === 1 && buttonFor(game, "push", box, direction);
      await (arrow ? press(arrow) : send(box, after.boxes[box]));
    }
  }
  assert.match(game.text, /solved it/);
  return presses;
}
