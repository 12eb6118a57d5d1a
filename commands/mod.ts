/** Every command and button, gathered into a router. */
import { getLogger } from "@logtape/logtape";
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import { type Download, downloadFrom } from "../bot/discord/download.ts";
import { LAUNCH_COMMAND } from "../bot/discord/interaction.ts";
import { rateLimit } from "../bot/discord/rate_limit.ts";
import {
  asPrivate,
  isPublicPost,
  type PostOutcome,
  type PostToChannel,
  type Reply,
  type Router,
  suggest,
} from "../bot/discord/reply.ts";
import {
  DEFAULT_LIMITS,
  type Limits,
  type Observer,
  type Request,
  routerFor,
  type Routes,
} from "../bot/discord/router.ts";
import { startJobs, stopJobs } from "../bot/jobs/mod.ts";
import type { Messages } from "../bot/messages/mod.ts";
import type { ThemeName } from "../bot/render/themes.ts";
import { type GameOptions, startGame } from "../bot/start_game.ts";
import type { Actor, Creation, DailyNews, Sokoban } from "../game/mod.ts";
import { adminActions, adminCommand } from "./admin.ts";
import { afterSaving } from "./answer.ts";
import type { Handler, Services } from "./command.ts";
import { createActions, createCommand, postCreation } from "./create.ts";
import { dailyActions, dailyCommand } from "./daily.ts";
import { postDaily } from "./daily_post.ts";
import { describeAdmin, describeGame } from "./definitions.ts";
import { exportActions, exportCommand } from "./export.ts";
import { forgetActions, forgetCommand } from "./forget.ts";
import { galleryActions, galleryCommand } from "./gallery.ts";
import { unlessSecondTap } from "./game_action.ts";
import { helpActions, helpCommand } from "./help.ts";
import { hintActions, hintCommand } from "./hint.ts";
import { importActions, importCommand } from "./import.ts";
import { leaderboardActions, leaderboardCommand } from "./leaderboard.ts";
import { levelsActions, levelsCommand } from "./levels.ts";
import { moderationActions } from "./moderation.ts";
import { moveActions, moveCommand } from "./move.ts";
import { packsActions, packsCommand } from "./packs.ts";
import { padActions } from "./pad.ts";
import { launch, playActions, playCommand } from "./play.ts";
import { pushActions } from "./push.ts";
import { quitActions, quitCommand } from "./quit.ts";
import { followRaces, raceActions, raceCommand } from "./race.ts";
import { randomCommand } from "./random.ts";
import { resetActions, resetCommand } from "./reset.ts";
import { settingsActions, settingsCommand } from "./settings.ts";
import { shareActions, shareCommand } from "./share.ts";
import { shorterActions } from "./shorter.ts";
import { startActions, startCommand } from "./start.ts";
import { statsCommand } from "./stats.ts";
import { togetherCommand } from "./together.ts";

const log = getLogger(["sokoban", "chores"]);

const GAME = [
  startCommand,
  levelsCommand,
  moveCommand,
  hintCommand,
  resetCommand,
  quitCommand,
  dailyCommand,
  randomCommand,
  playCommand,
  togetherCommand,
  raceCommand,
  shareCommand,
  leaderboardCommand,
  statsCommand,
  createCommand,
  galleryCommand,
  importCommand,
  packsCommand,
  exportCommand,
  settingsCommand,
  forgetCommand,
  helpCommand,
];

const ACTIONS = [
  ...startActions,
  ...levelsActions,
  ...padActions,
  ...pushActions,
  ...playActions,
  ...hintActions,
  ...moveActions,
  ...resetActions,
  ...quitActions,
  ...dailyActions,
  ...raceActions,
  ...shareActions,
  ...shorterActions,
  ...leaderboardActions,
  ...adminActions,
  ...moderationActions,
  ...createActions,
  ...galleryActions,
  ...importActions,
  ...packsActions,
  ...exportActions,
  ...settingsActions,
  ...forgetActions,
  ...helpActions,
];

export function commandDefinitions(): RESTPutAPIApplicationCommandsJSONBody {
  return [describeGame(GAME), describeAdmin(adminCommand)];
}

