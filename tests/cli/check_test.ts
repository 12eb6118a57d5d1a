import assert from "node:assert/strict";
import { CORRIDOR } from "../levels/formats/reading.ts";
import { runOnFile } from "../support/level_command.ts";

Deno.test("check --json lists every level in order, and fails if one is bad", async () => {
  const file = `#####\n# $.#\n#####\n\nTwo\n${CORRIDOR}\nAuthor: Ann`;
  const { code, stdout } = await runOnFile("check", file, "--json");
  assert.deepEqual(stdout.trim().split("\n").map((line) => JSON.parse(line)), [
    { index: 1, title: null, author: null, error: "Level 1, line 1: it has no player." },
    { index: 2, title: "Two", author: "Ann", board: CORRIDOR },
  ]);
  assert.equal(code, 1);
});

Deno.test("check passes a good file", async () => {
  const expected = { code: 0, stdout: "Level 1: ok, 5 by 3, 1 box.\n", stderr: "" };
  assert.deepEqual(await runOnFile("check", CORRIDOR), expected);
});

Deno.test("check names the limit that a file is past", async () => {
  const { code, stdout, stderr } = await runOnFile("check", CORRIDOR.padEnd(6_000_000));
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /limit of 5 MB/);
});
