import assert from "node:assert/strict";
import iconv from "iconv-lite";
import { en } from "../../../bot/messages/en.ts";
import { remarksOn } from "../../../levels/formats/remarks.ts";
import { boardsOf, CORRIDOR, read, refusal, ROOM } from "./reading.ts";

const HALL = "#######\n#@ $ .#\n#     #\n#######";
const NAMES = ["Rake", "Hoe", "Trowel", "Spade", "Fork"];
const AUTHORS = ["Mara Quill", "Otto Brand", "Ines Vale", "Ann Lee", "Bo Ek"];
const HEADERS = [
  "",
  "Shed Puzzles\n\n",
  "; Shed Puzzles\n\n; Drawn on a train.\n; Share them.\n\n",
];

type Level = (n: number, name: string, author: string) => string;

/** Reads the layout with several headers, numbers of levels and line endings. */
function assertLayout(level: Level, credit: Level, { between = "\n\n", headers = HEADERS } = {}) {
  for (const header of headers) {
    for (const size of [2, 3, 5]) {
      const each = (make: Level) => NAMES.slice(0, size).map((s, i) => make(i + 1, s, AUTHORS[i]));
      for (const ending of ["\n", "\r\n"]) {
        const text = `${header}${each(level).join(between)}\n`.replaceAll("\n", ending);
        const found = read(text).levels.map(({ title = "", author = "" }) => `${title}/${author}`);
        assert.deepEqual(found, each(credit), text);
        assert.deepEqual(boardsOf(text), each(() => HALL), text);
      }
    }
  }
}

const said = (text: string) => remarksOn(read(text)).map(en.problems.remark).join("\n");

Deno.test("each kind of file that people have reads as it was meant", () => {
  const open = (name: string) =>
    Deno.readFileSync(new URL(`../../fixtures/levels/cases/${name}`, import.meta.url));
  const cases = JSON.parse(new TextDecoder().decode(open("expected.json")));
  assert.equal(cases.length, 13);
  for (const { file, levels, error } of cases) {
    if (error) {
      assert.deepEqual(refusal(open(file)), { code: "other_xml", root: "SokobanLibrary" });
      continue;
    }
    const found = read(open(file)).levels.map(({ title, author, board, recordings: [first] }) => ({
      title: title ?? null,
      author: author ?? null,
      board: board.text,
      ...first && { solution: first.moves },
    }));
    assert.deepEqual(found, levels, file);
  }
});

Deno.test("a number and a name on two lines make one title", () => {
  for (const gap of ["\n", "\n\n"]) {
    assertLayout((n, s) => `; ${n}\n'${s}'${gap}${HALL}`, (n, s) => `${n} '${s}'/`);
    assertLayout((n, s) => `Level ${n}\n${s}${gap}${HALL}`, (n, s) => `Level ${n} ${s}/`);
    assertLayout((n, s) => `${s}\n; ${n}${gap}${HALL}`, (n, s) => `${s} ${n}/`);
    assertLayout((n) => `; ${n}\n; Push it left, then up.${gap}${HALL}`, (n) => `${n}/`);
    assertLayout(
      (n, s) => `;${n}${n === 2 ? `\n"${s}"` : ""}${gap}${HALL}`,
      (n, s) => n === 2 ? `2 "${s}"/` : `${n}/`,
    );
  }
  assertLayout((n, s) => `; ${n}\n'${s}'\n${HALL}`, (n, s) => `${n} '${s}'/`, { between: "\n" });
});

Deno.test("a separator between levels is no title and hides none", () => {
  for (
    const mark of ["~", "~~", "*", "=", "%%", "//", "...", "-=-=-", "────", "\f", "END", "[next]"]
  ) {
    const between = "\n";
    assertLayout((n) => `${n}\n${HALL}\n${mark}`, (n) => `${n}/`, { between });
    assertLayout((_, s) => `${s}\n${HALL}\n${mark}`, (_, s) => `${s}/`, { between });
    assertLayout((_, s) => `${s}\n\n${HALL}\n${mark}`, (_, s) => `${s}/`, { between });
    assertLayout(() => `${HALL}\n${mark}`, () => "/", { between, headers: [""] });
  }
});

