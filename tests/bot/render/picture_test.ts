import assert from "node:assert/strict";
import { convertIndexedToRgb, decode } from "fast-png";
// @ts-types="@types/omggif"
import { GifReader } from "omggif";
import {
  type BoardPicture,
  boardPicture,
  replayGif,
  type WinPicture,
  winPicture,
} from "../../../bot/render/picture/mod.ts";
import { CHARACTERS } from "../../../bot/render/characters.ts";
import { COLOURS } from "../../../bot/render/picture/colours.ts";
import { PALETTE } from "../../../bot/render/picture/palette.ts";
import { boardFrom } from "../../../engine/board.ts";
import { replay } from "../../../engine/rules.ts";

interface Image {
  width: number;
  height: number;
  /** "#rrggbb", row by row. */
  pixels: string[];
}

function imageOf(width: number, height: number, data: Uint8Array, channels: number): Image {
  const hex = data.toHex();
  const pixel = (_: unknown, at: number) => `#${hex.substr(2 * channels * at, 6)}`;
  return { width, height, pixels: Array.from({ length: width * height }, pixel) };
}

function readPng(bytes: Uint8Array): Image {
  const png = decode(bytes, { checkCrc: true });
  return imageOf(png.width, png.height, convertIndexedToRgb(png), 3);
}

/** What is on screen at a frame. A negative one counts from the end. */
function readFrame(gif: GifReader, frame: number): Image {
  const rgba = new Uint8Array(4 * gif.width * gif.height);
  const last = frame < 0 ? gif.numFrames() + frame : frame;
  for (let index = 0; index <= last; index++) gif.decodeAndBlitFrameRGBA(index, rgba);
  return imageOf(gif.width, gif.height, rgba, 4);
}

const count = (pixels: string[], colour: string) => pixels.filter((one) => one === colour).length;
const same = (a: string[], b: string[]) => a.join() === b.join();

/** The pixels of one square, in a picture that is `columns` squares wide. */
function square({ width, pixels }: Image, columns: number, at: number): string[] {
  const margin = 12;
  const tile = (width - 2 * margin) / columns;
  const [x, y] = [at % columns, Math.floor(at / columns)].map((n) => margin + n * tile);
  const row = (_: unknown, n: number) =>
    pixels.slice((y + n) * width + x, (y + n) * width + x + tile);
  return Array.from({ length: tile }, row).flat();
}

/** Reads the board back out of a picture, by each thing's own colour. */
function readBoard(image: Image, { width, height }: { width: number; height: number }): string {
  const { teal, greenLight, woodLight, wall, red } = COLOURS;
  const glyphs = [[teal, "@"], [greenLight, "*"], [woodLight, "$"], [wall, "#"], [red, "."]];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => {
      const pixels = square(image, width, row * width + column);
      return glyphs.find(([colour]) => count(pixels, colour) > pixels.length / 100)?.[1] ?? " ";
    }).join("").trimEnd()).join("\n");
}

const ROOM = boardFrom("  #####\n###   #\n#@$ . #\n#   * #\n#######");
const SOLVED = "  #####\n###   #\n#  @* #\n#   * #\n#######";

function inPlay(board = ROOM, changes: Partial<BoardPicture> = {}): Image {
  return readPng(
    boardPicture({ board: board.text, position: board.start, marked: [], ...changes }),
  );
}

/** A box at the start of the top row of a square hall, and its goal at the end. */
function hall(side: number) {
  const rows = Array(side - 3).fill(`#${" ".repeat(side - 2)}#`);
  const wall = "#".repeat(side);
  return boardFrom([wall, `#@$${" ".repeat(side - 5)}.#`, ...rows, wall].join("\n"));
}

Deno.test("a board's picture shows everything on its own square, and nothing outside", () => {
  const image = inPlay();
  assert.equal(readBoard(image, ROOM), ROOM.text);
  assert.deepEqual(new Set(square(image, ROOM.width, 0)), new Set([COLOURS.night]));
});

