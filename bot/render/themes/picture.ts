import { emoji } from "./emoji.ts";
import type { Theme } from "./theme.ts";

/** `../picture/` draws the image, with any number on a box. No glyph is used. */
export const picture: Theme = { ...emoji, numbers: Infinity, pictured: true, fallback: emoji };
