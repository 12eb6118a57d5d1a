/** `/sokoban-admin`: a private panel of a server's settings. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, channelMenu, row } from "../bot/discord/components.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { ServerChanges } from "../game/mod.ts";
import { afterSaving, privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { mentionChannels } from "../bot/render/labels.ts";
import { backButton, reviewLine } from "./moderation.ts";
import { hourArgs, hourMenu, postStatus } from "./views/daily_post_settings.ts";
import { accepted } from "./views/problems.ts";

/** The most that a menu lets one choose. */
const MAX_CHANNELS = 25;

async function panel(ctx: Context, changes: ServerChanges = {}): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const { settings, post } = accepted(t, await game.changeServer(actor, changes, ticket));
  const activity = accepted(t, await afterSaving(() => game.viewActivity(actor)));
  const { channels, privateByDefault } = settings;
  const { pages } = t.moderation;
  return privatePanel(ctx, {
    embeds: [{
      title: t.admin.title,
      description: [
        t.moderation.week(activity.players, activity.wins),
        ...reviewLine(t, activity),
      ].join("\n"),
      fields: [
        { name: t.admin.channels, value: mentionChannels(channels) || t.admin.everywhere },
        { name: t.admin.privacy, value: privateByDefault ? t.admin.on : t.admin.off },
        { name: t.admin.post, value: postStatus(ctx, post) },
      ],
    }],
    components: [
      // A menu that is filled in shows a channel in place of what it is for, so this one never is.
      channelMenu(buttonId("daily-post"), t.admin.choosePost, [], 1),
      ...post.channel ? [hourMenu(t, post)] : [],
      row(
        button(buttonId("privacy", privateByDefault ? "off" : "on"), {
          label: privateByDefault ? t.admin.makePublic : t.admin.makePrivate,
        }),
        post.channel !== undefined &&
          button(buttonId("daily-post", "off"), { label: t.admin.stopPost }),
      ),
      row(
        button(buttonId("channels"), { label: pages.channels }),
        button(buttonId("posting"), {
          label: pages.levels,
          colour: activity.toReview > 0 ? "blue" : "grey",
        }),
        button(buttonId("players"), { label: pages.players }),
      ),
    ],
  });
}

/** The menu has to be filled in to be edited, so it has a page to itself, under its caption. */
async function channelsPage(ctx: Context, chosen?: string[]): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const { settings } = accepted(t, await game.changeServer(actor, { channels: chosen }, ticket));
  const { channels } = settings;
  return privatePanel(ctx, {
    embeds: [{
      title: t.admin.chooseChannels,
      description: mentionChannels(channels) || t.admin.everywhere,
    }],
    components: [
      channelMenu(buttonId("public-channels"), t.admin.chooseChannels, channels, MAX_CHANNELS),
      row(backButton(t)),
    ],
  });
}

export const adminCommand = subcommand({
  name: "sokoban-admin",
  options: z.strictObject({}),
  run: (ctx) => panel(ctx),
});

export const adminActions = [
  action("admin", z.tuple([]), (ctx) => panel(ctx)),
  action("channels", z.tuple([]), (ctx) => channelsPage(ctx)),
  action(
    "public-channels",
    z.array(snowflakeSchema).max(MAX_CHANNELS),
    channelsPage,
  ),

  action(
    "privacy",
    z.tuple([z.enum(["on", "off"])]),
    (ctx, [state]) => panel(ctx, { privateByDefault: state === "on" }),
  ),

  action("daily-post", z.array(snowflakeSchema.or(z.literal("off"))).max(1), (ctx, [choice]) => {
    const channel = choice === "off" ? undefined : choice;
    return panel(ctx, { post: { channel, locale: ctx.guildLocale } });
  }),

  action("daily-hour", hourArgs, (ctx, [postHour]) => panel(ctx, { postHour })),
];
