/** Describes commands to Discord, from the schemas that check their options. */
import type {
  APIApplicationCommandBasicOption,
  APIApplicationCommandSubcommandOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { z } from "zod";
import { attachmentSchema, namedUserSchema } from "../bot/discord/interaction.ts";
import { type Messages, messagesFor } from "../bot/messages/mod.ts";
import type { Subcommand } from "./command.ts";

export interface Command {
  name: keyof Messages["commands"];
  subcommands: Subcommand[];
}

function wordsFor(words: Record<string, string>, name: string): string {
  if (!(name in words)) throw new Error(`The message catalogue has no words for "${name}"`);
  return words[name];
}

function describeOption(
  name: string,
  schema: z.core.$ZodType,
  completes: boolean,
): APIApplicationCommandBasicOption {
  const t = messagesFor(undefined);
  const required = !(schema instanceof z.ZodOptional);
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  const common = { name, description: wordsFor(t.options, name), required };
  if (inner === attachmentSchema) return { ...common, type: 11 };
  if (inner === namedUserSchema) return { ...common, type: 6 };
  if (inner instanceof z.ZodBoolean) return { ...common, type: 5 };
  if (inner instanceof z.ZodEnum) {
    const choices = inner.options.map(String)
      .map((value) => ({ name: wordsFor(t.choices, value), value }));
    return { ...common, type: 3, choices };
  }
  return completes ? { ...common, type: 3, autocomplete: true } : { ...common, type: 3 };
}

function describeSubcommand(subcommand: Subcommand): APIApplicationCommandSubcommandOption {
  const { name, options, complete } = subcommand;
  return {
    type: 1,
    name,
    description: messagesFor(undefined).commands[name],
    options: Object.entries(options.shape)
      .map(([option, schema]) => describeOption(option, schema, complete !== undefined)),
  };
}

export function describeCommand(command: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    type: 1,
    name: command.name,
    description: messagesFor(undefined).commands[command.name],
    options: command.subcommands.map(describeSubcommand),
  };
}
