/** Finds the boards in a file of plain XSB text. */
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { type BoardResult, parseBoard } from "../engine/board.ts";

export async function readLevels(path: string): Promise<BoardResult[]> {
  const text = await Deno.readTextFile(path).catch((error: unknown) => {
    throw new SetupError(`Cannot read ${path}: ${reasonOf(error)}`);
  });
  const boards = text.replaceAll("\r", "").match(/(^ *#.*\n?)+/gm);
  if (!boards) throw new SetupError(`${path} holds no levels.`);
  return boards.map(parseBoard);
}
