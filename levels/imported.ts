/** Makes a pack of somebody's level file. */
import { join, parse } from "node:path";
import {
  type BadLevel,
  type FileLevel,
  type FileProblem,
  MAX_FILE_BYTES,
  type Remark,
} from "./formats/collection.ts";
import { readLevelFile } from "./formats/mod.ts";
import { EXTENSIONS } from "./formats/registry.ts";
import { remarksOn } from "./formats/remarks.ts";
import { type Level, type Pack, packId, toLevel } from "./level.ts";
import { type Plays, playsOf } from "./plays.ts";

export interface Imported {
  title: string;
  author?: string;
  levels: Level[];
  /** One for each level. */
  plays: Plays[];
  badLevels: BadLevel[];
  remarks: Remark[];
}

export type ImportResult = ({ ok: true } & Imported) | { ok: false; problem: FileProblem };

/** The squares and moves of a pack, which a worker copies to the main thread. */
const MAX_PACK_CHARACTERS = MAX_FILE_BYTES;

/**
 * A replay builds its solution a letter at a time, which takes 32 bytes a letter until it is copied.
 */
function compactLevel(level: FileLevel): Level {
  return structuredClone(toLevel(level, false));
}

export function importFile(fileName: string, bytes: Uint8Array): ImportResult {
  const result = readLevelFile(bytes);
  if (!result.ok) return result;
  const { title, author, levels: found, badLevels } = result.collection;
  let room = found.reduce((left, { board }) => left - board.text.length, MAX_PACK_CHARACTERS);
  if (room < 0) return { ok: false, problem: { code: "expands_too_far" } };

  const leftOut = { over_limit: new Set<number>(), bad_saved_game: new Set<number>() };
  const levels = found.map((each) => {
    const level = compactLevel(each);
    room -= level.solution?.length ?? 0;
    if (room >= 0 || !level.solution) return level;
    leftOut.over_limit.add(each.number);
    return { ...level, solution: undefined };
  });
  let roomForPlays = MAX_PACK_CHARACTERS;
  const plays = found.map((each): Plays => {
    const { plays, hasBadSavedGame, isOverLimit } = playsOf(each);
    const size = [...plays.solutions, plays.savedGame].join("").length;
    const fits = size <= roomForPlays;
    if (fits) roomForPlays -= size;
    if (isOverLimit || !fits) leftOut.over_limit.add(each.number);
    if (hasBadSavedGame) leftOut.bad_saved_game.add(each.number);
    return fits ? plays : { solutions: [] };
  });
  const remarks = [...remarksOn(result.collection)];
  for (const cause of ["over_limit", "bad_saved_game"] as const) {
    const numbers = [...leftOut[cause]].sort((a, b) => a - b);
    if (numbers.length > 0) remarks.push({ code: "solutions", cause, levels: numbers });
  }
  return {
    ok: true,
    title: title || parse(fileName).name,
    author,
    levels,
    plays,
    badLevels,
    remarks,
  };
}

export interface HostedFile {
  name: string;
  result: ImportResult;
}

function isLevelFile(name: string): boolean {
  return !name.startsWith(".") && EXTENSIONS.some((end) => name.toLowerCase().endsWith(`.${end}`));
}

/** Reads the level files in a folder, in the order of their names. */
export async function readFolder(folder: string): Promise<HostedFile[]> {
  const names = (await Array.fromAsync(Deno.readDir(folder), ({ name }) => name))
    .filter(isLevelFile).sort();
  const files: HostedFile[] = [];
  for (const name of names) {
    const path = join(folder, name);
    const { isFile, size } = await Deno.stat(path);
    if (!isFile) continue;
    const result: ImportResult = size > MAX_FILE_BYTES
      ? { ok: false, problem: { code: "too_many_bytes" } }
      : importFile(name, await Deno.readFile(path));
    files.push({ name, result });
  }
  return files;
}

/** A pack for each file that has levels, with an id made from the file's name. */
export function packsOf(files: HostedFile[], takenIds: string[]): Pack[] {
  const packs: Pack[] = [];
  for (const { name, result } of files) {
    if (!result.ok || result.levels.length === 0) continue;
    const id = packId(parse(name).name, [...takenIds, ...packs.map((pack) => pack.id)]);
    packs.push({ id, title: result.title, author: result.author, levels: result.levels });
  }
  return packs;
}
