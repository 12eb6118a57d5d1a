/** `/sokoban settings`: options set a choice at once, and menus offer the same choices. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { menu } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { type Character, characterNamed, CHARACTERS } from "../bot/render/characters.ts";
import { type Theme, THEME_NAMES, THEMES } from "../bot/render/themes.ts";
import { AUDIENCES, CONTROLS, type Preferences } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dotted } from "../bot/render/labels.ts";
import { tileList } from "./views/legend.ts";
import { accepted } from "./views/problems.ts";
import { chosenThemeName } from "./views/theme_choice.ts";

const FACES: Record<Character, string> = { keeper: "👷", cat: "🐱", robot: "🤖", wizard: "🧙" };

/** A menu cannot show the bot's own emoji among words. */
function describe(t: Messages, theme: Theme): string {
  if (theme.withArt) return t.settings.tiled;
  return theme.pictured ? t.settings.pictured : tileList(t, theme);
}

async function settings(ctx: Context, wanted: Preferences): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const { look, visibility, audience } = accepted(
    t,
    await game.setPreferences(actor, wanted, ticket),
  );
  const theme = chosenThemeName(ctx, look.theme);
  const themes = THEME_NAMES.map((name) => ({
    label: t.settings.theme(t.choices[name]),
    description: describe(t, THEMES[name]),
    value: name,
    default: name === theme,
  }));
  const controls = look.controls ?? "arrows";
  const pads = CONTROLS.map((name) => ({
    label: t.settings.controls(t.choices[name]),
    description: t.settings.pads[name],
    value: name,
    default: name === controls,
  }));
  const character = characterNamed(look.character);
  const characters = CHARACTERS.map((name) => ({
    label: t.settings.character(t.settings.characters[name]),
    description: t.settings.characterShows,
    emoji: { name: FACES[name] },
    value: name,
    default: name === character,
  }));
  const audiences = AUDIENCES.map((name) => ({
    label: t.settings.games(t.settings.audiences[name]),
    value: name,
    default: name === audience,
  }));
  return privatePanel(ctx, {
    embeds: [{
      title: t.settings.title,
      description: [
        t.settings.theme(`**${t.choices[theme]}**`),
        t.settings.controls(`**${t.choices[controls]}**`),
        t.settings.character(`**${t.settings.characters[character]}**`),
        dotted(
          t.settings.games(
            `**${t.settings.audiences[visibility.private ? "private" : "public"]}**`,
          ),
          visibility.by && t.settings.decidedBy[visibility.by],
        ),
      ].join("\n"),
      footer: Object.keys(wanted).length > 0 ? { text: t.settings.applies } : undefined,
    }],
    components: [
      menu(buttonId("theme"), t.options.theme, themes),
      menu(buttonId("pad"), t.options.controls, pads),
      menu(buttonId("character"), t.settings.chooseCharacter, characters),
      menu(buttonId("audience"), t.settings.chooseAudience, audiences),
    ],
  });
}

export const settingsCommand = subcommand({
  name: "settings",
  options: z.strictObject({
    theme: z.enum(THEME_NAMES).optional(),
    controls: z.enum(CONTROLS).optional(),
  }),
  run: settings,
});

export const settingsActions = [
  action("theme", z.tuple([z.enum(THEME_NAMES)]), (ctx, [theme]) => settings(ctx, { theme })),
  action("pad", z.tuple([z.enum(CONTROLS)]), (ctx, [controls]) => settings(ctx, { controls })),
  action(
    "character",
    z.tuple([z.enum(CHARACTERS)]),
    (ctx, [character]) => settings(ctx, { character }),
  ),
  action(
    "audience",
    z.tuple([z.enum(AUDIENCES)]),
    (ctx, [audience]) => settings(ctx, { audience }),
  ),
];
