import assert from "node:assert/strict";
import { verify } from "../../../engine/rules.ts";
import { writeSlc, writeSok, writeXsb } from "../../../levels/formats/mod.ts";
import { sharedPath, skipWithoutShared } from "../../support/needs.ts";
import { boardsOf, read } from "./reading.ts";

const ignore = skipWithoutShared();
const open = (path: string) => read(Deno.readFileSync(sharedPath(`levels/public/${path}`)));

/** The file, its playable levels, the numbers of its bad ones, its author and its last title. */
const FILES: [string, number, number[], string | undefined, string][] = [
  ["sets/microban-1.txt", 155, [], "David W. Skinner", "155 'The Dungeon'"],
  ["sets/microban-2.txt", 135, [], "David W. Skinner", "135 'Fractal'"],
  ["sets/xsokoban.xsb", 90, [], undefined, "screen.90"],
  ["sets/boxoban-hard.txt", 1000, [], undefined, "999"],
  ["formats/AlbertoG1-1.slc", 50, [], "Alberto García", "soko50"],
  ["formats/Erim.slc", 188, [], "Erim Sever", "erim185"],
  ["formats/MasterHead.slc", 45, [], "Union Software of Silesia", "45"],
  ["formats/Sharpen.slc", 148, [133], "Sven Egevad", "SE 1370a"],
  ["formats/Dushi_06.slc", 51, [], "Eric F Tchong", "turtle play"],
  ["formats/Brian_Damgaard_YASGen.sok", 28, [], "Brian Damgaard", "Hera"],
  ["formats/Original_and_Extra.sok", 91, [], "Thinking Rabbit", "Extra 40"],
  [
    "formats/mixed_collection.sok",
    3,
    [4, 5, 6, 7, 8, 9, 10],
    "ZOMG! Collection author",
    "Sokoban level 3",
  ],
  ["formats/mail-quoted.sok", 1, [], undefined, '"YASGen 2", by Brian Damgaard'],
  ["formats/titles.sok", 4, [], undefined, "#50 (3)"],
  ["formats/interior-empty-rows.sok", 8, [], undefined, "RLE rows and normal board rows"],
];

Deno.test("published files give their levels, and convert without loss", { ignore }, () => {
  for (const [path, ...expected] of FILES) {
    const collection = open(path);
    const { levels, badLevels, author } = collection;
    const bad = badLevels.map((level) => level.number);
    assert.deepEqual([levels.length, bad, author, levels.at(-1)?.title], expected, path);
    const boards = levels.map((level) => level.board.text);
    for (const write of [writeXsb, writeSlc]) assert.deepEqual(boardsOf(write(collection)), boards);
    assert.equal(writeSok(read(writeSok(collection))), writeSok(collection), path);
  }
});

Deno.test("published solutions win on the boards as they are read", { ignore }, () => {
  const sets = new Map(["microban1", "microban2", "xsokoban"].map((name, index) => [
    name,
    open(FILES[index][0]).levels,
  ]));
  const rows = Deno.readTextFileSync(sharedPath("levels/public/solutions.tsv")).trim().split("\n");
  for (const row of rows.slice(1)) {
    const [set, number, , , , pushes, lurd] = row.split("\t");
    const { board } = sets.get(set)![Number(number) - 1];
    assert.equal(verify(board, lurd)?.pushes, Number(pushes), `${set} ${number}`);
  }
  const { levels } = open("formats/Original_and_Extra.sok");
  assert.equal(levels.flatMap((level) => level.recordings).length, 196);
  assert.equal(verify(levels[0].board, levels[0].recordings[0].moves)?.pushes, 97);
  const [quoted] = open("formats/mail-quoted.sok").levels;
  assert.deepEqual(quoted.recordings.map(({ moves }) => !!verify(quoted.board, moves)), [
    true,
    true,
  ]);
});
