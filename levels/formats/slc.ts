/** Reads .slc, the XML format. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { toXsb } from "./board_lines.ts";
import type { Collection } from "./collection.ts";
import { Collector, FileRefused } from "./collector.ts";
import type { Format } from "./format.ts";
import { oneLine, plainSpaces } from "./lines.ts";
import { writeSlc } from "./write_slc.ts";

/** Whether the text opens as XML does, perhaps inside a code fence. */
export function isSlc(text: string): boolean {
  return /^\s*(?:```[a-z]*\s*)?<(?:\?xml|!DOCTYPE|!--|SokobanLevels)/.test(text);
}

function childrenOf(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter((node) => node instanceof XmlElement)
    .filter((element) => element.name === name);
}

/** The element's own text. The library's `text` would recurse as deep as a file cares to nest. */
function textOf(element: XmlElement | undefined): string {
  const texts = element?.children.map((node) =>
    !(node instanceof XmlElement) && "text" in node ? node.text : ""
  );
  return texts?.join("") ?? "";
}

/** Gives the line of each offset, for offsets in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf("\n");
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
    return line;
  };
}

function parse(xml: string, linesBefore: number): XmlElement | null {
  try {
    return parseXml(xml, { includeOffsets: true }).root;
  } catch (error) {
    if (error instanceof RangeError) {
      throw new FileRefused({ code: "bad_xml", line: 1, detail: "Elements are nested too deeply" });
    }
    if (!(error instanceof XmlError)) throw error;
    const detail = error.message.split(" (line ", 1)[0].slice(0, 200);
    throw new FileRefused({ code: "bad_xml", line: linesBefore + error.line, detail });
  }
}

/** Throws `FileRefused` past a limit, and for malformed XML. */
export function readSlc(file: string): Collection {
  if (file.includes("<!ENTITY")) throw new FileRefused({ code: "xml_entities" });
  const text = plainSpaces(file).replace(/\r\n?/g, "\n");
  const start = text.indexOf("<");
  const lineAt = lineCounter(text);
  const root = parse(text.slice(start).replace(/```\s*$/, ""), lineAt(start) - 1);
  if (!root) throw new FileRefused({ code: "no_levels" });

  const field = (name: string): string => textOf(childrenOf(root, name)[0]).trim();
  const groups = childrenOf(root, "LevelCollection");
  const contacts = ["Email", "Url"].filter(field).map((name) => `${name}: ${field(name)}`);
  const collector = new Collector({
    title: oneLine(field("Title")),
    author: oneLine(groups[0]?.attributes.Copyright),
    notes: [field("Description"), ...contacts].join("\n").trim() || undefined,
  });
  for (const group of groups) {
    const groupAuthor = oneLine(group.attributes.Copyright);
    for (const level of childrenOf(group, "Level")) {
      const { Id, Copyright } = level.attributes;
      const line = lineAt(start + level.start);
      const rows = childrenOf(level, "L").map((row) => ({
        squares: toXsb(textOf(row).replaceAll("\n", "")),
        line: lineAt(start + row.start),
      }));
      const author = oneLine(Copyright) ?? groupAuthor;
      collector.add({ title: oneLine(Id), author, recordings: [] }, line, rows);
    }
  }
  return collector.collection;
}

export const slc: Format = {
  extensions: ["slc", "xml"],
  recognises: isSlc,
  read: readSlc,
  writer: { write: writeSlc, keepsSolutions: false, keepsLevelNotes: false },
};
