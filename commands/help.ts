import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { post } from "../bot/discord/reply.ts";
import { THEMES } from "../bot/render/themes.ts";
import { playerSlot } from "../bot/store/players.ts";
import { type Subcommand, subcommand } from "./command.ts";
import { legend } from "./game/labels.ts";

/** `/sokoban help`, which lists `others`. */
export function helpCommand(others: Subcommand[]): Subcommand {
  return subcommand({
    name: "help",
    options: z.strictObject({}),
    async run({ t, db, user, defaultTheme }) {
      const theme = THEMES[(await db.peek(playerSlot(user.id)))?.theme ?? defaultTheme];
      const tiles = theme.monospace ? `\`${legend(t, theme)}\`` : legend(t, theme);
      const commands = others.map(({ name }) => `\`/sokoban ${name}\` – ${t.commands[name]}`);
      return post({
        private: true,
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
        components: [row(button(buttonId("start"), { label: t.game.playOwn, colour: "blue" }))],
      });
    },
  });
}
