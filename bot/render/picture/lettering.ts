/** Text as outlines. No user's text is ever put into the SVG. */
import { glyphOf } from "./glyphs.ts";

/** More than fit on any line. Letters past either limit are not even looked up. */
const MOST = { letters: 80, ems: 25 };

/** The text ready to draw, or "" if any of it is in no font or would need shaping. */
export function drawable(text: string): string {
  const letters = [...text.normalize("NFC").replace(/\s+/g, " ").trim()];
  let kept = "";
  for (const letter of letters.slice(0, MOST.letters)) {
    if (!glyphOf(letter)) return "";
    kept += letter;
    if (widthOf(kept, 1) > MOST.ems) break;
  }
  return kept;
}

export function widthOf(text: string, size: number): number {
  return size * [...text].reduce((sum, letter) => sum + (glyphOf(letter)?.advance ?? 0), 0);
}

export interface Line {
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  fill: string;
  centred?: boolean;
  /** Wider text shrinks, by a third at most, and is then cut short. */
  maxWidth?: number;
}

/** `text` is `drawable`. */
export function lettering(text: string, line: Line): string {
  const { y, fill, centred, maxWidth = Infinity } = line;
  const size = Math.min(line.size, Math.max(line.size * 2 / 3, maxWidth / widthOf(text, 1)));
  const letters = [...text];
  let shown = text;
  for (let kept = letters.length - 1; kept > 0 && widthOf(shown, size) > maxWidth + 1; kept--) {
    shown = `${letters.slice(0, kept).join("").trimEnd()}…`;
  }
  let x = centred ? line.x - widthOf(shown, size) / 2 : line.x;
  let shapes = "";
  for (const letter of shown) {
    const shape = glyphOf(letter)?.shape ?? "";
    shapes += `<g transform="translate(${x} ${y}) scale(${size} ${-size})">${shape}</g>`;
    x += widthOf(letter, size);
  }
  return `<g fill="${fill}">${shapes}</g>`;
}
