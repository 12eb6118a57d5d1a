/** The card that shares a win. */
import { boardFrom, type Position } from "../../../engine/board.ts";
import { characterNamed } from "../characters.ts";
import { blankCanvas, rasterise, stamp, toPng } from "./canvas.ts";
import { figureTile } from "./figures.ts";
import { drawable, lettering, widthOf } from "./lettering.ts";
import { COLOURS as C } from "./colours.ts";
import { drawGround, drawPieces, tileFor, wholeOf } from "./scene.ts";
import { line, oval, placed, rect, shape, star } from "./shapes.ts";
import { crateTile } from "./tiles.ts";

export interface WinPicture {
  /** Without these two, it is a small card that gives nothing away. */
  board?: string;
  position?: Position;
  name: string;
  character?: string;
  title: string;
  pushes: number;
  par?: number;
  /** Out of three. */
  stars: number;
  hinted: boolean;
  /** In days. Only the small card shows it. */
  streak?: number;
  labels: { pushes: string; par: string };
}

const CARD = { width: 1000, height: 750 };
const STAGE = { x: 30, y: 150, width: 600, height: 570 };
const PANEL = { x: 660, y: 150, width: 310, height: 570 };
const MIDDLE = PANEL.x + PANEL.width / 2;

const EARNED_STAR = placed(star(C.goldDark), 0, 6) + star(C.gold) +
  line("M-2 -29L-9 -11L-26 -8", C.white, 4);
const MISSED_STAR = star(C.haze, 9) + placed(star(C.dusk, 0), 0, 0, 0.74);

const FLAG = line("M4 -30V2", C.mist, 5) + shape("M6 -32L32 -22L6 -11Z", C.red);
const BULB = oval(0, 0, 32, 32, C.haze) + oval(0, -6, 15, 15, C.gold) +
  rect(-8, 2, 16, 11, C.gold, 2) + rect(-7, 15, 14, 7, C.white, 3) +
  line("M-8 -8Q-7 -14 -1 -15", C.white, 3);

function stars(earned: number): string {
  return [-1, 0, 1].map((side, index) =>
    placed(
      index < earned ? EARNED_STAR : MISSED_STAR,
      MIDDLE + 96 * side,
      side ? 240 : 220,
      side ? 0.9 : 1.12,
      14 * side,
    )
  ).join("");
}

function confetti(pieces: number): string {
  const colours = [C.red, C.gold, C.greenLight, C.wallLight, C.white];
  return Array.from({ length: pieces }, (_, index) => {
    const angle = (index - 7.5) * 0.29;
    const reach = 108 + index % 2 * 26;
    const fill = colours[index % colours.length];
    const piece = index % 3 ? rect(-7, -3.5, 14, 7, fill, 2) : oval(0, 0, 5, 5, fill);
    const [x, y] = [MIDDLE + reach * Math.sin(angle), 400 - 0.78 * reach * Math.cos(angle)];
    return placed(piece, x, y, 1, index * 67);
  }).join("");
}

/** A symbol stands in for a label that the fonts lack. */
function score({ pushes, par, labels }: WinPicture): string {
  const centre = { x: MIDDLE, centred: true, maxWidth: 270 };
  const y = par === undefined ? 630 : 590;
  const label = drawable(labels.pushes);
  const count = lettering(String(pushes), { ...centre, y, size: 112, fill: C.white }) +
    (label
      ? lettering(label, { ...centre, y: y + 42, size: 38, fill: C.mist })
      : placed(crateTile(false), MIDDLE - 2, y + 10, 0.62) +
        placed(line("M-40 0H-12M-22 -10L-12 0L-22 10", C.mist, 6), MIDDLE, y + 30));
  if (par === undefined) return count;
  const text = `${drawable(labels.par)} ${par}`.trim();
  const width = Math.min(widthOf(text, 38), 200);
  const x = MIDDLE - width / 2 + 21;
  const fill = pushes <= par ? C.greenLight : C.white;
  return count + rect(x - 62, 650, width + 82, 54, C.night, 27) + placed(FLAG, x - 42, 692) +
    lettering(text, { x, y: 690, size: 38, fill, maxWidth: 200 });
}

function heading({ name, title }: WinPicture): string {
  const [first = "", second = ""] = [name, title].map(drawable).filter(Boolean);
  const left = { x: 36, maxWidth: 600 };
  return lettering(first, { ...left, y: second ? 76 : 98, size: 66, fill: C.white }) +
    lettering(second, { ...left, y: 124, size: 38, fill: C.gold });
}

/** A figure's shadow is made for the pale floor. */
const inTheDark = (tile: string): string => tile.replace(C.shadow, C.night);

const WORDMARK = placed(crateTile(false), 686, 48, 0.95, -6) +
  lettering("Sokoban", { x: 762, y: 91, size: 46, fill: C.mist });

function cheering({ character }: WinPicture): string {
  return inTheDark(figureTile(characterNamed(character), "cheer", false));
}

const SMALL_CARD = { width: 1000, height: 440 };

const FLAME = shape(
  "M2 -36C8 -18 26 -10 26 10A26 26 0 0 1 -26 10C-26 0 -21 -8 -15 -13L-10 -3C-4 -12 -6 -24 2 -36Z",
  C.red,
) +
  shape("M1 0C5 9 13 12 13 21A13 13 0 0 1 -13 21C-13 12 -3 9 1 0Z", C.gold);

/** The pieces of the large card's panel, side by side. */
function smallCard(win: WinPicture): string {
  const { streak, hinted, par } = win;
  const days = String(streak);
  const left = 490 - (widthOf(days, 72) + 66) / 2;
  return [
    rect(30, 150, 940, 260, C.dusk, 28),
    heading(win),
    WORDMARK,
    placed(confetti(hinted ? 14 : 16), 190 - MIDDLE, -118),
    placed(cheering(win), 110, 214, 2.5),
    hinted ? placed(BULB, 298, 344) : "",
    placed(stars(win.stars), 490 - MIDDLE, streak ? 2 : 50),
    streak
      ? placed(FLAME, left + 26, 346) +
        lettering(days, { x: left + 66, y: 374, size: 72, fill: C.white })
      : "",
    placed(score(win), 0, par === undefined ? -332 : -320),
  ].join("");
}

export function winPicture(win: WinPicture): Uint8Array<ArrayBuffer> {
  if (!win.board || !win.position) {
    const canvas = blankCanvas(SMALL_CARD);
    stamp(canvas, rasterise(smallCard(win), SMALL_CARD), 0, 0);
    return toPng(canvas);
  }
  const who = characterNamed(win.character);
  const shapes = [
    rect(PANEL.x, PANEL.y, PANEL.width, PANEL.height, C.dusk, 28),
    heading(win),
    WORDMARK,
    stars(win.stars),
    // The bulb takes the place of the last pieces.
    confetti(win.hinted ? 14 : 16),
    placed(cheering(win), MIDDLE - 80, 326, 2.5),
    win.hinted ? placed(BULB, MIDDLE + 108, 456) : "",
    score(win),
  ];
  const canvas = blankCanvas(CARD);
  stamp(canvas, rasterise(shapes.join(""), CARD), 0, 0);

  const board = boardFrom(win.board);
  const window = wholeOf(board);
  const tile = tileFor(window, STAGE, 120);
  const x = STAGE.x + (STAGE.width - tile * board.width >> 1);
  const y = STAGE.y + (STAGE.height - tile * board.height >> 1);
  const scene = { board, window, tile, x, y };
  drawGround(canvas, scene);
  drawPieces(canvas, scene, win.position, who, "cheer");
  return toPng(canvas);
}
