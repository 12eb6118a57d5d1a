import assert from "node:assert/strict";
import { readTypedMoves } from "../../engine/typed_moves.ts";

Deno.test("moves are read as people type them", () => {
  const cases = {
    "3r2u": "rrruu",
    " L u\nR, d ": "lurd",
    "WASD": "uldr",
    "2d w": "rru",
    "⬆️⬅️ 2→↓": "ulrrd",
    "||rrR||": "rrr",
    "Solution: rrR": "rrr",
    "**Solution (3/2):** ||`r2R`||": "rrr",
    "Solution 3/2\nrRR": "rrr",
    "solution 2u": "uu",
    "３ｒ": "rrr",
    "`2(l2u)`": "luuluu",
  };
  for (const [typed, moves] of Object.entries(cases)) {
    const result = readTypedMoves(typed, "lurd");
    assert.equal(result.ok && result.moves, moves, typed);
  }
});

Deno.test("only d follows the last notation", () => {
  assert.deepEqual(readTypedMoves("2d", "lurd"), {
    ok: true,
    moves: "dd",
    notation: "lurd",
    assumed: true,
  });
  assert.deepEqual(readTypedMoves("2d", "wasd"), {
    ok: true,
    moves: "rr",
    notation: "wasd",
    assumed: true,
  });
});

Deno.test("what cannot be read is named", () => {
  const cases = {
    "wl": "mixed",
    "rx": "unknown",
    "r|r": "unknown",
    "Solution:": "empty",
    [`${"(".repeat(101)}r${")".repeat(101)}`]: "bad_brackets",
    " ": "empty",
    "r3": "bad_count",
    "r2 3u": "bad_count",
    "0r": "bad_count",
    "(r": "bad_brackets",
    "r)": "bad_brackets",
    "99999999999999999999r": "too_long",
    "999(999(999(r)))": "too_long",
  };
  for (const [typed, code] of Object.entries(cases)) {
    const result = readTypedMoves(typed, "lurd");
    assert.equal(!result.ok && result.problem.code, code, typed);
  }
});
