/**
 * The outline of a letter, from Nunito or else from Noto Sans (both SIL Open Font License). Noto's
 * packages are cut into slices of about 50 KB, and only the slice that holds a letter is read.
 */
import { readFileSync } from "node:fs";
// @ts-types="@types/fontkit"
import { create, type Font } from "fontkit";
import { LRUCache } from "lru-cache";
import { z } from "zod";

/** In ems, with y pointing up from the baseline. */
export interface Glyph {
  shape: string;
  advance: number;
}

const read = (file: string) => readFileSync(new URL(import.meta.resolve(file)));

function fontIn(file: string): Font {
  const font = create(read(file));
  if ("fonts" in font) throw new TypeError(`${file} holds more than one font`);
  return font;
}

const NUNITO = fontIn("@expo-google-fonts/nunito/800ExtraBold/Nunito_800ExtraBold.ttf");

/** A Han character that several of these have takes its form from the first. */
const NOTO_FAMILIES = ["noto-sans-sc", "noto-sans-tc", "noto-sans-jp", "noto-sans-kr"];
const NOTO_WEIGHT = 800;

interface Slice {
  file: string;
  letters: RegExp;
}

/** A package lists its slices as `"[4]": "U+4e00,U+4e07-4e0b"`. */
function slicesOf(family: string): Slice[] {
  const folder = `@fontsource-variable/${family}`;
  const list = JSON.parse(read(`${folder}/unicode.json`).toString());
  return Object.entries(z.record(z.string(), z.string()).parse(list)).map(([name, ranges]) => ({
    file: `${folder}/files/${family}-${name.replace(/[[\]]/g, "")}-wght-normal.woff2`,
    letters: new RegExp(`[${ranges.replace(/,?(?:U\+)?([\da-f]+)/gi, "\\u{$1}")}]`, "u"),
  }));
}

let notoSlices: Slice[] | undefined;

function fontWith(letter: string, codePoint: number): Font | undefined {
  if (NUNITO.hasGlyphForCodePoint(codePoint)) return NUNITO;
  notoSlices ??= NOTO_FAMILIES.flatMap(slicesOf);
  for (const { file, letters } of notoSlices) {
    // A slice's ranges also name letters that it lacks, such as emoji.
    const font = letters.test(letter) && fontIn(file);
    if (font && font.hasGlyphForCodePoint(codePoint)) {
      return font.getVariation({ wght: NOTO_WEIGHT });
    }
  }
}

/** Outlines are kept and slices are not, because a slice takes megabytes once it is unpacked. */
const known = new LRUCache<string, Glyph | false>({
  max: 1000,
  memoMethod(letter) {
    const codePoint = letter.codePointAt(0) ?? 0;
    const font = fontWith(letter, codePoint);
    if (!font) return false;
    const { path, advanceWidth } = font.glyphForCodePoint(codePoint);
    const em = font.unitsPerEm;
    return {
      shape: `<path transform="scale(${1 / em})" d="${path.toSVG()}"/>`,
      advance: advanceWidth / em,
    };
  },
});

/** Marks and control characters have none, because they would need shaping. */
export function glyphOf(letter: string): Glyph | undefined {
  return /[\p{M}\p{C}]/u.test(letter) ? undefined : known.memo(letter) || undefined;
}
