/** `/sokoban leaderboard`: a server's stars, today's daily, or one level. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { escaped } from "../bot/render/text.ts";
import { guildStreakSlot } from "../bot/store/guilds.ts";
import { dayOf, scopeOf } from "../bot/store/scopes.ts";
import { readStandings, type Standing, STARS } from "../bot/store/standings.ts";
import { currentLength, dateOf, dayAt, difficultyOn } from "../levels/daily.ts";
import { action, type Context, subcommand } from "./command.ts";
import { inPlace } from "./game/board_message.ts";
import { numberArg } from "./game/game_action.ts";
import { dotted, levelName } from "./game/labels.ts";
import { findLevel, suggestLevels } from "./level_option.ts";
import { requireGuild } from "./venue.ts";

const PAGE = 10;
const MEDALS = ["🥇", "🥈", "🥉"];

export function standingLines(
  t: Messages,
  board: string,
  standings: Standing[],
  firstRank: number,
): string[] {
  return standings.map(({ name, score, hinted }, index) => {
    const rank = firstRank + index;
    const result = board === STARS ? `${score} ★` : t.leaderboard.pushes(score);
    return `${MEDALS[rank - 1] ?? `${rank}\\.`} ${dotted(escaped(name, 32), result)}${
      hinted ? " 💡" : ""
    }`;
  });
}

function titleOf({ t, library }: Context, board: string): string {
  if (board === STARS) return t.leaderboard.stars;
  const day = board.length === 9 && dayOf({ scope: board });
  if (day) return t.daily.name(dateOf(day), t.choices[difficultyOn(day)]);
  const listing = library.listings.get(board);
  return listing ? levelName(t, listing) : t.leaderboard.oneLevel;
}

interface View {
  board: string;
  title?: string;
  /** Where a page after the first starts. */
  rank?: number;
  cursor?: string;
}

async function show(ctx: Context, { board, title, rank = 1, cursor }: View): Promise<Reply> {
  const { t, db } = ctx;
  const guildId = requireGuild(ctx);
  const [found, streak] = await Promise.all([
    readStandings(db, guildId, board, PAGE + 1, cursor),
    db.peek(guildStreakSlot(guildId)),
  ]);
  const standings = found.slice(0, PAGE);
  const days = currentLength(streak, dayAt(ctx.now()));
  const footer = dotted(
    standings.some(({ hinted }) => hinted) && t.win.hinted,
    days > 0 && t.daily.serverStreak(days),
  );
  const next = found.length > PAGE &&
    buttonId("ranks", board, rank + PAGE, standings[PAGE - 1].cursor);
  return inPlace(ctx, {
    embeds: [{
      author: { name: t.leaderboard.title },
      title: title ?? titleOf(ctx, board),
      description: standingLines(t, board, standings, rank).join("\n") || t.leaderboard.empty,
      footer: footer ? { text: footer } : undefined,
    }],
    components: [row(
      button(buttonId("board", "stars"), { label: t.choices.stars }),
      button(buttonId("board", "daily"), { label: t.choices.daily }),
      rank > 1 && button(buttonId("ranks", board, 1, ""), { label: t.leaderboard.top }),
      next !== false && button(next, { label: t.levels.next }),
    )],
  });
}

const choiceSchema = z.enum(["stars", "daily"]);

function chosen(ctx: Context, choice: z.infer<typeof choiceSchema>): Promise<Reply> {
  return show(ctx, { board: choice === "stars" ? STARS : scopeOf("daily", dayAt(ctx.now())) });
}

export const leaderboardCommand = subcommand({
  name: "leaderboard",
  options: z.strictObject({ board: choiceSchema.optional(), level: z.string().optional() }),
  complete: suggestLevels,
  async run(ctx, { board = "stars", level }) {
    if (level === undefined) return chosen(ctx, board);
    const found = await findLevel(ctx, level);
    return show(ctx, { board: found.level.id, title: levelName(ctx.t, found) });
  },
});

export const leaderboardActions = [
  action("board", z.tuple([choiceSchema]), (ctx, [choice]) => chosen(ctx, choice)),
  action(
    "ranks",
    z.tuple([z.string().max(20), numberArg, z.string()]),
    (ctx, [board, rank, cursor]) => show(ctx, { board, rank, cursor }),
  ),
];
