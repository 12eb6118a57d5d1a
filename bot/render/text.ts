/** Keeps other people's words from turning into markup, pings, links or overflow. */

/** One line of at most `limit` UTF-16 units, for places where Discord reads no markdown. */
export function clip(text: string, limit: number): string {
  // Controls and direction overrides would rearrange the words around them.
  const line = text.toWellFormed().replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
  if (line.length <= limit) return line;
  return `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/**
 * Breaks web addresses with a zero-width space. Discord finds an invite such as `discord.gg/x` in a
 * message's raw text, where a backslash or a code block is no protection.
 */
export function unlinked(text: string): string {
  return text.replace(/(?<=[\p{L}\p{M}\p{N}-])\.(?=\p{L})|:(?=\/)/gu, "$&\u200b");
}

/** One line, for places where Discord reads markdown. Escapes can double the length. */
export function escaped(text: string, limit: number): string {
  return unlinked(clip(text, limit))
    .replace(/[\\*_~`|<>[\]#]|:(?=\S)|^[-+]|(?<=^\d+)\./g, "\\$&")
    .replaceAll("@", "@\u200b");
}

export function starLine(stars: number, outOf: number): string {
  return "★".repeat(stars) + "☆".repeat(outOf - stars);
}
