/** Discord's markdown, parsed for the page. */
import { parse } from "discord-markdown-parser";
import type { Markup } from "./page/protocol.ts";

/** The signs for copyright and trade marks are pictographs to Unicode, but text to a reader. */
const EMOJI = new RegExp(
  String
    .raw`(\p{RGI_Emoji}|\p{Regional_Indicator}|(?![\xA9\xAE\u2122])\p{Extended_Pictographic}\uFE0F?)`,
  "v",
);

/** It keeps two regional indicators from making a flag, and is not drawn. */
const AFTER_LETTER = /(?<=\p{Regional_Indicator})\u200b/u;

function splitEmoji(text: string): Markup[] {
  return text.split(AFTER_LETTER).flatMap((piece) =>
    piece.split(EMOJI).flatMap((part, at): Markup[] => {
      if (at % 2 === 1) return [{ type: "twemoji", name: part }];
      return part ? [{ type: "text", content: part }] : [];
    })
  );
}

/** The parser cuts up a keycap that follows text, so runs of text are joined and split again. */
function withWholeEmoji(nodes: Markup[]): Markup[] {
  const result: Markup[] = [];
  let run = "";
  for (const node of nodes) {
    if (node.type === "text" || node.type === "twemoji") {
      run += node.name ?? node.content;
      continue;
    }
    const { content } = node;
    result.push(...splitEmoji(run));
    result.push(Array.isArray(content) ? { ...node, content: withWholeEmoji(content) } : node);
    run = "";
  }
  return [...result, ...splitEmoji(run)];
}

export function markup(text = ""): Markup[] {
  return text ? withWholeEmoji(parse(text, "extended")) : [];
}
