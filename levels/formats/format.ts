/** What a level format must provide. */
import type { Collection } from "./collection.ts";

export interface Writer {
  write(collection: Collection): string;
  keepsSolutions: boolean;
  keepsLevelNotes: boolean;
}

export interface Format {
  /** Which files of a host's folder are opened: in small letters, without the dot. */
  extensions: string[];
  /** For a format with a signature: it reads only the texts that have it, and no other format does. */
  recognises?(text: string): boolean;
  /**
   * Finds no levels in a text of another format. Throws `FileRefused` to refuse the whole file.
   * `allowance` is for its `Collector`.
   */
  read(text: string, allowance?: number): Collection;
  /** Absent if the format is only read. */
  writer?: Writer;
}
