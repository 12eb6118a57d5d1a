/** `/sokoban leaderboard`: a server's stars, today's daily, this week's dailies, or one level. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import type { Leaderboard, LeaderboardChoice } from "../game/mod.ts";
import { addDays, dateOf } from "../levels/daily.ts";
import { send } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { numberArg } from "./game_id.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { dailyName, dotted, levelName } from "../bot/render/labels.ts";
import { accepted } from "./views/problems.ts";
import { dailiesOf, pushesOf, standingLines, starsOf } from "./views/standings.ts";

const PAGE = 10;

const choiceSchema = z.enum(["stars", "daily", "week"]);

const RESULTS = { stars: starsOf, week: dailiesOf, daily: pushesOf, level: pushesOf };

function titleOf(t: Messages, { of }: Leaderboard): string {
  if (of.kind === "stars") return t.leaderboard.stars;
  if (of.kind === "daily") return dailyName(t, of.day);
  if (of.kind === "week") {
    return t.leaderboard.week(dateOf(of.monday), dateOf(addDays(of.monday, 6)));
  }
  return of.level ? levelName(t, of.level) : t.leaderboard.oneLevel;
}

async function show(ctx: Context, choice: LeaderboardChoice, firstRank = 1): Promise<Reply> {
  const { t, game, actor } = ctx;
  const leaderboard = accepted(t, await game.leaderboard(actor, choice, PAGE));
  const { id, of, standings, hasMore, streak } = leaderboard;
  const lines = standingLines(t, standings, RESULTS[of.kind], firstRank);
  const footer = dotted(
    of.kind === "week" && t.leaderboard.weekRules,
    standings.some(({ hinted }) => hinted) && t.leaderboard.helped,
    streak > 0 && t.daily.serverStreak(streak),
  );
  // Both stay on every page, so that neither slides into the other's place under the thumb.
  const paging = [
    button(buttonId("ranks", id, 1, ""), { label: t.leaderboard.top, disabled: firstRank === 1 }),
    button(buttonId("ranks", id, firstRank + PAGE, standings.at(-1)?.cursor ?? ""), {
      label: t.levels.next,
      disabled: !hasMore,
    }),
  ];
  return send(ctx.message ? "edit" : "public", {
    embeds: [{
      author: { name: t.leaderboard.title },
      title: titleOf(t, leaderboard),
      description: lines || t.leaderboard.empty,
      footer: footer ? { text: footer } : undefined,
    }],
    components: [
      row(
        ...choiceSchema.options.map((board) =>
          button(buttonId("board", board), { label: t.choices[board] })
        ),
      ),
      ...firstRank > 1 || hasMore ? [row(...paging)] : [],
    ],
  });
}

export const leaderboardCommand = subcommand({
  name: "leaderboard",
  options: z.strictObject({ board: choiceSchema.optional(), level: levelOption }),
  complete: suggestLevels,
  run: (ctx, { board = "stars", level }) => show(ctx, level === undefined ? board : { level }),
});

export const leaderboardActions = [
  action("board", z.tuple([choiceSchema]), (ctx, [choice]) => show(ctx, choice)),
  action(
    "ranks",
    z.tuple([z.string().max(20), numberArg, z.string()]),
    (ctx, [id, rank, after]) => show(ctx, { id, after }, rank),
  ),
];
