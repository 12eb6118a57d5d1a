import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { MAX_FILE_BYTES } from "../../../levels/formats/collection.ts";
import { boardsOf, CORRIDOR, read, refusal, ROOM } from "./reading.ts";

const eachLine = (prefix: string, text = ROOM) => text.replace(/^/gm, prefix);
const slc = (...boards: string[]) =>
  `<SokobanLevels><LevelCollection>\n${
    boards.map((board) => `<Level>\n${board.replace(/.+/g, "<L>$&</L>")}\n</Level>\n`).join("")
  }</LevelCollection></SokobanLevels>`;

Deno.test("a level is the same board however it is typed", () => {
  const folder = new URL("../../fixtures/levels/typed/", import.meta.url);
  const names = [...Deno.readDirSync(folder)].map((file) => file.name);
  assert.equal(names.length, 10);
  for (const name of names) {
    const expected = Array(name === "digits-three.txt" ? 3 : 1).fill(ROOM);
    assert.deepEqual(boardsOf(Deno.readFileSync(new URL(name, folder))), expected, name);
  }
  const grid = ["1111111", "1302041", "1012001", "1004061", "1111111"];
  const pastes = [
    ...["\t", "    ", ">", "> ", "> > "].map((prefix) => eachLine(prefix)),
    ROOM.replaceAll("\n", "\r"),
    "```" + ROOM + "```",
    "`7#|#@-$-.#|#-#$2-#|#2-.-*#|7#`",
    "  7#|#@-$-.#|#-#$2-#|#2-.-*#|7#",
    `##########\n# Levels #\n##########\n\n${ROOM}\n-------`,
    "```xml\n" + slc(ROOM) + "\n```",
    grid.join("\n"),
    `data 100\n${eachLine("data ", grid.join("\n"))}`,
    JSON.stringify(grid.map((row) => [...row].map(Number))),
  ];
  for (const paste of pastes) assert.deepEqual(boardsOf(paste), [ROOM], paste);
});

Deno.test("accents survive UTF-8, UTF-16 and Latin-1, even in a short file", () => {
  for (const title of ["Café", "Größe", "Alberto García", "Søren Åberg", "© Niño"]) {
    const text = `${title}\r\n${ROOM}`;
    const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
    const files = [text, `\ufeff${text}`].map((each) => Buffer.from(each));
    files.push(Buffer.from(text, "latin1"), utf16(), utf16().swap16());
    files.push(Buffer.from(text.replace(/\r?\n/g, "\r"), "latin1"));
    for (const [index, bytes] of files.entries()) {
      assert.equal(read(bytes).levels[0].title, title, `${title}, file ${index}`);
    }
  }
  assert.deepEqual(boardsOf(Buffer.from(ROOM.replaceAll(" ", "\u00a0"), "latin1")), [ROOM]);
  for (const encoding of ["utf8", "latin1"] as const) {
    const late = Buffer.from(`${"Some notes.\n".repeat(30_000)}\nCafé\n${ROOM}`, encoding);
    assert.equal(read(late).levels[0].title, "Café", encoding);
  }
});

Deno.test("a title goes to the board that it was written for", () => {
  for (
    const level of [
      (title: string) => `${title}\n\n${ROOM}\nA note.\n`,
      (title: string) => `; ${title}\n${ROOM}`,
      (title: string) => `${ROOM}\nTITLE: ${title}\n`,
      (title: string) => `Title: ${title}\nAuthor: Ann\n${ROOM}\n`,
      (title: string) => `Title: ${title}\n\n${ROOM}\n`,
    ]
  ) {
    const titles = ["One", "Dull", "#50 (3)", "12"];
    const text = titles.map(level).join("\n");
    assert.deepEqual(read(text).levels.map((each) => each.title), titles, text);
  }
});

Deno.test("notes and solutions are kept, and a board in a comment is no level", () => {
  const { levels } = read(
    `One\n\n${ROOM}\nPush twice.\n:: hidden\nComment:\n${CORRIDOR}\nComment-End:\n\n` +
      "Solution 18/5 (fewest pushes)\n2(rU)1\n0l*d\n\nBackward\n[rr]ull\n\nSolution: RR",
  );
  assert.deepEqual(levels.map((level) => level.notes), [`Push twice.\n${CORRIDOR}`]);
  assert.deepEqual(levels[0].recordings, [
    { title: "Solution 18/5 (fewest pushes)", moves: "rUrUlllllllllld" },
    { title: "Solution", moves: "RR" },
  ]);
});

