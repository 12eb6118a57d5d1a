import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { decode } from "fast-png";
import { tilePng } from "../../../bot/render/picture/mod.ts";
import { ART_VERSION, TILE_SET, tileName } from "../../../bot/render/tile_set.ts";

/** A released line never changes: Discord keeps the old images under the old names. */
const ART_HASHES: Record<number, string> = {
  1: "9597d9480dc4792d20364183afc63d0259b5922f0761335645c4d60fcc762f06",
};

const tiles = TILE_SET.map((spec) => {
  const bytes = tilePng(spec);
  return { spec, name: tileName(spec), bytes, image: decode(bytes) };
});
type Tile = typeof tiles[number];

const SHOWN = 22;

/** The lightness of each pixel, from 0 to 1, at the size at which Discord shows an emoji. */
function smallAndGrey({ image: { data, width } }: Tile): number[] {
  const cells = Array.from({ length: SHOWN * SHOWN }, () => ({ sum: 0, pixels: 0 }));
  const shrunk = (at: number) => Math.floor(at * SHOWN / width);
  for (let at = 0; at < width * width; at++) {
    const cell = cells[shrunk(Math.floor(at / width)) * SHOWN + shrunk(at % width)];
    cell.sum += (0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2]) / 255;
    cell.pixels++;
  }
  return cells.map(({ sum, pixels }) => sum / pixels);
}

const pixelsApart = (a: number[], b: number[]) =>
  a.filter((grey, at) => Math.abs(grey - b[at]) > 0.2).length;

Deno.test("changed art takes a new ART_VERSION, and so new names", () => {
  const hash = createHash("sha256");
  for (const { name, image } of tiles) hash.update(name).update(image.data);
  assert.equal(
    hash.digest("hex"),
    ART_HASHES[ART_VERSION],
    "The tiles have changed. Raise ART_VERSION, and add its hash to ART_HASHES.",
  );
});

Deno.test("a tile is an emoji's size, and opaque unless it is outside", () => {
  for (const { spec, name, bytes, image } of tiles) {
    assert.deepEqual([image.width, image.height, image.channels], [128, 128, 4], name);
    assert.ok(bytes.length < 256 * 1024, name);
    const alphas = new Set(image.data.filter((_, at) => at % 4 === 3));
    assert.deepEqual([...alphas], [spec.kind === "outside" ? 0 : 255], name);
  }
});

Deno.test("small and without colour, no two tiles look alike, least of all on and off a goal", () => {
  const greys = tiles.map((tile) => ({ ...tile, grey: smallAndGrey(tile) }));
  const isOnGoal = ({ spec }: Tile) => spec.kind === "goal" || "onGoal" in spec && spec.onGoal;
  greys.forEach((a, index) => {
    for (const b of greys.slice(0, index)) {
      const apart = pixelsApart(a.grey, b.grey);
      assert.ok(apart >= (isOnGoal(a) === isOnGoal(b) ? 8 : 60), `${a.name}, ${b.name}: ${apart}`);
    }
  });
});
