/** What the tests of the level formats share. */
import assert from "node:assert/strict";
import { readLevelFile, readLevelText } from "../../../levels/formats/mod.ts";

export const ROOM = "#######\n#@ $ .#\n# #$  #\n#  . *#\n#######";
export const CORRIDOR = "#####\n#@$.#\n#####";

function attempt(input: string | Uint8Array) {
  return typeof input === "string" ? readLevelText(input) : readLevelFile(input);
}

export function read(input: string | Uint8Array) {
  const result = attempt(input);
  assert.ok(result.ok, result.ok ? "" : result.problem.code);
  return result.collection;
}

export function refusal(input: string | Uint8Array) {
  const result = attempt(input);
  return result.ok ? undefined : result.problem;
}

export function boardsOf(input: string | Uint8Array) {
  const { levels, badLevels } = read(input);
  assert.deepEqual(badLevels, []);
  return levels.map((level) => level.board.text);
}
