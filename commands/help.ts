/** `/sokoban help`: the rules, and a menu of other pages. Each fits a phone's screen. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, linkButton, menu, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, type Subcommand, subcommand } from "./command.ts";
import { legend } from "./views/legend.ts";
import { chosenTheme } from "./views/theme_choice.ts";

const TOPICS = [
  "rules",
  "buttons",
  "push",
  "stars",
  "play",
  "more",
  "others",
  "own",
  "you",
] as const;
type Topic = typeof TOPICS[number];

function commandList({ t }: Context, ...names: Subcommand["name"][]): string[] {
  return names.map((name) => `\`/sokoban ${name}\` ${t.commands[name]}`);
}

async function linesOf(ctx: Context, topic: Topic): Promise<string[]> {
  const { t, game, actor } = ctx;
  switch (topic) {
    case "rules": {
      const theme = chosenTheme(ctx, await game.lookOf(actor));
      return [t.help.rules, legend(t, theme)];
    }
    case "buttons":
      return [...t.help.buttons, ...ctx.realTime ? [t.realTime.help] : []];
    case "push":
    case "stars":
      return t.help[topic];
    case "play":
      return commandList(ctx, "start", "levels", "daily", "random", "play");
    case "more":
      return commandList(ctx, "move", "hint", "reset", "quit");
    case "others":
      return commandList(ctx, "together", "race", "share", "leaderboard");
    case "own":
      return commandList(ctx, "create", "gallery", "import", "packs", "export");
    case "you":
      return commandList(ctx, "stats", "settings", "forget");
  }
}

async function page(ctx: Context, topic: Topic): Promise<Reply> {
  const { t, policies: { privacy, terms } = {} } = ctx;
  const options = TOPICS.map((value) => ({ value, label: t.help.topics[value] }));
  return privatePanel(ctx, {
    // A client with link previews off shows no embeds, and so no boards.
    content: topic === "rules" ? `-# ${t.help.noEmbeds}` : undefined,
    embeds: [{ title: t.help.topics[topic], description: (await linesOf(ctx, topic)).join("\n") }],
    components: [
      row(
        button(buttonId("start"), { label: t.help.play, colour: "blue" }),
        privacy !== undefined && linkButton(privacy, t.help.privacy),
        terms !== undefined && linkButton(terms, t.help.terms),
      ),
      menu(buttonId("help"), t.help.more, options),
    ],
  });
}

export const helpCommand = subcommand({
  name: "help",
  options: z.strictObject({}),
  run: (ctx) => page(ctx, "rules"),
});

export const helpActions = [
  action("help", z.tuple([z.enum(TOPICS)]), (ctx, [topic]) => page(ctx, topic)),
];