Deno.test("titles under their boards stay there, with or without a credit", () => {
  assertLayout((n) => `${HALL}\n; ${n}`, (n) => `${n}/`);
  for (const credit of ["Copyright:", "Copyright: (c)", "Author:", "by"]) {
    assertLayout((n, _, a) => `${HALL}\n; ${n}\n; ${credit} ${a}`, (n, _, a) => `${n}/${a}`);
    assertLayout((n, _, a) => `${HALL}\n\n; ${n}\n; ${credit} ${a}`, (n, _, a) => `${n}/${a}`);
    assertLayout(
      (_, s, a) => `${HALL}\n${s}\n${credit} ${a}\nDate: 2001`,
      (_, s, a) => `${s}/${a}`,
    );
    assertLayout((_, s, a) => `${HALL}\n; ${credit} ${a}\n; ${s}`, (_, s, a) => `${s}/${a}`);
  }
});

Deno.test("a level's copyright line does not replace the author whom it repeats", () => {
  const text = `Author: Ann Lee\n\n${HALL}\nCopyright: 2001 Ann Lee\n\n${HALL}\nCopyright: 2002`;
  assert.deepEqual(read(text).levels.map(({ author }) => author), ["Ann Lee", "Ann Lee"]);
});

Deno.test("a heading of several lines belongs to the board under it", () => {
  const headings: Level[] = [
    (n, s, a) => `Level ${n}\n;Author: ${a}\n;Title: ${s}\n'${s}'`,
    (n, s, a) => `Level ${n}\nTitle: ${s}\nDate: 2001\nAuthor: ${a}`,
    (n, s, a) => `Author: ${a}\nTitle: ${s}\n${n}`,
    (_, s, a) => `Author: ${a}\nTitle: ${s}`,
    (_, s, a) => `From the shed\nAuthor: ${a}\nTitle: ${s}\nGo slowly.`,
    (_, s, a) => `Author: ${a}\n${s}`,
    (_, s, a) => `${s}\nby ${a}`,
    (_, s, a) => `; ${s}\n; Copyright: ${a}\n; Go slowly.`,
  ];
  for (const heading of headings) {
    for (const gap of ["\n", "\n\n"]) {
      assertLayout((...of) => heading(...of) + gap + HALL, (_, s, a) => `${s}/${a}`);
    }
  }
  for (const heading of headings.slice(0, 4)) {
    assertLayout((...of) => `${heading(...of)}\n${HALL}`, (_, s, a) => `${s}/${a}`, {
      between: "\n",
    });
  }
});

Deno.test("where no other level has a title, the header's last line is not the first one's", () => {
  const headers = ["Shed\n\nAll rights kept\n\n", "Shed\n=====\n// 2020 //\n"];
  assertLayout(() => HALL, () => "/", { headers });
  const { title, levels } = read(`Shed\n\n${[HALL, HALL, HALL].join("\n\n")}`);
  assert.deepEqual([title, levels[0].title], ["Shed", undefined]);
  assert.equal(read(`Level 1\n\n${[HALL, HALL, HALL].join("\n\n")}`).levels[0].title, "Level 1");
});

