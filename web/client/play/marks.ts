/** What is drawn on a board besides its pieces. Each mark has a shape of its own, not only a colour. */
import { COLOURS as C } from "../../../bot/render/picture/colours.ts";
import { type Art, crateArt } from "../../../bot/render/picture/ground.ts";
import { line, oval, placed, shape } from "../../../bot/render/picture/shapes.ts";
import type { Board } from "../../../engine/board.ts";
import type { Push } from "../../../engine/paths.ts";
import { type Direction, DIRECTIONS, offset } from "../../../engine/rules.ts";
import { isGoal } from "../board/mod.ts";
import type { Piece } from "./mosaic.ts";
import type { Motion } from "./motion.ts";

/** All but the hint are squares. */
export interface Marks {
  /** The box that is being sent, and where it can go. */
  chosen?: number;
  places?: readonly number[];
  cursor?: number;
  hint?: Push;
  lost?: readonly number[];
}

const art = (name: string, shapes: string): Art => ({ name, shapes: () => shapes });

const haloed = (path: string, colour: string): string =>
  line(path, C.night, 8) + line(path, colour, 4.5);

const DOT = oval(32, 32, 9.5, 9.5, C.white) + oval(32, 32, 7, 7, C.teal);
const PLACE = art("place", DOT);
/** Clear of the figure's face. */
const PLACE_UNDERFOOT = art("place underfoot", placed(DOT, -21, 22));

const FRAME = "M12 4H52Q60 4 60 12V52Q60 60 52 60H12Q4 60 4 52V12Q4 4 12 4Z";
const CHOSEN = art("chosen", haloed(FRAME, C.sky));
const HINTED = art("hinted", haloed(FRAME, C.gold));

export const CURSOR = art(
  "cursor",
  haloed("M4 18V4H18M46 4H60V18M60 46V60H46M18 60H4V46", C.white),
);

export const LOST = art(
  "lost",
  oval(47, 17, 16, 16, C.white) + oval(47, 17, 13.5, 13.5, C.redDark) +
    line("M42 12L52 22M52 12L42 22", C.white, 4),
);

const ARROW = "M-18 0L0 -17V-7H16V7H0V17Z";

function arrowArt(direction: Direction): Art {
  const arrow = line(ARROW, C.night, 7) + shape(ARROW, C.gold) + line(ARROW, C.gold, 1.5);
  return art(`arrow ${direction}`, placed(arrow, 32, 32, 1, 90 * DIRECTIONS.indexOf(direction)));
}

/** A mark on a box travels with it, so `boxes` says where each is drawn. */
export function piecesOf(marks: Marks, board: Board, motion: Motion, boxes: Piece[]): Piece[] {
  const { chosen, places = [], cursor, hint, lost = [] } = marks;
  const on = (art: Art, square: number): Piece => ({ art, at: motion.pointOf(square) });
  const pieces = places.map((place) =>
    on(place === motion.state.player ? PLACE_UNDERFOOT : PLACE, place)
  );
  for (const square of lost) pieces.push({ ...boxes[motion.state.boxAt[square] - 1], art: LOST });
  if (hint) {
    const ahead = motion.state.boxes[hint.box] + offset(board, hint.direction);
    pieces.push({ ...boxes[hint.box], art: HINTED }, on(arrowArt(hint.direction), ahead));
  }
  if (chosen !== undefined) pieces.push(on(CHOSEN, chosen));
  if (cursor === undefined || cursor === chosen) return pieces;
  if (places.includes(cursor)) {
    pieces.push({ ...on(crateArt(isGoal(board, cursor)), cursor), opacity: 0.65 });
  }
  return [...pieces, on(CURSOR, cursor)];
}
