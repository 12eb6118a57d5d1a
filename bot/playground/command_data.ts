/** Turns a typed line into an interaction's `data`, refusing what Discord's client would. */
import {
  type APIApplicationCommandBasicOption,
  type APIAttachment,
  ApplicationCommandOptionType as Type,
} from "discord-api-types/v10";
import { resolveChannel, type Resolved, resolveUser } from "./entities.ts";
import { type Command, parseLine } from "./page/command_line.ts";
import type { Player } from "./page/protocol.ts";
import { BadRequest } from "./requests.ts";
import { APPLICATION_ID, permissionsOf } from "./world.ts";

export interface Typed {
  line: string;
  player: Player;
  /** Autocomplete: the last option is still being typed, and the others may be missing. */
  partial: boolean;
  attachment(option: string): APIAttachment | undefined;
}

export function commandData(commands: Command[], typed: Typed): object {
  const parsed = parseLine(commands, typed.line);
  if (!parsed) throw new BadRequest("That is not a command. Type / to see them all.");
  const { command, entries, stray } = parsed;
  const needed = BigInt(command.permissions ?? 0);
  if ((permissionsOf(typed.player) & needed) !== needed) {
    throw new BadRequest(`${typed.player.name} lacks the permission for ${command.name}.`);
  }
  if (stray) throw new BadRequest(`${command.name} has no option for "${stray}".`);

  const resolved: Resolved = {};
  let options: object[] = entries.flatMap(({ option, text }, index) => {
    const { name, type } = option;
    if (typed.partial && index === entries.length - 1) {
      return [{ name, type, value: text, focused: true }];
    }
    if (!text || (typed.partial && type === Type.Attachment)) return [];
    if (entries.findIndex((entry) => entry.option === option) < index) {
      throw new BadRequest(`${name} is given twice.`);
    }
    return [{ name, type, value: valueOf(option, text, typed, resolved) }];
  });
  const missing = command.options.find((option) =>
    option.required && !entries.some((entry) => entry.option === option && entry.text)
  );
  if (missing && !typed.partial) throw new BadRequest(`${command.name} needs ${missing.name}.`);

  const [name, ...below] = command.path;
  for (const [depth, name] of below.toReversed().entries()) {
    options = [{ name, type: depth === 0 ? Type.Subcommand : Type.SubcommandGroup, options }];
  }
  return { id: APPLICATION_ID, type: 1, name, options, ...withResolved(resolved) };
}

/** Discord leaves `resolved` out when it is empty. */
export function withResolved(resolved: Resolved): { resolved?: Resolved } {
  return Object.keys(resolved).length > 0 ? { resolved } : {};
}

function valueOf(
  option: APIApplicationCommandBasicOption,
  text: string,
  typed: Typed,
  resolved: Resolved,
): string | number | boolean {
  const refuse = (wanted: string): never => {
    throw new BadRequest(`${option.name} must be ${wanted}.`);
  };
  const lower = text.toLowerCase();
  if ("choices" in option && option.choices) {
    const choice = option.choices.find(({ name, value }) =>
      String(value).toLowerCase() === lower || name.toLowerCase() === lower
    );
    return choice?.value ?? refuse(`one of ${option.choices.map(({ value }) => value).join(", ")}`);
  }
  switch (option.type) {
    case Type.String: {
      const { min_length: min = 0, max_length: max = 6000 } = option;
      return text.length >= min && text.length <= max
        ? text
        : refuse(`${min} to ${max} characters`);
    }
    case Type.Boolean:
      return lower === "true" || (lower === "false" ? false : refuse("true or false"));
    case Type.Integer: {
      const value = Number(text);
      const { min_value: min = -Infinity, max_value: max = Infinity } = option;
      if (!Number.isSafeInteger(value)) refuse("a whole number");
      if (value < min) refuse(`at least ${min}`);
      return value > max ? refuse(`at most ${max}`) : value;
    }
    case Type.User:
      return resolveUser(text, resolved);
    case Type.Channel:
      return resolveChannel(text, resolved);
    case Type.Attachment: {
      const file = typed.attachment(option.name) ?? refuse('a file, picked with "Choose a file"');
      (resolved.attachments ??= {})[file.id] = file;
      return file.id;
    }
    default:
      throw new BadRequest(`The playground has no input for options of type ${option.type}.`);
  }
}