Deno.test("a solution goes to its own board, on its heading's line or above the board", () => {
  const moves = (n: number) => `${"du".repeat(n)}rRR`;
  const layouts: Level[] = [
    (n, s) => `${HALL}\nTitle: ${s}\nSolution(pushes: 2, moves: 5):${moves(n)}`,
    (n, s) => `${s}\n${HALL}\nBest Solution = ${moves(n)}`,
    (n, s) => `${s}\n${HALL}\nSolution (5/2) ${moves(n)}`,
    (n, s) => `; ${s}\n${HALL}\n; Solution\n; ${moves(n)}`,
    (n, s) => `Title: ${s}\nSolution(pushes 2):\n${moves(n)}\n${HALL}`,
    (n, s) => `Title: ${s}\n\nSolution\n${moves(n)}\n\n${HALL}`,
    (n, s) => `${s}\nSolution: ${moves(n)}\n${HALL}`,
  ];
  for (const layout of layouts) {
    assertLayout(layout, (_, s) => `${s}/`);
    const text = NAMES.map((name, n) => layout(n, name, "")).join("\n\n");
    const found = read(text).levels.map(({ recordings }) => recordings.map((r) => r.moves));
    assert.deepEqual(found, NAMES.map((_, n) => [moves(n)]), text);
    assert.equal(said(text), "");
  }
});

Deno.test("a solution that is left out is mentioned, and a saved game or a note is not", () => {
  const cases: [string, RegExp][] = [
    ["Solution: r3", /^Level 2: .*cannot be read/],
    ["Solution\nr1R2", /^Level 2: .*cannot be read/],
    ["Solution: r,R,R", /^Level 2: .*cannot be read/],
    ["Solution\n→→→", /^Level 2: .*cannot be read/],
    ["Solution\n[]ll", /^Level 2: .*cannot be read/],
    ["Solution 2/1\nrR", /^Level 2: .*does not win/],
    ["Solution\n2000(1000(rl))rRR", /^Level 2: .*100,000 moves/],
    ["Solution: rRR\n".repeat(21), /^Level 2: .*20 solutions/],
    ["Savegame\nrR", /^$/],
    ["Solution: unknown\nSolution by: Rudd", /^$/],
  ];
  for (const [after, words] of cases) {
    assert.match(said(`${HALL}\n\n${HALL}\n${after}`), words, after);
  }
  assert.match(said(`${HALL}\nSolution\nrR\n\n`.repeat(3)), /^Levels 1, 2, 3: .*does not win/);
  assert.match(said(`${HALL}\nSolution: r3\n\n`.repeat(20)), /^Levels 1, 2, .* 8 \(\+12\): /);
});

Deno.test("names survive the code pages of China, Taiwan, Korea and Japan", () => {
  const files = {
    gbk: ["我的第一个仓库", "绕过墙角再回来", "王小明"],
    big5: ["我的第一個倉庫", "繞過牆角再回來", "王小明"],
    cp949: ["나의 첫 번째 창고", "모퉁이를 돌아서", "김하늘"],
    shift_jis: ["はじめての倉庫", "角をまわって", "山田太郎"],
  };
  for (const [encoding, [one, two, author]] of Object.entries(files)) {
    const text = `Author: ${author}\r\n\r\n${one}\r\n${HALL}\r\n\r\n${two}\r\n${HALL}\r\n`;
    const found = read(iconv.encode(text, encoding)).levels.map((l) => [l.title, l.author]);
    assert.deepEqual(found, [[one, author], [two, author]], encoding);
  }
});

const spelled = (board: string, symbols: string) =>
  board.replace(/./g, (square) => symbols["# .$*@".indexOf(square)]);

Deno.test("boards in other letters are read, and the legend is said", () => {
  for (
    const symbols of [
      "# .BX&",
      "# .$*&",
      "# .B*P",
      "# GB*P",
      "#.OX$P",
      "# .o*@",
      "X .*&@",
      "W .B*P",
    ]
  ) {
    const text = `Box Room\n${spelled(ROOM, symbols)}\n\nTwo\n${spelled(HALL, symbols)}`;
    assert.deepEqual(boardsOf(text), [ROOM, HALL], text);
    assert.equal(read(text).levels[0].title, "Box Room");
    assert.match(said(text), /^The symbols were read as: /);
  }
  assert.match(said(spelled(ROOM, "# .BX&")), /& player, B box, X box on goal\.$/);
  assert.equal(said(ROOM), "");
  assert.equal(read(`${ROOM}\n\n#####\n#&B.#\n#####`).levels.length, 1);
});

