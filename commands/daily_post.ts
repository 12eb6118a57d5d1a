/** A server's daily post. The game says when one is due. */
import { getLogger } from "@logtape/logtape";
import { row } from "../bot/discord/components.ts";
import {
  asPost,
  type Message,
  type PostOutcome,
  type PostToChannel,
} from "../bot/discord/reply.ts";
import { messagesFor } from "../bot/messages/mod.ts";
import type { DailyNews } from "../game/mod.ts";
import { dailyName } from "../bot/render/labels.ts";
import { playDailyButton } from "./views/modes.ts";
import { pushesOf, standingLine } from "./views/standings.ts";

const log = getLogger(["sokoban", "daily"]);

function compose({ locale, day, yesterday, streak }: DailyNews): Message {
  const t = messagesFor(locale);
  const lines = yesterday.map((each, index) => standingLine(index + 1, each, pushesOf(t, each)));
  return {
    embeds: [{
      title: dailyName(t, day),
      description: `**${t.daily.yesterday}**\n${lines.join("\n") || t.daily.nobody}`,
      footer: streak > 0 ? { text: t.daily.serverStreak(streak) } : undefined,
    }],
    components: [row(playDailyButton(t))],
  };
}

export async function postDaily(
  postToChannel: PostToChannel,
  news: DailyNews,
): Promise<PostOutcome> {
  const { guildId, channel, day } = news;
  // A nonce holds 25 characters: 20 for the server, and the day in base 36.
  const outcome = await postToChannel(channel, asPost(compose(news)), guildId + day.toString(36));
  if (outcome !== "sent") {
    log.warn("The daily post for {guildId} failed: {outcome}", { guildId, outcome });
  }
  return outcome;
}
