/** How the time and memory of reading a file grow: each file is read at one size and at four times it. */
import { readLevelFile, readLevelText, writeSlc } from "../levels/formats/mod.ts";

const ROOM = `${"#".repeat(19)}\n#@$.${" ".repeat(14)}#\n${`#${" $.".repeat(5)}  #\n`.repeat(10)}${
  "#".repeat(19)
}\n`;
const SMALL = 500;
const COPIES = 3;

function sok(levels: number): string {
  return `A title\n\n${ROOM}Author: García\n\nSolution\n${"lurd".repeat(50)}\n\n`.repeat(levels);
}

function slc(levels: number): string {
  const result = readLevelText(sok(levels));
  if (!result.ok) throw new Error(result.problem.code);
  return writeSlc(result.collection);
}

/** One line of 500 units for each level of the other files. */
function longLine(unit: string, before = ""): (size: number) => string {
  return (size) => `${ROOM}\n${before}${unit.repeat(size * 500)}x`;
}

const FILES: Record<string, (size: number) => string> = {
  ".sok": sok,
  ".slc": slc,
  "digits": (size) => "1,1,1,1,1,\n1,5,4,3,1,\n1,1,1,1,1,\n\n".repeat(size),
  "a line of spaces": longLine(" ", ">"),
  "a line of walls": longLine("#"),
  "a line of moves": (size) => longLine("2r")(size).slice(0, -1),
  "a line of digits": (size) => "1".repeat(size * 500),
  "blank lines": longLine("\n"),
};

function measure(text: string): { ms: number; bytes: number } {
  const file = new TextEncoder().encode(text);
  const times = [1, 2, 3].map(() => {
    const began = performance.now();
    readLevelFile(file);
    return performance.now() - began;
  });
  const heap = (): number => {
    Reflect.get(globalThis, "gc")();
    return Deno.memoryUsage().heapUsed;
  };
  const kept = Array.from({ length: COPIES }, () => readLevelFile(file));
  // One more read leaves the reader's own leftovers the same on both sides of the subtraction.
  readLevelText(ROOM);
  const before = Math.min(heap(), heap());
  kept.length = 0;
  return { ms: Math.min(...times), bytes: (before - heap()) / COPIES };
}

if (!("gc" in globalThis)) throw new Error("Run this with --v8-flags=--expose-gc");
console.table(
  Object.entries(FILES).map(([file, make], index) => {
    const [small, large] = [SMALL, 4 * SMALL].map((size) => measure(make(size)));
    return {
      file,
      "ms at 4x": Math.round(large.ms),
      "time ratio": Number((large.ms / small.ms).toFixed(1)),
      // The other files leave next to nothing behind.
      "kept heap ratio": index < 3 ? Number((large.bytes / small.bytes).toFixed(1)) : "",
    };
  }),
);
