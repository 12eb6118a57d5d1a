/** Puts the bot's commands in one server or, without a server's id, in all; and takes them out. */
import { getLogger } from "@logtape/logtape";
import { ApiError } from "./api_error.ts";
import type { Application, BotApi } from "./bot_api.ts";
import { changesTo, type Commands, isAmong, isLaunch } from "./command_changes.ts";

const log = getLogger(["sokoban", "discord"]);

const INVALID_FORM_BODY = 50035;
const INSTALLS = { guild: 0, user: 1 };

/** If Discord does not tell the app's settings, the install is taken to be allowed. */
export function allowsInstall(app: Application, kind: keyof typeof INSTALLS): boolean {
  return !app.integration_types_config || INSTALLS[kind] in app.integration_types_config;
}

function withoutInstalls(commands: Commands): Commands {
  return commands.map(({ contexts: _, integration_types: __, ...command }) => command);
}

/** Only global commands say where they can be installed, and only if the app allows all of it. */
export function commandsFor(app: Application, commands: Commands, guildId?: string): Commands {
  const sayInstalls = !guildId && allowsInstall(app, "guild") && allowsInstall(app, "user");
  return sayInstalls ? commands : withoutInstalls(commands);
}

function refusesInstalls(error: unknown): error is ApiError {
  return error instanceof ApiError && error.answer.code === INVALID_FORM_BODY &&
    /integration_types|contexts/.test(error.answer.message);
}

/** Writes only if something differs, as Discord limits writes tightly. Resolves to whether it did. */
export async function registerCommands(
  api: BotApi,
  commands: Commands,
  guildId?: string,
): Promise<boolean> {
  const wanted = commandsFor(await api.application(), commands, guildId);
  const registered = await api.registered(guildId);
  async function write(next: Commands): Promise<boolean> {
    if (changesTo(registered, next).length === 0) return false;
    await api.overwrite([...next, ...registered.filter(isLaunch)], guildId);
    return true;
  }
  try {
    return await write(wanted);
  } catch (error) {
    if (!refusesInstalls(error)) throw error;
    log.warn(
      "Registering without saying where the app can be installed. Check User Install and Guild Install on its Installation page. {error}",
      { error: error.message },
    );
    return await write(withoutInstalls(commands));
  }
}

/** Leaves every other command as it is. Resolves to whether there was anything to remove. */
export async function removeCommands(
  api: BotApi,
  commands: Commands,
  guildId?: string,
): Promise<boolean> {
  const registered = await api.registered(guildId);
  const others = registered.filter((found) => !isAmong(commands, found));
  if (others.length === registered.length) return false;
  await api.overwrite(others, guildId);
  return true;
}
