import assert from "node:assert/strict";
import { readSok } from "../../levels/formats/sok.ts";
import { toLevel } from "../../levels/level.ts";
import { withPars } from "../../levels/pars.ts";

const TRADE_OFF = "####\n#  ##\n# $ ###\n#   $@#\n#. . ##\n######";
const levelOf = (board: string, moves: string) =>
  readSok(`${board}\n\nSolution\n${moves}`).levels[0];
const parsOf = (level, trusted = true) => {
  const { par, movePar } = toLevel(level, trusted);
  return { par, movePar };
};

Deno.test("a par is best known until a search proves it, and each keeps its own solution", () => {
  const hurried = withPars(levelOf(TRADE_OFF, "LdllluuurDrDLulD"), { timeMs: 1e9, positions: 1 });
  assert.deepEqual(parsOf(hurried), {
    par: { pushes: 5, proved: false },
    movePar: { moves: 16, proved: false },
  });
  assert.equal(hurried.recordings.length, 1);

  const settled = withPars(hurried, { timeMs: Infinity });
  assert.deepEqual(parsOf(settled), {
    par: { pushes: 5, proved: true },
    movePar: { moves: 12, proved: true },
  });
  assert.deepEqual(withPars(settled, { timeMs: 0 }), settled);
});

Deno.test("a par starts from the solver's solution too, where the level's own is a poor one", () => {
  const room = ["#".repeat(17), ...Array(7).fill(`#${" ".repeat(15)}#`), "#".repeat(17)];
  room[2] = "#@$         .   #";
  // The box goes all round the room, and so few positions do not find the way across.
  const level = levelOf(room.join("\n"), "ur4Dld12Rdr4UruLL");
  assert.equal(parsOf(level).par.pushes, 22);
  assert.equal(parsOf(withPars(level, { timeMs: Infinity, positions: 24 })).par.pushes, 10);
});

Deno.test("the word of somebody's file proves no par, and sets none for moves", () => {
  const level = withPars(levelOf(TRADE_OFF, "LdllluuurDrDLulD"), { timeMs: Infinity });
  assert.deepEqual(parsOf(level, false), { par: { pushes: 5, proved: false }, movePar: undefined });
});
