/** Reads a line such as `/sokoban start level:classics/3`. The page and its server share this. */
import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandOption,
  LocalizationMap,
  RESTPutAPIApplicationCommandsJSONBody,
} from "discord-api-types/v10";

/** Something that can be run: a subcommand, or a command that has none. */
export interface Command {
  name: string;
  path: string[];
  description: string;
  description_localizations?: LocalizationMap | null;
  options: APIApplicationCommandBasicOption[];
  /** The permission bits that it asks of a member. */
  permissions?: string;
}

export interface Entry {
  option: APIApplicationCommandBasicOption;
  text: string;
  /** Where its value begins in the line. */
  start: number;
}

export interface ParsedLine {
  command: Command;
  entries: Entry[];
  /** Text after the command that belongs to no option. */
  stray: string;
}

export function listCommands(definitions: RESTPutAPIApplicationCommandsJSONBody): Command[] {
  return definitions.flatMap((definition) => {
    if (!("description" in definition)) return [];
    const permissions = definition.default_member_permissions?.toString();
    return leaves([], definition).map((command) => ({ ...command, permissions }));
  });
}

function leaves(
  above: string[],
  node: {
    name: string;
    description?: string;
    description_localizations?: LocalizationMap | null;
    options?: APIApplicationCommandOption[];
  },
): Command[] {
  const { description = "", description_localizations, options: children = [] } = node;
  const path = [...above, node.name];
  const options = children.filter((child) => child.type !== 1 && child.type !== 2);
  if (options.length < children.length) return children.flatMap((child) => leaves(path, child));
  return [{ name: `/${path.join(" ")}`, path, description, description_localizations, options }];
}

export function parseLine(commands: Command[], line: string): ParsedLine | undefined {
  const words = [...line.matchAll(/\S+/g)];
  const command = commands.find(({ name }) =>
    name.split(" ").every((word, index) => words[index]?.[0].toLowerCase() === word)
  );
  if (!command) return undefined;

  const rest = words.slice(command.path.length);
  const labels = rest.flatMap(({ 0: word, index }) => {
    const option = command.options.find(({ name }) => word.startsWith(`${name}:`));
    return option ? [{ option, index, start: index + option.name.length + 1 }] : [];
  });
  const entries = labels.map(({ option, start }, n) => ({
    option,
    start,
    text: line.slice(start, labels[n + 1]?.index).trim(),
  }));
  const start = rest[0]?.index ?? line.length;
  const stray = line.slice(start, labels[0]?.index).trim();
  // As in Discord, a required option takes what is typed straight after the command.
  const [first] = command.options;
  if (stray && first?.required) {
    return { command, entries: [{ option: first, start, text: stray }, ...entries], stray: "" };
  }
  return { command, entries, stray };
}
