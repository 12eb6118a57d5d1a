/** `/sokoban settings`: options set a choice at once, and menus offer the same choices. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { menu } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import { THEME_NAMES, THEMES } from "../bot/render/themes.ts";
import { CONTROLS, playerSlot } from "../bot/store/players.ts";
import { action, type Context, subcommand } from "./command.ts";
import { inPlace } from "./game/board_message.ts";
import { readPlayer } from "./game/game.ts";
import { legend } from "./game/labels.ts";

const choicesSchema = z.strictObject({
  theme: z.enum(THEME_NAMES).optional(),
  controls: z.enum(CONTROLS).optional(),
});

async function settings(ctx: Context, choices: z.infer<typeof choicesSchema>): Promise<Reply> {
  const { t, user } = ctx;
  const changed = Object.keys(choices).length > 0;
  const player = await ctx.db.transactOnce(user.id, ctx.ticket, async (tx) => {
    const player = { ...await readPlayer(tx, user.id), ...choices };
    if (changed) tx.write(playerSlot(user.id), player);
    return player;
  });
  const theme = player.theme ?? ctx.defaultTheme;
  const themes = THEME_NAMES.map((name) => ({
    label: t.settings.theme(t.choices[name]),
    description: THEMES[name].pictured ? t.settings.pictured : legend(t, THEMES[name]),
    value: name,
    default: name === theme,
  }));
  const controls = player.controls ?? "arrows";
  const pads = CONTROLS.map((name) => ({
    label: t.settings.controls(t.choices[name]),
    description: t.settings.pads[name],
    value: name,
    default: name === controls,
  }));
  return inPlace(ctx, {
    private: true,
    embeds: [{
      title: t.settings.title,
      description: [
        t.settings.theme(`**${t.choices[theme]}**`),
        t.settings.controls(`**${t.choices[controls]}**`),
      ].join("\n"),
      footer: changed ? { text: t.settings.applies } : undefined,
    }],
    components: [
      menu(buttonId("theme"), t.options.theme, themes),
      menu(buttonId("pad"), t.options.controls, pads),
    ],
  });
}

export const settingsCommand = subcommand({
  name: "settings",
  options: choicesSchema,
  run: settings,
});

export const settingsActions = [
  action("theme", z.tuple([z.enum(THEME_NAMES)]), (ctx, [theme]) => settings(ctx, { theme })),
  action("pad", z.tuple([z.enum(CONTROLS)]), (ctx, [controls]) => settings(ctx, { controls })),
];
