/** .xsb, the plain text that .sok grew out of. One reader serves both. */
import type { Format } from "./format.ts";
import { readSok } from "./sok.ts";
import { writeXsb } from "./write_text.ts";

export const xsb: Format = {
  extensions: ["xsb", "txt"],
  read: readSok,
  writer: { write: writeXsb, keepsSolutions: false, keepsLevelNotes: true },
};