Deno.test("marked boxes carry different numbers", () => {
  const board = boardFrom("########\n#$$$$$$#\n#......#\n#@     #\n########");
  const image = inPlay(board, { marked: [0, 1, 2, 3, 4] });
  const inks = [0, 1, 2, 3, 4, 5].map((box) =>
    square(image, 8, 9 + box).map((pixel) => pixel === COLOURS.night ? "#" : "-").join("")
  );
  assert.equal(new Set(inks.slice(0, 5)).size, 5);
  assert.doesNotMatch(inks[5], /#/);
});

Deno.test("numbers of three digits differ too", () => {
  const rows = ["$", "$", "$", ".", ".", "."].map((glyph) => `#${glyph.repeat(40)}#`);
  const wall = "#".repeat(42);
  const board = boardFrom([wall, ...rows, `#@${" ".repeat(39)}#`, wall].join("\n"));
  const image = inPlay(board, { marked: [...board.start.boxes.keys()] });
  assert.equal(new Set([...board.start.boxes].map((at) => square(image, 42, at).join())).size, 120);
});

Deno.test("places carry their letters in order, and hide neither a goal nor the player", () => {
  const [floor, sameFloor, goal, player] = [10, 12, 18, ROOM.start.player];
  const at = (where: number, ...places: number[]) => square(inPlay(ROOM, { places }), 7, where);
  assert.ok(!same(at(floor, floor), at(floor)));
  assert.ok(!same(at(floor, floor, sameFloor), at(sameFloor, floor, sameFloor)));
  assert.ok(same(at(floor, floor, sameFloor), at(sameFloor, sameFloor, floor)));
  assert.ok(count(at(goal, goal), COLOURS.red) > 300 && count(at(goal, goal), COLOURS.night) > 100);
  const shared = at(player, player);
  assert.ok(count(shared, COLOURS.sky) > 300 && count(shared, COLOURS.red) > 100);
});

Deno.test("a board of 50 by 50 is shown whole", () => {
  const board = hall(50);
  assert.equal(readBoard(inPlay(board), board), board.text);
});

Deno.test("the largest board is shown as a window with the player in it", () => {
  const position = { player: 150 * 200 + 150, boxes: [150 * 200 + 151] };
  const image = inPlay(hall(200), { position });
  assert.ok(image.width <= 1200 && image.height <= 1200);
  assert.equal(readBoard(image, { width: 50, height: 50 }).trim(), "@$");
});

const WIN: WinPicture = {
  board: ROOM.text,
  position: replay(ROOM, "RR"),
  name: "Alice",
  title: "First steps",
  pushes: 2,
  par: 2,
  stars: 3,
  hinted: false,
  labels: { pushes: "pushes", par: "par" },
};
const card = (changes: Partial<WinPicture> = {}) => winPicture({ ...WIN, ...changes });
const sameCard = (a: Partial<WinPicture>, b: Partial<WinPicture>) =>
  card(a).toHex() === card(b).toHex();

Deno.test("a win's card shows the solved board, and more gold for each star", () => {
  const cards = [0, 1, 2, 3].map((stars) => readPng(card({ stars })).pixels);
  const gold = cards.map((pixels) => count(pixels, COLOURS.gold));
  for (const stars of [1, 2, 3]) assert.ok(gold[stars] > gold[stars - 1] + 2000);
  const unsolved = readPng(card({ position: ROOM.start })).pixels;
  assert.ok(count(cards[3], COLOURS.greenLight) > count(unsolved, COLOURS.greenLight) + 500);
});

Deno.test("every fact of a win is on its card", () => {
  const facts = [
    {},
    { name: "Zoë" },
    { name: "Женя" },
    { name: "Nguyễn" },
    { name: "<g>&" },
    { name: "" },
    { title: "Next" },
    { pushes: 3 },
    { par: 3 },
    { par: undefined },
    { hinted: true },
  ];
  assert.equal(new Set(facts.map((fact) => card(fact).toHex())).size, facts.length);
});

Deno.test("text that the fonts lack is left out whole", () => {
  for (const name of ["Bob 🎉", "小明🎉", "مريم", "สมชาย", "a\u202Eb", "Z\u0336\u0301", "\uD800"]) {
    assert.ok(sameCard({ name }, { name: "" }), name);
  }
  assert.ok(
    sameCard({ labels: { pushes: "دفع", par: "معدل" } }, { labels: { pushes: "", par: "" } }),
  );
});

Deno.test("a very long name and title stay out of the card's right side", () => {
  const right = ({ width, pixels }: Image) => pixels.filter((_, at) => at % width > 645);
  for (const letter of "W龜") {
    const long = card({ name: letter.repeat(5000), title: letter.repeat(5000) });
    assert.ok(same(right(readPng(long)), right(readPng(card()))));
  }
});

Deno.test("Chinese, Korean and Japanese are drawn as names, titles and labels", () => {
  const texts = ["", "小明", "小朋", "臺灣", "민수", "민주", "똠", "さくら", "サクラ", "働"];
  assert.equal(new Set(texts.map((name) => card({ name }).toHex())).size, texts.length);
  assert.ok(!sameCard({ title: "仓库" }, { title: "" }));
  assert.ok(!sameCard({ labels: { pushes: "推", par: "" } }, { labels: { pushes: "", par: "" } }));
});

Deno.test("Chinese letters are as bold as Latin ones", () => {
  const ink = (name: string) => count(readPng(card({ name })).pixels, COLOURS.white);
  assert.ok(ink("十十") - ink("十") > 0.8 * (ink("TT") - ink("T")));
});

Deno.test("each character looks its own in every picture, and an unknown one is the keeper", () => {
  const pictures = [
    (character?: string) => boardPicture({ ...WIN, marked: [], character }),
    (character?: string) => card({ character }),
    (character?: string) => replayGif({ board: ROOM.text, lurd: "RR", character }),
  ];
  for (const draw of pictures) {
    const looks = CHARACTERS.map((character) => draw(character).toHex());
    assert.equal(new Set(looks).size, CHARACTERS.length);
    assert.ok(draw("dragon").toHex() === looks[0] && draw().toHex() === looks[0]);
  }
});

Deno.test("a palette leaves a GIF one index for unchanged pixels", () => {
  assert.ok(PALETTE.length <= 255);
});

Deno.test("a replay runs from the start to the win, and pauses there", () => {
  const gif = new GifReader(replayGif({ board: ROOM.text, lurd: "duRR" }));
  assert.equal(readBoard(readFrame(gif, 0), ROOM), ROOM.text);
  assert.equal(readBoard(readFrame(gif, -1), ROOM), SOLVED);
  assert.ok(gif.frameInfo(gif.numFrames() - 1).delay >= 200);
  assert.equal(gif.loopCount(), 0);
});

Deno.test("the player faces the way it moves, and leaves no trail", () => {
  const board = boardFrom("#######\n#     #\n# @ $.#\n#     #\n#######");
  const gif = new GifReader(replayGif({ board: board.text, lurd: "lrrluddurR" }));
  const returns = [4, 8, 12, 16].map((frame) => readFrame(gif, frame));
  assert.equal(new Set(returns.map((image) => square(image, 7, 16).join())).size, 4);
  assert.ok(same(returns[2].pixels, readFrame(gif, 0).pixels));
});

Deno.test("100,000 moves are sped up and still end on the win", () => {
  const gif = new GifReader(replayGif({ board: ROOM.text, lurd: `${"du".repeat(49_999)}RR` }));
  assert.ok(gif.numFrames() <= 322);
  assert.equal(readBoard(readFrame(gif, -1), ROOM), SOLVED);
});

Deno.test("the largest board fits a card, and its longest replay stays small", () => {
  const board = hall(200);
  const lap = [..."drul"].map((letter) => letter.repeat(196)).join("");
  const tour = `d${lap.repeat(127)}u${"R".repeat(196)}`;
  const bytes = replayGif({ board: board.text, lurd: tour });
  assert.ok(bytes.length < 500_000 && new GifReader(bytes).width <= 640);
  const image = readPng(card({ board: board.text, position: replay(board, tour) }));
  assert.ok(count(image.pixels, COLOURS.floor) > 50_000);
});
