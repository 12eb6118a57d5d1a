/** Every command and button, gathered into a router. */
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import { type Download, downloadFrom } from "../bot/discord/download.ts";
import { type Router, suggest } from "../bot/discord/reply.ts";
import { type Request, routerFor, type Routes } from "../bot/discord/router.ts";
import { type Jobs, startJobs, stopJobs } from "../bot/jobs/mod.ts";
import type { ThemeName } from "../bot/render/themes.ts";
import { Database } from "../bot/store/database.ts";
import { mergeReads } from "../bot/store/merge_reads.ts";
import type { Store } from "../bot/store/store.ts";
import { type Library, loadLibrary } from "../levels/library.ts";
import { doChores } from "./chores.ts";
import type { Context, Services } from "./command.ts";
import { createActions, createCommand } from "./create.ts";
import { type Command, describeCommand } from "./definitions.ts";
import { exportCommand } from "./export.ts";
import { forgetActions, forgetCommand } from "./forget.ts";
import { helpCommand } from "./help.ts";
import { hintActions, hintCommand } from "./hint.ts";
import { importCommand } from "./import.ts";
import { levelsActions, levelsCommand } from "./levels.ts";
import { moveActions, moveCommand } from "./move.ts";
import { packsActions, packsCommand } from "./packs.ts";
import { padActions } from "./pad.ts";
import { pushActions } from "./push.ts";
import { quitActions, quitCommand } from "./quit.ts";
import { randomActions, randomCommand } from "./random.ts";
import { resetActions, resetCommand } from "./reset.ts";
import { settingsActions, settingsCommand } from "./settings.ts";
import { startActions, startCommand } from "./start.ts";

const SUBCOMMANDS = [
  startCommand,
  levelsCommand,
  moveCommand,
  hintCommand,
  resetCommand,
  quitCommand,
  randomCommand,
  createCommand,
  importCommand,
  packsCommand,
  exportCommand,
  settingsCommand,
  forgetCommand,
];

const COMMANDS: Command[] = [
  { name: "sokoban", subcommands: [...SUBCOMMANDS, helpCommand(SUBCOMMANDS)] },
];

const ACTIONS = [
  ...startActions,
  ...levelsActions,
  ...padActions,
  ...pushActions,
  ...hintActions,
  ...moveActions,
  ...resetActions,
  ...quitActions,
  ...randomActions,
  ...createActions,
  ...packsActions,
  ...settingsActions,
  ...forgetActions,
];

export function commandDefinitions(): RESTPutAPIApplicationCommandsJSONBody {
  return COMMANDS.map(describeCommand);
}

export interface BotOptions {
  store: Store;
  defaultTheme: ThemeName;
  /** The shipped packs, if absent. */
  library?: Library;
  jobs?: Jobs;
  download?: Download;
  now?: () => number;
}

export interface Bot {
  router: Router;
  /** Work that no interaction asks for. Call it about once a minute; it never rejects. */
  doChores(): Promise<void>;
  /** Stops the workers. The store stays open. */
  close(): void;
}

export async function createBot(options: BotOptions): Promise<Bot> {
  const services: Services = {
    db: new Database(mergeReads(options.store)),
    library: options.library ?? await loadLibrary(),
    jobs: options.jobs ?? startJobs(),
    download: options.download ?? downloadFrom(),
    defaultTheme: options.defaultTheme,
    now: options.now ?? Date.now,
  };
  const context = (request: Request): Context => ({ ...services, ...request });

  const routes: Routes = { commands: new Map(), completions: new Map(), buttons: new Map() };
  for (const command of COMMANDS) {
    for (const { name, run, complete } of command.subcommands) {
      const path = `${command.name} ${name}`;
      routes.commands.set(path, (request, options) => run(context(request), options));
      if (!complete) continue;
      routes.completions.set(
        path,
        async (request, typed) => suggest(await complete(context(request), typed)),
      );
    }
  }
  for (const { name, run } of ACTIONS) {
    routes.buttons.set(name, (request, args) => run(context(request), args));
  }
  return {
    router: routerFor(routes),
    doChores: () => doChores(services),
    close: () => stopJobs(services.jobs),
  };
}
