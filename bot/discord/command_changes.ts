/** Compares the commands that the bot wants with those that Discord holds. */
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";

const TYPES = { slash: 1, launch: 4 };

export type Commands = RESTPutAPIApplicationCommandsJSONBody;

export const registeredSchema = z.looseObject({
  name: z.string(),
  type: z.int().default(TYPES.slash),
});
export type Registered = z.infer<typeof registeredSchema>;

/** What we say of a command, an option or a choice. Discord adds ids and more. */
const FIELDS = [
  ["type", "name", "name_localizations", "description", "description_localizations", "nsfw"],
  ["options", "required", "autocomplete", "choices", "value", "channel_types", "file_types"],
  ["min_value", "max_value", "min_length", "max_length", "default_member_permissions"],
].flat();

/** Discord leaves out, or gives null for, whatever is false or empty. */
function comparable(value: unknown, fields?: string[]): unknown {
  if (value === undefined || value === null || value === false) return undefined;
  if (typeof value !== "object") return String(value);
  const isList = Array.isArray(value);
  const entries = Object.entries(value)
    .filter(([key]) => isList || !fields || fields.includes(key))
    .map(([key, inner]) => [
      key,
      comparable(inner, key.endsWith("_localizations") ? undefined : fields),
    ])
    .filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function isUpToDate(wanted: Commands[number], found: Registered): boolean {
  // Where a command does not say how it is installed, Discord fills that in from the app's settings.
  const fields = wanted.integration_types ? [...FIELDS, "contexts", "integration_types"] : FIELDS;
  return isDeepStrictEqual(comparable(wanted, fields), comparable(found, fields));
}

/** Commands of different types may share a name. */
function isVersionOf({ name, type = TYPES.slash }: Commands[number], found: Registered): boolean {
  return name === found.name && type === found.type;
}

export function isAmong(commands: Commands, found: Registered): boolean {
  return commands.some((command) => isVersionOf(command, found));
}

/** Discord adds this command to an app with Activities, and refuses an overwrite that lacks it. */
export function isLaunch({ type }: Registered): boolean {
  return type === TYPES.launch;
}

/** One phrase for each command that registering would add, change or remove. */
export function changesTo(registered: Registered[], wanted: Commands): string[] {
  const ours = wanted.flatMap((command) => {
    const found = registered.find((other) => isVersionOf(command, other));
    if (!found) return [`/${command.name} is missing`];
    return isUpToDate(command, found) ? [] : [`/${command.name} is outdated`];
  });
  const others = registered.filter((found) => !isLaunch(found) && !isAmong(wanted, found));
  return [...ours, ...others.map(({ name }) => `/${name} is not this bot's`)];
}
