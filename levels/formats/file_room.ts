/** How much of the limits on a file a level takes up, for a writer whose files must be read again. */
import { Buffer } from "node:buffer";
import { type FileLevel, MAX_BOXES, MAX_FILE_BYTES, MAX_LEVELS, MAX_LINES } from "./collection.ts";
import { writeSok } from "./write_text.ts";

/** A level among others has a blank line after it, and perhaps `Title: ` before its title. */
const MARGIN = { bytes: 10, lines: 2 };

export class SokFileRoom {
  readonly #left;

  /** `maxBytes` is any limit of the writer's own. */
  constructor(maxBytes = MAX_FILE_BYTES) {
    const bytes = Math.min(maxBytes, MAX_FILE_BYTES);
    this.#left = { levels: MAX_LEVELS, bytes, lines: MAX_LINES, boxes: MAX_BOXES };
  }

  /** Counts the level in, and says whether the file is still within every limit. */
  take(level: FileLevel): boolean {
    const { board } = level;
    const text = writeSok({ levels: [level], badLevels: [] });
    // A reader counts the squares that fill out ragged rows too.
    const filling = Math.max(0, board.squares.length - board.text.length);
    this.#left.levels--;
    this.#left.bytes -= Buffer.byteLength(text) + filling + MARGIN.bytes;
    this.#left.lines -= text.split("\n").length + MARGIN.lines;
    this.#left.boxes -= board.start.boxes.length;
    return Object.values(this.#left).every((left) => left >= 0);
  }
}
