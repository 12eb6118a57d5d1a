/** `/sokoban-admin`: a private panel of a server's settings. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, channelMenu, row } from "../bot/discord/components.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { ServerChanges } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { mentionChannels } from "../bot/render/labels.ts";
import { hourArgs, hourMenu, postStatus } from "./views/daily_post_settings.ts";
import { accepted } from "./views/problems.ts";

/** The most that a menu lets one choose. */
const MAX_CHANNELS = 25;

async function panel(ctx: Context, changes: ServerChanges = {}): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const { settings, post } = accepted(t, await game.changeServer(actor, changes, ticket));
  const { channels, privateByDefault } = settings;
  return privatePanel(ctx, {
    embeds: [{
      title: t.admin.title,
      fields: [
        { name: t.admin.channels, value: mentionChannels(channels) || t.admin.everywhere },
        { name: t.admin.privacy, value: privateByDefault ? t.admin.on : t.admin.off },
        { name: t.admin.post, value: postStatus(ctx, post) },
      ],
    }],
    components: [
      channelMenu(buttonId("public-channels"), t.admin.chooseChannels, channels, MAX_CHANNELS),
      // A stopped post's channel is left unchosen, so that choosing it again starts the post again.
      channelMenu(
        buttonId("daily-post"),
        t.admin.choosePost,
        post.channel && !post.stopped ? [post.channel] : [],
        1,
      ),
      ...post.channel ? [hourMenu(t, post)] : [],
      row(
        button(buttonId("privacy", privateByDefault ? "off" : "on"), {
          label: privateByDefault ? t.admin.makePublic : t.admin.makePrivate,
        }),
        post.channel !== undefined &&
          button(buttonId("daily-post", "off"), { label: t.admin.stopPost }),
      ),
    ],
  });
}

export const adminCommand = subcommand({
  name: "sokoban-admin",
  options: z.strictObject({}),
  run: (ctx) => panel(ctx),
});

export const adminActions = [
  action(
    "public-channels",
    z.array(snowflakeSchema).max(MAX_CHANNELS),
    (ctx, channels) => panel(ctx, { channels }),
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
