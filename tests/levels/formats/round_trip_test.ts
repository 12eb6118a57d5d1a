import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boardFrom } from "../../../engine/board.ts";
import type { Collection, FileLevel } from "../../../levels/formats/collection.ts";
import { writeSlc, writeSok, writeXsb } from "../../../levels/formats/mod.ts";
import { CORRIDOR, read } from "./reading.ts";

const HOSTILE = [
  ...[CORRIDOR, "5#|#@$.#|5#", "11111\n15431\n11111", "rrUU", "Dull", "12", "---", "***", "b", "3"],
  ...["Title: x", "Author: y", "Game: Hexoban", "Comment:", "Comment-End:", "Solution: rr"],
  ...["\n", "\n\n", " ", ";", "::", ">", "```", "<?xml", "<!ENTITY", "]]>", "&amp;", '"', "é📦"],
];
const words = fc.array(fc.oneof(fc.constantFrom(...HOSTILE), fc.string({ maxLength: 6 })), {
  maxLength: 4,
}).map((parts) => parts.join(""));
const line = words.map((text) => text.replace(/\s+/g, " ").trim() || undefined);
const notes = words.map((text) => text.replace(/ +$/gm, "").trim() || undefined);

/** A room with a random inside, under rows of decoration that may be empty or have no wall. */
const board = fc.tuple(
  fc.constantFrom("", "#\n\n", " * *\n", "$\n\n\n #\n"),
  fc.array(fc.constantFrom("    ", " $. ", " *# ", " ## ", " .$ "), { maxLength: 4 }),
  fc.constantFrom("@$. ", "+$  ", "@*  "),
).map(([above, rows, last]) =>
  boardFrom(above + ["####", ...rows, last, "####"].map((row) => `#${row}#`).join("\n"))
);
const recording = fc.record({
  title: fc.constantFrom("Solution 18/5 (fewest pushes)", "Saved game"),
  moves: fc.string({ unit: fc.constantFrom(..."lurdLURD"), minLength: 1, maxLength: 160 }),
});
const level = fc.record({
  title: line,
  author: line,
  notes,
  board,
  recordings: fc.array(recording, { maxLength: 2 }),
});
const collections = fc.tuple(line, line, notes, fc.array(level, { minLength: 1, maxLength: 4 }))
  .map(([title, author, notes, levels]): Collection => ({
    title,
    author,
    notes,
    levels: levels.map((each, i) => ({ ...each, number: i + 1, author: each.author ?? author })),
    badLevels: [],
  }));

function assertRoundTrip(write: typeof writeSok, kept: (level: FileLevel) => FileLevel) {
  const plain = (collection: Collection) => JSON.parse(JSON.stringify(collection));
  fc.assert(
    fc.property(collections, (collection) => {
      const expected = { ...collection, levels: collection.levels.map(kept) };
      assert.deepEqual(plain(read(write(collection))), plain(expected));
    }),
    { seed: 4, numRuns: 400 },
  );
}

Deno.test(".sok keeps boards, solutions and any text", () => {
  assertRoundTrip(writeSok, (level) => level);
});

Deno.test(".xsb keeps all but solutions", () => {
  assertRoundTrip(writeXsb, (level) => ({ ...level, recordings: [] }));
});

Deno.test(".slc keeps boards, titles and authors", () => {
  assertRoundTrip(writeSlc, (level) => ({
    ...level,
    title: level.title ?? String(level.number),
    notes: undefined,
    recordings: [],
  }));
});

Deno.test("line breaks and control characters in a name never become a level or a solution", () => {
  for (const text of [...HOSTILE, `x\r${CORRIDOR}\r\rRR`, "\0\x1b\ud800\u2028RR"]) {
    const about = { title: text, author: text, notes: text };
    const recordings = [{ title: text, moves: "R" }];
    const level = { ...about, number: 1, board: boardFrom(CORRIDOR), recordings };
    const collection = { ...about, levels: [level, level], badLevels: [] };
    for (const write of [writeSok, writeXsb, writeSlc]) {
      const { levels, badLevels } = read(write(collection));
      const found = levels.map((each) => [each.board.text, each.recordings.map((r) => r.moves)]);
      const expected = [CORRIDOR, write === writeSok ? ["R"] : []];
      assert.deepEqual([found, badLevels], [[expected, expected], []], JSON.stringify(text));
    }
  }
});
