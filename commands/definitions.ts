/** Describes commands to Discord in every language, from the schemas that check their options. */
import type {
  APIApplicationCommandBasicOption,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord-api-types/v10";
import { z } from "zod";
import { attachmentSchema, namedUserSchema } from "../bot/discord/interaction.ts";
import { type Messages, messagesFor, TRANSLATIONS } from "../bot/messages/mod.ts";
import type { Subcommand } from "./command.ts";

type Section = "commands" | "options" | "choices";

function wordsIn(t: Messages, section: Section, name: string): string {
  const words: Record<string, string> = t[section];
  if (!(name in words)) throw new Error(`The catalogue's ${section} have no words for "${name}"`);
  return words[name];
}

/** The English words, and those of each other locale. */
function wordsFor(section: Section, name: string): [string, Record<string, string>] {
  const translated = [...TRANSLATIONS].map(([locale, t]) => [locale, wordsIn(t, section, name)]);
  return [wordsIn(messagesFor(), section, name), Object.fromEntries(translated)];
}

interface Described {
  name: string;
  description: string;
  description_localizations: Record<string, string>;
}

/** Names stay English, so that a command can be quoted in any language's messages. */
function described(section: Section, name: string): Described {
  const [description, description_localizations] = wordsFor(section, name);
  return { name, description, description_localizations };
}

function describeOption(
  name: string,
  schema: z.core.$ZodType,
  completes: boolean,
): APIApplicationCommandBasicOption {
  const inner = schema instanceof z.ZodOptional ? schema.unwrap() : schema;
  const common = { ...described("options", name), required: inner === schema };
  if (inner === attachmentSchema) return { ...common, type: 11 };
  if (inner === namedUserSchema) return { ...common, type: 6 };
  if (inner instanceof z.ZodBoolean) return { ...common, type: 5 };
  if (inner instanceof z.ZodEnum) {
    const choices = inner.options.map(String).map((value) => {
      const [name, name_localizations] = wordsFor("choices", value);
      return { name, name_localizations, value };
    });
    return { ...common, type: 3, choices };
  }
  return completes ? { ...common, type: 3, autocomplete: true } : { ...common, type: 3 };
}

const MANAGE_SERVER = String(1 << 5);

/** `/sokoban`, for servers, for users who install the app, and in direct messages. */
export function describeGame(
  subcommands: Subcommand[],
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    type: 1,
    ...described("commands", "sokoban"),
    integration_types: [0, 1],
    contexts: [0, 1, 2],
    options: subcommands.map(({ name, options, complete }) => ({
      type: 1,
      ...described("commands", name),
      options: Object.entries(options.shape).map(([option, schema]) =>
        describeOption(option, schema, complete !== undefined)
      ),
    })),
  };
}

export function describeAdmin(
  { name }: Subcommand,
): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    type: 1,
    ...described("commands", name),
    integration_types: [0],
    contexts: [0],
    default_member_permissions: MANAGE_SERVER,
  };
}