Deno.test("the digits of a whole file choose its legend, which is said", () => {
  for (const symbols of ["102354", "102345", "104365", "104263"]) {
    const text = [CORRIDOR, ROOM].map((board) => spelled(board, symbols)).join("\n\n");
    assert.deepEqual(boardsOf(text), [CORRIDOR, ROOM], text);
    assert.ok(said(text).includes(`${symbols[3]} box,`), said(text));
  }
  const cornered = "######\n#@$ .#\n# $ .#\n######";
  assert.deepEqual(boardsOf(spelled(cornered, "103254")), [cornered]);
  for (const comment of ["// 9 player, 6 box, 7 goal", "// PLAYER = 9, BOX = 6, GOAL = 7"]) {
    assert.deepEqual(boardsOf(`${comment}\n${spelled(HALL, "1076 9")}`), [HALL]);
  }
  assert.match(said("11111\n14321\n11111"), /: 1 wall, 2 box, 3 player, 4 goal\.$/);
});

Deno.test("XML of another kind is called that", () => {
  const cases = {
    "<SokobanLibrary><Row>#P.X.O#</Row></SokobanLibrary>": "SokobanLibrary",
    '<?xml version="1.0"?>\n<map width="3"><layer/></map>': "map",
    "<!DOCTYPE html><html><br></html>": "html",
  };
  for (const [text, root] of Object.entries(cases)) {
    assert.deepEqual(refusal(text), { code: "other_xml", root });
  }
  assert.deepEqual(refusal("<SokobanLevels/>"), { code: "no_levels" });
});

Deno.test("fields name a level in other words, and a numbered field is its title", () => {
  for (
    const [title, author] of [
      ["Name: ", "Author: "],
      ["Title：", "Author："],
      ["标题：", "作者："],
      ["제목: ", "제작자: "],
    ]
  ) {
    assertLayout(
      (_, name, by) => `${HALL}\n${title}${name}\n${author}${by}`,
      (_, name, by) => `${name}/${by}`,
    );
  }
  assertLayout((n) => `*****\nMaze: ${n}\nSize X: 7\nSize Y: 4\n\n${HALL}`, (n) => `Maze: ${n}/`);
});

Deno.test("a credit under one level's title is not given to the level before", () => {
  assertLayout(
    (n, name, by) => `${name}\n${n === 2 ? `Author: ${by}\n` : ""}\n${HALL}`,
    (n, name, by) => `${name}/${n === 2 ? by : ""}`,
  );
});

Deno.test("a solution in words is said to be left out", () => {
  assert.match(said(`${HALL}\nSolution: right, right, right`), /^Level 1: /);
  assert.equal(said(`${HALL}\nSolution: right under your nose`), "");
});

Deno.test("indented JSON reads as it does on one line, and a fault is found on its own line", () => {
  const gridOf = (board: string) =>
    board.split("\n").map((row) => [...row].map((square) => " #$@.".indexOf(square)));
  const stepped = "#####\n#@$.#\n#   ####\n#      #\n# ######\n###";
  for (const indent of [0, 2, "\t"]) {
    const text = JSON.stringify(
      [stepped, HALL].map((board, id) => ({ id, map: gridOf(board) })),
      null,
      indent,
    );
    assert.deepEqual(boardsOf(text), [stepped, HALL], text);
  }
  const open = JSON.stringify(gridOf("#####\n#@$. \n#####"), null, 2);
  assert.equal(read(open).badLevels[0].line, 10);
});

Deno.test("a stray NUL does not hide a file's levels", () => {
  const notes = "A note on the level.\n".repeat(8);
  assert.deepEqual(boardsOf(new TextEncoder().encode(`Café\n${HALL}\n${notes}\0`)), [HALL]);
});