function actorOf({ user, globalName, guildId, channelIds, roleIds, may }: Request): Actor {
  const { id, name } = user;
  return {
    id,
    name,
    globalName,
    guildId,
    channelIds,
    roleIds,
    moderator: may.moderate,
    manager: may.manageServer,
  };
}

async function doChores(services: Services): Promise<void> {
  const { game, postToChannel } = services;
  const sendNews = postToChannel && ((news: DailyNews) => postDaily(services, postToChannel, news));
  for (const chore of [...game.chores(sendNews), () => followRaces(services)]) {
    await chore().catch((error) =>
      log.error("A chore failed and will be tried again: {error}", { error })
    );
  }
}

function routesOver(services: Services): Routes {
  const bind =
    <Input>(run: Handler<Input>) => async (request: Request, input: Input): Promise<Reply> => {
      const actor = actorOf(request);
      const reply = await run({ ...services, ...request, actor }, input);
      // Every reply passes here, so none is public where the server allows no public games.
      const isForbidden = isPublicPost(reply) &&
        !await afterSaving(() => services.game.allowsPublic(actor));
      return isForbidden ? asPrivate(reply) : reply;
    };
  const routes: Routes = {
    commands: new Map([[adminCommand.name, bind(adminCommand.run)], [
      LAUNCH_COMMAND,
      bind((ctx) => launch(ctx, {})),
    ]]),
    completions: new Map(),
    buttons: new Map(ACTIONS.map(({ name, run }) => [name, bind(unlessSecondTap(run))])),
  };
  for (const { name, run, complete } of GAME) {
    routes.commands.set(`sokoban ${name}`, bind(run));
    if (!complete) continue;
    routes.completions.set(
      `sokoban ${name}`,
      bind(async (ctx, typed: string) => suggest(await complete(ctx, typed))),
    );
  }
  return routes;
}

export interface BotOptions extends GameOptions {
  defaultTheme: ThemeName;
  tileIds?: Services["tileIds"];
  policies?: Services["policies"];
  realTime?: Services["realTime"];
  download?: Download;
  postToChannel?: PostToChannel;
  editInChannel?: Services["editInChannel"];
  /** Interactions a second allowed to one player. Absent or 0, there is no limit. */
  ratePerPlayer?: number;
  limits?: Partial<Limits>;
  observer?: Observer;
}

export interface Bot {
  router: Router;
  /** For other front ends, which must share its queues. */
  game: Sokoban;
  /** Work that no interaction asks for. Call it about once a minute; it never rejects. */
  doChores(): Promise<void>;
  /** The one chore that should also be done every few seconds. It never rejects. */
  followRaces(): Promise<void>;
  /** Posts a level in the actor's channel, as `/sokoban create` would have. */
  postCreation(actor: Actor, t: Messages, creation: Creation): Promise<PostOutcome>;
  /** By queue: how much is waiting or running. */
  depths(): Record<string, number>;
  /** Stops the workers. The store stays open. */
  close(): void;
}

export async function createBot(options: BotOptions): Promise<Bot> {
  const jobs = options.jobs ?? startJobs();
  const services: Services = {
    game: await startGame({ ...options, jobs }),
    jobs,
    exporting: new Set(),
    download: options.download ?? downloadFrom(),
    postToChannel: options.postToChannel,
    editInChannel: options.editInChannel,
    defaultTheme: options.defaultTheme,
    tileIds: options.tileIds ?? (() => undefined),
    policies: options.policies,
    realTime: options.realTime,
    now: options.now ?? Date.now,
  };
  const router = routerFor({
    routes: routesOver(services),
    mayAct: rateLimit(options.ratePerPlayer ?? 0, options.now ?? (() => performance.now())),
    observer: options.observer,
    ...DEFAULT_LIMITS,
    ...options.limits,
  });
  return {
    router,
    game: services.game,
    depths: () => ({
      interactions: router.inFlight(),
      ...Object.fromEntries(
        Object.entries(services.jobs).map(([name, { depth }]) => [name, depth]),
      ),
    }),
    doChores: () => doChores(services),
    // A fault that lasts is logged by the chores, once a minute.
    followRaces: () =>
      followRaces(services).catch((error) =>
        log.debug("Races were not followed: {error}", { error })
      ),
    postCreation: (actor, t, creation) => postCreation(services, actor, t, creation),
    close: () => stopJobs(services.jobs),
  };
}
