/**
 * The `custom_id` of a button, menu or modal: `1:action:argument:…`. Posted buttons live for ever,
 * so an action keeps its name and its arguments; a new shape takes a new name or a new version.
 * An id may end in `~` and a tag, which says where the button lies and from when it may be pressed.
 */

const VERSION = "1";

/** Where a button lies: the rows above it, the rows below it, and the buttons to its left. */
export interface Spot {
  above: number;
  below: number;
  column: number;
}

export interface Tag {
  spot: Spot;
  /** A reading of `tagClock`. */
  drawnAt?: number;
}

export interface ButtonId {
  action: string;
  args: string[];
  tag?: Tag;
}

/** An id has room for five digits of base 36, so this clock goes round every 17 hours. */
export function tagClock(ms: number): number {
  return Math.floor(ms) % 36 ** 5;
}

export function buttonId(action: string, ...args: (string | number)[]): string {
  return [VERSION, action, ...args].join(":");
}

export function withTag(customId: string, { spot, drawnAt }: Tag): string {
  return `${customId}~${spot.above}${spot.below}${spot.column}${drawnAt?.toString(36) ?? ""}`;
}

export function parseButtonId(customId: string): ButtonId | undefined {
  const [, untagged = customId, above, below, column, drawnAt] =
    /^(.*)~(\d)(\d)(\d)(\w*)$/.exec(customId) ?? [];
  const [version, action, ...args] = untagged.split(":");
  if (version !== VERSION || !action) return undefined;
  if (!above) return { action, args };
  const spot = { above: Number(above), below: Number(below), column: Number(column) };
  return { action, args, tag: { spot, drawnAt: drawnAt ? parseInt(drawnAt, 36) : undefined } };
}
