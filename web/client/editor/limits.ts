/** What the editor and its server both hold to. */

/** A board of this side is about as much text as the form of `/sokoban create` takes. */
export const MAX_SKETCH_SIDE = 64;

export const MIN_SKETCH_SIDE = 3;

/** In characters. */
export const MAX_PASTE = 8000;

/** In moves. A longer win of the maker's is not sent with the level. */
export const MAX_SOLUTION = 20_000;