Deno.test("a bad level is reported with its number, line and cause, and the rest loads", () => {
  const cases: [string, number, string][] = [
    ["#####\n# $.#\n#####", 7, "no_player"],
    ["#####\n#@$.#\n#@  #\n#####", 9, "many_players"],
    ["######\n#@$$.#\n######", 7, "unequal"],
    ["#####\n#@$.#\n## ##", 9, "open_wall"],
    ["#####\n#@$.#\n# x #\n#####", 9, "bad_square"],
    ["5#|#@$.#|2(5#", 7, "bad_run_length"],
    ["201#|#@$.196-#|201#", 7, "too_large"],
    [`${CORRIDOR}\nGame: Trioban`, 7, "variant"],
    [" # # # #\n# @ $ . #\n # # # #", 7, "variant"],
    ["11111\n15491\n11111", 8, "bad_square"],
  ];
  for (const [bad, line, code] of cases) {
    const good = bad.startsWith("111") ? "11111\n15431\n12221\n12221\n11111" : ROOM;
    const { levels, badLevels } = read([good, bad, good].join("\n\n"));
    assert.deepEqual(levels.map((level) => level.number), [1, 3], bad);
    assert.deepEqual(badLevels.map((b) => [b.number, b.line, b.problem.code]), [[2, line, code]]);
  }
  const [inXml] = read(slc(CORRIDOR, "#####\n#@$.#\n## ##")).badLevels;
  assert.deepEqual([inXml.number, inXml.line, inXml.problem.code], [2, 10, "open_wall"]);
});

Deno.test("a stray character at the edge of a row is reported once, and later levels keep their numbers", () => {
  const cases: [string, number, string][] = [
    ["######\n#@$ .#x\n######", 8, "x"],
    ["######\nx#@$ .#\n######", 8, "x"],
    ["######\n#@$ .x\n######", 8, "x"],
    ["######\n#+$  #x\n######", 8, "x"],
    ["######\n#pb .#x\n######", 8, "x"],
    ["######\n#@$ .# start here\n######", 8, "s"],
    ["######x\n#@$ .#\n######", 7, "x"],
    ["######\n#@$ .#\n######,", 9, ","],
    ["#####\n#@  #\n# $ #\n#   #x\n# . #\n#   #\n#####", 10, "x"],
    ["6#|#@$-.#x|6#", 7, "x"],
  ];
  for (const [bad, line, square] of cases) {
    const { levels, badLevels } = read([ROOM, bad, ROOM].join("\n\n"));
    assert.deepEqual(levels.map((level) => level.number), [1, 3], bad);
    const reports = badLevels.map((
      b,
    ) => [b.number, b.line, "square" in b.problem && b.problem.square]);
    assert.deepEqual(reports, [[2, line, square]], bad);
  }
  const { badLevels } = read("######\n#@$ .#1\n######");
  assert.deepEqual(badLevels.map((b) => [b.line, b.problem.code]), [[2, "bad_run_length"]]);
});

Deno.test("a comment after a row is no part of the board", () => {
  for (const comment of ["  ; start", ";@ is #1", " // start", " :: start"]) {
    assert.deepEqual(boardsOf(`#####\n#@$.#${comment}\n#####`), [CORRIDOR], comment);
    assert.deepEqual(boardsOf(ROOM.replace(/$/gm, comment)), [ROOM], comment);
  }
});

Deno.test("a title with a # in it parts two boards that it touches", () => {
  for (
    const title of ["#2", "#50 (3)", "Level #2", "No. #2", "; #2", "### 2", "## Two", "C# minor"]
  ) {
    assert.deepEqual(boardsOf(`${ROOM}\n${title}\n${CORRIDOR}`), [ROOM, CORRIDOR], title);
  }
});

