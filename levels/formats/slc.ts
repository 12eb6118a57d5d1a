/** Reads .slc, the XML format. It is read as a stream: a tree would take 30 times the file's size. */
import { SAXParser, type Tag } from "sax";
import { toXsb } from "./board_lines.ts";
import { type Collection, MAX_LINES, MAX_NOTES_LENGTH } from "./collection.ts";
import { Collector, FileRefused, type LevelDetails, type Row } from "./collector.ts";
import type { Format } from "./format.ts";
import { asNotes, oneLine, plainSpaces } from "./lines.ts";
import { writeSlc } from "./write_slc.ts";

const ROOT = "SokobanLevels";
const FIELDS = ["Title", "Description", "Email", "Url"];

/** An .slc nests four deep, and its elements have up to five attributes. */
const MAX_DEPTH = 32;
const MAX_ATTRIBUTES = 32;

/** The parser checks the size of its buffers between chunks. */
const CHUNK = 16_384;
const MAX_BUFFER = 256 * 1024;

/** Whether the text opens as XML does, perhaps inside a code fence. */
export function isSlc(text: string): boolean {
  return /^\s*(?:```[a-z]*\s*)?<(?:\?xml|!DOCTYPE|!--|SokobanLevels)/.test(text);
}

/** The markup, a piece at a time, with plain spaces and line endings. */
function* chunksOf(file: string, start: number): Generator<string> {
  const trimmed = file.trimEnd();
  const end = trimmed.length - (trimmed.endsWith("```") ? 3 : 0);
  while (start < end) {
    const next = Math.min(start + CHUNK + (file[start + CHUNK - 1] === "\r" ? 1 : 0), end);
    yield plainSpaces(file.slice(start, next)).replace(/\r\n?/g, "\n");
    start = next;
  }
}

/** Gathers a collection from elements as they open and close. */
class SlcReader {
  /** The name of the outermost element. */
  root?: string;
  readonly #collector: Collector;
  /** The open elements inside the root. Only an element's own text is kept. */
  readonly #open: { path: string; line: number; text: string }[] = [];
  readonly #fields = new Map<string, string>();
  #groups = 0;
  #groupAuthor?: string;
  #details: LevelDetails = { recordings: [] };
  #rows: Row[] = [];

  constructor(allowance?: number) {
    this.#collector = new Collector({}, allowance);
  }

  open({ name, attributes }: Tag, line: number): void {
    if (this.root === undefined) {
      this.root = name;
      return;
    }
    const parent = this.#open.at(-1);
    const path = parent ? `${parent.path}/${name}` : name;
    this.#open.push({ path, line, text: "" });
    if (path === "LevelCollection") {
      this.#groupAuthor = oneLine(attributes.Copyright);
      if (this.#groups++ === 0) this.#collector.collection.author = this.#groupAuthor;
    } else if (path === "LevelCollection/Level") {
      const author = oneLine(attributes.Copyright) ?? this.#groupAuthor;
      this.#details = { title: oneLine(attributes.Id), author, recordings: [] };
      this.#rows = [];
    }
  }

  text(text: string): void {
    const element = this.#open.at(-1);
    if (element && element.text.length <= MAX_NOTES_LENGTH) element.text += text;
  }

  close(): void {
    const element = this.#open.pop();
    if (!element) return;
    const { path, line, text } = element;
    if (path === "LevelCollection/Level/L") {
      this.#rows.push({ squares: toXsb(text.replaceAll("\n", "")), line });
    } else if (path === "LevelCollection/Level") {
      this.#collector.add(this.#details, line, this.#rows);
    } else if (FIELDS.includes(path) && !this.#fields.has(path)) {
      this.#fields.set(path, text.trim());
    }
  }

  finish(): Collection {
    const field = (name: string): string => this.#fields.get(name) ?? "";
    const contacts = ["Email", "Url"].filter(field).map((name) => `${name}: ${field(name)}`);
    return {
      ...this.#collector.collection,
      title: oneLine(field("Title")),
      notes: asNotes([field("Description"), ...contacts]),
    };
  }
}

/** Throws `FileRefused` past a limit, for malformed XML, and for XML of another kind. */
export function readSlc(file: string, allowance?: number): Collection {
  if (file.includes("<!ENTITY")) throw new FileRefused({ code: "xml_entities" });
  const start = file.indexOf("<");
  const firstLine = file.slice(0, start).split("\n", MAX_LINES).length;
  const reader = new SlcReader(allowance);
  const parser = new SAXParser(true, { maxTagDepth: MAX_DEPTH, maxBufferLength: MAX_BUFFER });

  function refuseOtherRoot(): void {
    const { root = ROOT } = reader;
    if (root !== ROOT) throw new FileRefused({ code: "other_xml", root: root.slice(0, 40) });
  }
  function refuseBroken(message: string): never {
    refuseOtherRoot();
    const detail = message.slice(0, 200).split("\n", 1)[0];
    throw new FileRefused({ code: "bad_xml", line: firstLine + parser.line, detail });
  }

  let [elements, attributes] = [0, 0];
  parser.onerror = ({ message }) => refuseBroken(message);
  parser.onopentagstart = () => {
    if (++elements > MAX_LINES) throw new FileRefused({ code: "too_many", what: "elements" });
    attributes = 0;
  };
  parser.onattribute = () => {
    if (++attributes > MAX_ATTRIBUTES) refuseBroken("Too many attributes");
  };
  parser.onopentag = (tag) => reader.open(tag, firstLine + parser.line);
  parser.ontext = parser.oncdata = (text) => reader.text(text);
  parser.onclosetag = () => reader.close();
  for (const chunk of chunksOf(file, start)) parser.write(chunk);
  parser.close();

  const collection = reader.finish();
  if (collection.levels.length + collection.badLevels.length === 0) refuseOtherRoot();
  return collection;
}

export const slc: Format = {
  extensions: ["slc", "xml"],
  recognises: isSlc,
  read: readSlc,
  writer: { write: writeSlc, keepsSolutions: false, keepsLevelNotes: false },
};
