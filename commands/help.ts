import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, linkButton, row } from "../bot/discord/components.ts";
import { post } from "../bot/discord/reply.ts";
import { type Subcommand, subcommand } from "./command.ts";
import { legend } from "./views/labels.ts";
import { chosenTheme } from "./views/theme_choice.ts";

/** `/sokoban help`, which lists `others`. */
export function helpCommand(others: Subcommand[]): Subcommand {
  return subcommand({
    name: "help",
    options: z.strictObject({}),
    async run(ctx) {
      const { t, game, actor, policies: { privacy, terms } = {} } = ctx;
      const theme = chosenTheme(ctx, await game.themeOf(actor));
      const tiles = theme.monospace ? `\`${legend(t, theme)}\`` : legend(t, theme);
      const commands = others.map(({ name }) => `\`/sokoban ${name}\` – ${t.commands[name]}`);
      return post({
        private: true,
        // A client with link previews off shows no embeds, and so no boards.
        content: t.help.noEmbeds,
        embeds: [
          {
            title: t.help.title,
            description: `${t.help.rules}\n\n${tiles}`,
            fields: [{ name: t.help.buttonsTitle, value: t.help.buttons.join("\n") }],
          },
          {
            title: t.help.commandsTitle,
            description: commands.join("\n"),
            footer: { text: t.help.saved },
          },
        ],
        components: [
          row(
            button(buttonId("start"), { label: t.game.playOwn, colour: "blue" }),
            privacy !== undefined && linkButton(privacy, t.help.privacy),
            terms !== undefined && linkButton(terms, t.help.terms),
          ),
        ],
      });
    },
  });
}
