/** How the stand-in for Discord takes, keeps and returns an app's commands. */
import type { Json } from "./discord_rules.ts";
import { APPLICATION_ID } from "./payloads.ts";

/** What Discord adds to the global commands when Activities are enabled. */
export const LAUNCH = {
  id: "899",
  type: 4,
  name: "launch",
  name_localizations: { fr: "lancer" },
  description: "",
  handler: 2,
  contexts: [0, 1, 2],
  integration_types: [0],
};

/** Discord adds ids and defaults, leaves out what is false or empty, and translates on request. */
export function asReturned(commands: Json[], installs: number[], withLocalizations: boolean) {
  const full = commands.map((command, at) => ({
    id: `80${at}`,
    application_id: APPLICATION_ID,
    version: "1",
    type: 1,
    name_localizations: null,
    description_localizations: null,
    contexts: null,
    integration_types: installs,
    ...command,
    default_member_permissions: command.default_member_permissions?.toString() ?? null,
  }));
  const isLeftOut = (key: string, value: Json) =>
    value === false || (key === "options" && value?.length === 0) ||
    (!withLocalizations && key.endsWith("_localizations"));
  return JSON.parse(JSON.stringify(full, (key, value) => isLeftOut(key, value) ? undefined : value))
    .map((command: Json) => ({ nsfw: false, dm_permission: true, ...command }));
}

/** The body of the 400 that a bulk overwrite gets, if any. Its words are the stand-in's own. */
export function faultOfOverwrite(held: Json[], sent: Json[], installs: number[]) {
  const hasLaunch = (commands: Json[]) => commands.some(({ type }) => type === LAUNCH.type);
  if (hasLaunch(held) && !hasLaunch(sent)) {
    return { code: 50240, message: "A bulk update cannot remove the Entry Point command" };
  }
  const at = sent.findIndex(({ integration_types: types = [] }) =>
    types.some((type: number) => !installs.includes(type))
  );
  if (at < 0) return undefined;
  const errors = { [at]: { integration_types: { _errors: [{ message: "Not enabled" }] } } };
  return { code: 50035, message: "Invalid Form Body", errors };
}