Deno.test("a title and author that touch the first board are that level's alone", () => {
  const credits = (text: string) => {
    const { title, author, levels } = read(text);
    return [[title, author], ...levels.map((level) => [level.title, level.author])];
  };
  for (
    const lead of [
      (title: string, author: string) => `${title}\nAuthor: ${author}`,
      (title: string, author: string) => `; ${title}\n; Author: ${author}`,
      (title: string, author: string) => `${title}\nAuthor: ${author}\nDate: 2001`,
      (title: string, author: string) => `Author: ${author}\nTitle: ${title}`,
    ]
  ) {
    const text = `${lead("Level 1", "A")}\n${ROOM}\n\nLevel 2\n${ROOM}\n\n${
      lead("Level 3", "B")
    }\n${ROOM}`;
    assert.deepEqual(
      credits(text),
      [[undefined, undefined], ["Level 1", "A"], ["Level 2", undefined], ["Level 3", "B"]],
      text,
    );
  }
  for (const header of ["Mine\nAuthor: A\n\n", "Collection: Mine\nAuthor: A\n"]) {
    assert.deepEqual(credits(header + ROOM), [["Mine", "A"], [undefined, "A"]], header);
  }
});

Deno.test("a file past a limit is refused, and the limit is named", () => {
  assert.equal(read(`${CORRIDOR}\n\n`.repeat(5000)).levels.length, 5000);
  const cases: [string | Uint8Array, string][] = [
    [new Uint8Array(MAX_FILE_BYTES + 1), "too_many_bytes"],
    ["é".repeat(MAX_FILE_BYTES / 2 + 1), "too_many_bytes"],
    [`${CORRIDOR}\n\n`.repeat(5001), "too_many_levels"],
    [slc(...Array(5001).fill(CORRIDOR)), "too_many_levels"],
    ["11111\n15431\n11111\n\n".repeat(5001), "too_many_levels"],
    ["999999999#|#@$.#|5#", "expands_too_far"],
    ["999(999(999(#)))", "expands_too_far"],
    ["99999(#@|)", "expands_too_far"],
    ["200#|#@$.195-#|197(#198-#|)200#\n\n".repeat(200), "expands_too_far"],
    [`${CORRIDOR}\n\n${"Solution\n99999r\n\n".repeat(100)}`, "expands_too_far"],
    ['<!DOCTYPE a [<!ENTITY b "bb">]><SokobanLevels>&b;</SokobanLevels>', "xml_entities"],
    [`<SokobanLevels>${"<a>".repeat(100_000)}`, "bad_xml"],
    ["", "no_levels"],
    [new Uint8Array([0x89, 0x50, 0, 0, 1, 0xff]), "no_levels"],
  ];
  for (const [input, code] of cases) {
    assert.equal(refusal(input)?.code, code, String(input.slice(0, 40)));
  }
  const broken = refusal("\n<SokobanLevels>\n<Title>A & B</Title></SokobanLevels>");
  assert.equal(broken?.code === "bad_xml" && broken.line, 3);
});

Deno.test("titles and authors go to the right level, wherever a file is used to putting them", () => {
  const creditsOf = (text: string) =>
    read(text).levels.map(({ title, author }) => `${title} ${author}`);
  const files = [
    `Author: Ann\nTitle: One\n\n${ROOM}\n\nAuthor: Bob\nTitle: Two\n\n${CORRIDOR}`,
    `One\nAuthor: Ann\n\n${ROOM}\n\nTwo\nAuthor: Bob\n\n${CORRIDOR}`,
  ];
  for (const text of files) assert.deepEqual(creditsOf(text), ["One Ann", "Two Bob"], text);
  assert.deepEqual(creditsOf(`Author: Ann\n\n${ROOM}\n; 1\n\n${CORRIDOR}\n; 2\n`), [
    "1 Ann",
    "2 Ann",
  ]);
});

Deno.test("rules, headings and fences are not part of a board", () => {
  const files = [
    `${ROOM}\n-----\n${CORRIDOR}`,
    `### 1 ###\n${ROOM}\n### 2 ###\n${CORRIDOR}`,
    `${ROOM.replaceAll("\n", "|")}\n${CORRIDOR.replaceAll("\n", "|")}`,
  ];
  for (const text of files) assert.deepEqual(boardsOf(text), [ROOM, CORRIDOR], text);
  assert.equal(read(`\`\`\`Sokoban\n${ROOM}\n\`\`\``).levels[0].title, undefined);
});
