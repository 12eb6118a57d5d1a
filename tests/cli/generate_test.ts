import assert from "node:assert/strict";
import { verify } from "../../engine/rules.ts";
import { readSok } from "../../levels/formats/sok.ts";
import { generate, generateShaped } from "../../levels/generator/mod.ts";
import { Host } from "../support/host.ts";

async function generated(host: Host, ...args: string[]) {
  const process = host.run(["generate", ...args]);
  assert.equal(await process.exited, 0, process.output);
  assert.equal(process.stderr, "");
  return readSok(process.stdout).levels;
}

Deno.test("generate prints a .sok file of the seeds' levels, with solutions that win", async () => {
  await using host = new Host();
  const levels = await generated(host, "--difficulty", "easy", "--count", "3", "--seed", "7");
  assert.deepEqual(levels.map(({ title }) => title), ["Easy 7", "Easy 8", "Easy 9"]);
  for (const [index, { board, recordings }] of levels.entries()) {
    assert.equal(board.text, generate("easy", 7 + index).board.text);
    assert(verify(board, recordings[0].moves));
  }
});

Deno.test("generate prints for a seed what 5f92b4d printed", async () => {
  await using host = new Host();
  let printed = "";
  for (const [difficulty, count] of [["easy", "6"], ["medium", "2"], ["hard", "1"]]) {
    const process = host.run([
      "generate",
      "--difficulty",
      difficulty,
      "--count",
      count,
      "--seed=1",
    ]);
    await process.exited;
    printed += process.stdout;
  }
  const released = new URL("../fixtures/levels/first_generator.sok", import.meta.url);
  assert.equal(printed, await Deno.readTextFile(released));
});

Deno.test("with --shaped, generate prints the levels that the bot deals", async () => {
  await using host = new Host();
  const [{ board }] = await generated(host, "--difficulty=easy", "--seed=7", "--shaped");
  assert.equal(board.text, generateShaped("easy", 7).board.text);
});

Deno.test("without options, generate makes one medium level whose title gives its seed", async () => {
  await using host = new Host();
  const [{ title = "", board }, ...others] = await generated(host);
  assert.deepEqual(others, []);
  assert.equal(board.text, generate("medium", Number(title.replace("Medium ", ""))).board.text);
});

Deno.test("seeds count on from 0 after the largest", async () => {
  await using host = new Host();
  const last = Number.MAX_SAFE_INTEGER;
  const levels = await generated(host, "--difficulty=easy", "--count=2", `--seed=${last}`);
  assert.deepEqual(levels.map(({ title }) => title), [`Easy ${last}`, "Easy 0"]);
});

Deno.test("a bad option of generate is a usage error that says what is allowed", async () => {
  await using host = new Host();
  const cases: [string, RegExp][] = [
    ["--difficulty=cruel", /easy, medium, hard/],
    ["--count=0", /from 1 to 5000/],
    ["--count=5001", /from 1 to 5000/],
    ["--seed=-1", /whole number from 0/],
    ["--seed=1.5", /whole number from 0/],
    ["--seed=9007199254740992", /whole number from 0/],
  ];
  for (const [option, pattern] of cases) {
    const process = host.run(["generate", option]);
    assert.equal(await process.exited, 2, option);
    assert.match(process.stderr, pattern);
    assert.equal(process.stdout, "");
  }
});
