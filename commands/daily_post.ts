/** A server's daily post. The game says when one is due. */
import { getLogger } from "@logtape/logtape";
import type { APIEmbed } from "discord-api-types/v10";
import { row } from "../bot/discord/components.ts";
import {
  asPost,
  type Message,
  type PostOutcome,
  type PostToChannel,
} from "../bot/discord/reply.ts";
import { messagesFor } from "../bot/messages/mod.ts";
import { drawGrid, themeFor } from "../bot/render/grid.ts";
import { dailyName, dotted, parLabel, windowLabel } from "../bot/render/labels.ts";
import { stateAt } from "../engine/rules.ts";
import type { DailyNews } from "../game/mod.ts";
import { boardOf } from "../levels/level.ts";
import type { Services } from "./command.ts";
import { playDailyButton } from "./views/modes.ts";
import { dailiesOf, pushesOf, standingLines } from "./views/standings.ts";
import { chosenTheme } from "./views/theme_choice.ts";

const log = getLogger(["sokoban", "daily"]);

/** The board is text, because nothing tells the bot whether it may attach files in the channel. */
function compose(services: Services, news: DailyNews): Message {
  const { locale, day, level, yesterday, winners, streak } = news;
  const t = messagesFor(locale);
  const board = boardOf(level);
  const state = stateAt(board);
  const theme = themeFor(board, chosenTheme(services));
  const footer = dotted(parLabel(t, level), windowLabel(t, board, state.player, theme));
  const embeds: APIEmbed[] = [{
    title: dailyName(t, day),
    description: drawGrid(board, state, theme),
    footer: footer ? { text: footer } : undefined,
  }, {
    title: t.daily.yesterday,
    description: standingLines(t, yesterday, pushesOf) || t.daily.nobody,
    footer: streak > 0 ? { text: t.daily.serverStreak(streak) } : undefined,
  }];
  if (winners.length > 0) {
    embeds.push({
      title: t.daily.winners,
      description: standingLines(t, winners, dailiesOf),
      footer: { text: t.leaderboard.weekRules },
    });
  }
  return { embeds, components: [row(playDailyButton(t))] };
}

export async function postDaily(
  services: Services,
  postToChannel: PostToChannel,
  news: DailyNews,
): Promise<PostOutcome> {
  const { guildId, channel, day } = news;
  // A nonce holds 25 characters: 20 for the channel, and the day in base 36.
  const nonce = channel + day.toString(36);
  const outcome = await postToChannel(channel, asPost(compose(services, news)), nonce);
  if (outcome !== "sent") {
    log.warn("The daily post for {guildId} failed: {outcome}", { guildId, outcome });
  }
  return outcome;
}
