import assert from "node:assert/strict";
import { EXTENSIONS, WRITERS } from "../../../levels/formats/registry.ts";
import { readFolder } from "../../../levels/imported.ts";
import { runOnFile } from "../../support/level_command.ts";
import { CORRIDOR, read } from "./reading.ts";

for (const [name, { keepsSolutions, keepsLevelNotes }] of WRITERS) {
  Deno.test(`convert --to ${name} can be read back, and warns of just what it loses`, async () => {
    const file = `One\n\n${CORRIDOR}\nA note.\n\nSolution\nR\n`;
    const { code, stdout, stderr } = await runOnFile("convert", file, "--to", name);
    assert.equal(code, 0);
    const [level] = read(stdout).levels;
    assert.equal(level.board.text, CORRIDOR);
    assert.equal(level.recordings.length > 0, keepsSolutions);
    assert.equal(level.notes === "A note.", keepsLevelNotes);
    assert.equal(stderr.includes("Solutions are left out"), !keepsSolutions);
    assert.equal(stderr.includes("notes are left out"), !keepsLevelNotes);
  });
}

Deno.test("convert to a format that is only read is wrong usage, and lists the others", async () => {
  const { code, stderr } = await runOnFile("convert", CORRIDOR, "--to", "digits");
  assert.equal(code, 2);
  assert.match(stderr, /sok, xsb, slc/);
});

Deno.test("a host's folder offers the files of every format, and skips hidden and other files", async () => {
  const extensions = new Set(["sok", "xsb", "txt", "slc", "xml", ...EXTENSIONS]);
  const offered = ["LOUD.SOK", ...Array.from(extensions, (extension) => `pack.${extension}`)];
  const folder = await Deno.makeTempDir();
  try {
    for (const name of [...offered, ".hidden.sok", "pack.sok.bak", "sok"]) {
      await Deno.writeTextFile(`${folder}/${name}`, CORRIDOR);
    }
    assert.deepEqual((await readFolder(folder)).map(({ name }) => name), offered.sort());
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});
