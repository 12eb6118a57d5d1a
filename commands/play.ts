/** `/sokoban play` and 🕹️: a private way into the real-time client. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, linkButton, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { launchActivity, type Reply, tell } from "../bot/discord/reply.ts";
import { type Destination, galleryAddress, type Guest, LINK_MINUTES } from "../game/mod.ts";
import { action, type Context, type RealTime, subcommand } from "./command.ts";
import { gameArgs, gameButtonId } from "./game_id.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { addressOf } from "./views/pack_labels.ts";
import { accepted } from "./views/problems.ts";

function requireRealTime({ t, realTime }: Context): RealTime {
  if (!realTime) throw new Refusal(t.realTime.off);
  return realTime;
}

/** Refuses a level that is locked, and a game that has gone or is somebody else's. */
async function guestFor(ctx: Context, wanted: Destination): Promise<Guest> {
  const { t, game, actor, locale, ticket } = ctx;
  if (wanted.game) accepted(t, await game.look(actor, wanted.game, ticket));
  const found = wanted.level === undefined
    ? undefined
    : accepted(t, await game.findOpenLevel(actor, wanted.level));
  const level = found &&
    (found.place ? addressOf({ place: found.place }) : galleryAddress(found.level.id));
  return { actor, locale, game: wanted.game, level };
}

function launchId({ game, level }: Destination): string {
  if (game) return gameButtonId("launch-game", game);
  return level === undefined ? buttonId("launch") : buttonId("launch", level);
}

async function offer(ctx: Context, wanted: Destination): Promise<Reply> {
  const { t, game, ticket } = ctx;
  const realTime = requireRealTime(ctx);
  const guest = await guestFor(ctx, wanted);
  const { link } = accepted(t, await game.makeLink(guest, ticket));
  // A browser sends no fragment to any server, so neither a preview nor a log can get hold of it.
  const inBrowser = linkButton(`${realTime.url}/play#${link}`, t.realTime.inBrowser);
  const inDiscord = realTime.hasActivity &&
    button(launchId(guest), { label: t.realTime.inDiscord, colour: "blue" });
  return tell(t.realTime.offer(LINK_MINUTES), [row(inBrowser, inDiscord)]);
}

/** Also answers Launch, the command that Discord adds to an app with Activities. */
export async function launch(ctx: Context, wanted: Destination): Promise<Reply> {
  if (!requireRealTime(ctx).hasActivity) return offer(ctx, wanted);
  accepted(ctx.t, await ctx.game.noteLaunch(await guestFor(ctx, wanted), ctx.ticket));
  return launchActivity();
}

export const playCommand = subcommand({
  name: "play",
  options: z.strictObject({ level: levelOption }),
  complete: suggestLevels,
  run: offer,
});

export const playActions = [
  action("real-time", gameArgs, (ctx, [game]) => offer(ctx, { game })),
  action("launch", z.array(z.string()).max(1), (ctx, [level]) => launch(ctx, { level })),
  action("launch-game", gameArgs, (ctx, [game]) => launch(ctx, { game })),
];
