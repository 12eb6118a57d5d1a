/** What a board points out, so that buttons can name it. */

export const PLACE_LETTERS = "ABCDEFGHIJKLMNOPQR";

export interface Marks {
  /** The boxes that show their number, which is one more than their index. */
  boxes: number[];
  /** The squares that show a letter, in the order of `PLACE_LETTERS`. */
  places: number[];
}

export const NO_MARKS: Marks = { boxes: [], places: [] };
