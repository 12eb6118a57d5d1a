import assert from "node:assert/strict";
import { WORST_FILES } from "../../../bench/worst_files.ts";
import { MAX_FILE_BYTES } from "../../../levels/formats/collection.ts";
import { importFile } from "../../../levels/imported.ts";
import { CORRIDOR, read, refusal } from "./reading.ts";

Deno.test("names and notes are cut where they are read, in text and in XML", () => {
  const long = "x".repeat(50_000);
  const files = [
    `Collection: ${long}\nAuthor: ${long}\n${long}\n\n${CORRIDOR}\nTitle: ${long}`,
    `<SokobanLevels><Title>${long}</Title><Description>${long}</Description>
    <LevelCollection Copyright="${long}"><Level Id="${long}">
    ${CORRIDOR.replace(/.+/g, "<L>$&</L>")}</Level></LevelCollection></SokobanLevels>`,
  ];
  for (const file of files) {
    const { title, notes, levels: [level] } = read(file);
    const lengths = [title, level.title, level.author, notes].map((text) => text?.length);
    assert.deepEqual(lengths, [200, 200, 200, 20_000]);
  }
});

Deno.test("a file of too many small things is refused, and the limit is named", () => {
  const cases = {
    "blank lines": "lines",
    "a huge line of digit rows": "lines",
    "120 boards full of boxes": "boxes",
    "empty XML tags": "elements",
  };
  for (const [name, what] of Object.entries(cases)) {
    assert.deepEqual(refusal(WORST_FILES[name]()), { code: "too_many", what }, name);
  }
  const tags = [
    "<a>".repeat(40) + "</a>".repeat(40),
    `<a ${Array.from({ length: 40 }, (_, n) => `a${n}=""`).join(" ")}/>`,
    `<a b="${"x".repeat(600_000)}"/>`,
  ];
  for (const tag of tags) {
    assert.equal(refusal(`<SokobanLevels>${tag}</SokobanLevels>`)?.code, "bad_xml");
  }
});

Deno.test("an import hands back no more squares and moves than a file can hold", () => {
  const result = importFile("long", WORST_FILES["the longest solutions"]());
  assert.ok(result.ok);
  const size = result.levels.reduce((n, l) => n + l.text.length + (l.solution?.length ?? 0), 0);
  assert.ok(size <= MAX_FILE_BYTES && size > MAX_FILE_BYTES / 2, String(size));
  assert.ok(result.levels.every(({ par }) => par?.pushes === 1));
  assert.deepEqual(result.remarks.map((r) => r.code === "solutions" && r.cause), ["over_limit"]);

  const boards = ["120 boards of 200 by 200", "120 run-length boards"]
    .map((name) => new TextDecoder().decode(WORST_FILES[name]()));
  assert.deepEqual(importFile("wide", new TextEncoder().encode(boards.join(""))), {
    ok: false,
    problem: { code: "expands_too_far" },
  });
});
