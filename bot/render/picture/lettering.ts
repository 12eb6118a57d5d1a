/** Text as outlines, in Nunito (SIL Open Font License). No user's text is ever put into the SVG. */
// @ts-types="@types/opentype.js"
import opentype from "opentype.js";

const FONT = "@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf";
const font = opentype.parse((await Deno.readFile(new URL(import.meta.resolve(FONT)))).buffer);

/** More than fit on any line. */
const MAX_LETTERS = 80;

/** The text ready to draw, or "" if any of it is not in the font or would need shaping. */
export function drawable(text: string): string {
  const letters = [...text.normalize("NFC").replace(/\s+/g, " ").trim()];
  const inFont = (letter: string): boolean =>
    font.charToGlyphIndex(letter) > 0 && !/[\p{M}\p{C}]/u.test(letter);
  return letters.every(inFont) ? letters.slice(0, MAX_LETTERS).join("") : "";
}

const advance = (letter: string): number =>
  (font.charToGlyph(letter).advanceWidth ?? 0) / font.unitsPerEm;

export function widthOf(text: string, size: number): number {
  return size * [...text].reduce((sum, letter) => sum + advance(letter), 0);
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
  let shown = text;
  for (let kept = text.length - 1; kept > 0 && widthOf(shown, size) > maxWidth + 1; kept--) {
    shown = `${text.slice(0, kept).trimEnd()}…`;
  }
  const scale = size / font.unitsPerEm;
  let x = centred ? line.x - widthOf(shown, size) / 2 : line.x;
  let shapes = "";
  for (const letter of shown) {
    const outline = font.charToGlyph(letter).getPath(0, 0, font.unitsPerEm).toPathData(0);
    shapes += `<path transform="translate(${x} ${y}) scale(${scale})" d="${outline}"/>`;
    x += size * advance(letter);
  }
  return `<g fill="${fill}">${shapes}</g>`;
}
