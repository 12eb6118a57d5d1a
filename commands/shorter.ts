/** ✂️ under a win above par: how much shorter it could be and then, as help, how. All is private. */
import { z } from "zod";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply } from "../bot/discord/reply.ts";
import { shorterLines } from "../bot/messages/best_lines.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { gameName } from "../bot/render/labels.ts";
import type { Shortened, WinRef } from "../game/mod.ts";
import { answerWith, deferred } from "./answer.ts";
import { action, type Context } from "./command.ts";
import { gameButtonId, gameRefSchema, numberArg } from "./game_id.ts";
import { replayFile } from "./share.ts";
import { accepted } from "./views/problems.ts";

/** What a message's 2,000 characters hold beside a heading. Longer solutions come as a file. */
const MAX_MOVES_IN_TEXT = 1600;

function figures(t: Messages, { game, id }: WinRef, found: Shortened): Message {
  return {
    content: shorterLines(t, found).join("\n"),
    components: found.shorter.map(({ pushes, moves }, index) =>
      row(button(gameButtonId("see", game, id, index, moves), {
        emoji: "💡",
        label: t.shorter.show(t.win.result(pushes, moves)),
      }))
    ),
  };
}

async function see(ctx: Context, win: WinRef, index: number, length: number): Promise<Reply> {
  const { t, actor, ticket, may } = ctx;
  // Asked first, because the game counts the solution as seen once it has handed it over.
  if (length > MAX_MOVES_IN_TEXT && !may.attach) throw new Refusal(t.faults.cannotAttach);
  const shown = accepted(t, await ctx.game.showShorter(actor, win, index, ticket));
  const { lurd, pushes, moves } = shown.solution;
  const heading = `**${gameName(t, shown.game)}**\n${t.win.result(pushes, moves)}`;
  const bytes = new TextEncoder().encode(`${lurd}\n`);
  const inWords: Message = moves > MAX_MOVES_IN_TEXT
    ? { content: heading, files: [{ name: "solution.txt", contentType: "text/plain", bytes }] }
    : { content: `${heading}\n\`\`\`\n${lurd}\n\`\`\`` };
  if (!may.attach) return post({ ...inWords, private: true });
  return deferred(ctx, "private", async (show) => {
    await show(inWords);
    try {
      const film = await replayFile(ctx, { ...shown, lurd }, "shorter.gif");
      await show({ ...inWords, files: [...inWords.files ?? [], film] });
    } catch {
      // The moves are on show, which is what was asked for.
    }
  });
}

const winIdArg = z.string().max(8);

export const shorterActions = [
  action("shorter", z.tuple([gameRefSchema, winIdArg]), async (ctx, [game, id]) => {
    const begun = await ctx.game.shorten(ctx.actor, { game, id }, ctx.ticket);
    return answerWith(ctx, "private", begun, (found) => figures(ctx.t, { game, id }, found));
  }),
  action(
    "see",
    z.tuple([gameRefSchema, winIdArg, numberArg, numberArg]),
    (ctx, [game, id, index, moves]) => see(ctx, { game, id }, index, moves),
  ),
];
