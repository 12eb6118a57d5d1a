import assert from "node:assert/strict";
import { boardsOf, CORRIDOR } from "../levels/formats/reading.ts";
import { runOnFile } from "../support/level_command.ts";

Deno.test("convert writes the good levels and says what it left out", async () => {
  const file = `${CORRIDOR}\n\nSolution\nR\n\n#####\n# $.#\n#####`;
  const { code, stdout, stderr } = await runOnFile("convert", file, "--to", "slc");
  assert.match(stdout, /^<\?xml/);
  assert.deepEqual(boardsOf(stdout), [CORRIDOR]);
  assert.match(stderr, /Solutions are left out.*Level 2, line 8: it has no player/s);
  assert.equal(code, 1);
});

Deno.test("convert keeps solutions in .sok", async () => {
  const stdout = `One\n\n${CORRIDOR}\n\nSolution\nR\n`;
  const result = await runOnFile("convert", "; One\n5#|#pb.#|5#\nSolution: R", "--to", "sok");
  assert.deepEqual(result, { code: 0, stdout, stderr: "" });
});

Deno.test("convert to an unknown format is wrong usage", async () => {
  assert.equal((await runOnFile("convert", CORRIDOR, "--to", "pdf")).code, 2);
});

Deno.test("convert and check say on standard error what they guessed or left out", async () => {
  for (const [command, ...flags] of [["convert", "--to", "sok"], ["check", "--json"]]) {
    const { code, stderr } = await runOnFile(
      command,
      "#####\n#&B.#\n#####\nSolution: r1",
      ...flags,
    );
    assert.match(stderr, /Level 1: a solution is left out.*& player, B box/s);
    assert.equal(code, 0);
  }
});
