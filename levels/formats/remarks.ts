/** What a person should be told about a file that was read. */
import { verify } from "../../engine/rules.ts";
import type { Collection, FileLevel, Remark } from "./collection.ts";
import { namesSolution } from "./prose.ts";

function hasLosingSolution({ board, recordings }: FileLevel): boolean {
  return recordings.some(({ title, moves }) => namesSolution(title) && !verify(board, moves));
}

/** The reader's own remarks, and the levels whose "solution" does not win. */
export function remarksOn({ levels, remarks = [] }: Collection): Remark[] {
  const losing = levels.filter(hasLosingSolution).map(({ number }) => number);
  if (losing.length === 0) return remarks;
  return [...remarks, { code: "solutions", cause: "not_winning", levels: losing }];
}
