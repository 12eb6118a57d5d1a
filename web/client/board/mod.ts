/** Draws boards, playable or not: `showGrid(canvas, gridOf(xsb))` is a whole preview. */
export { type Grid, gridOf } from "./grid.ts";
export {
  figureArt,
  fitted,
  isGoal,
  paintArt,
  paintGrid,
  paintGround,
  sharpen,
  showGrid,
  squareAt,
  type View,
} from "./paint.ts";
export { type Pen, penOf, spriteOf } from "./sprites.ts";
