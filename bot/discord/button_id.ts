/**
 * The `custom_id` of a button, menu or modal: `1:action:argument:…`. Posted buttons live for ever,
 * so an action keeps its name and its arguments; a new shape takes a new name or a new version.
 */

const VERSION = "1";

export interface ButtonId {
  action: string;
  args: string[];
}

export function buttonId(action: string, ...args: (string | number)[]): string {
  return [VERSION, action, ...args].join(":");
}

export function parseButtonId(customId: string): ButtonId | undefined {
  const [version, action, ...args] = customId.split(":");
  return version === VERSION && action ? { action, args } : undefined;
}
