/**
 * A server's daily post. A bot claims the day in the store before it sends, so replicas and
 * restarts send one post between them.
 */
import { getLogger } from "@logtape/logtape";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { asPost, type Message, type PostOutcome } from "../bot/discord/reply.ts";
import { type Messages, messagesFor } from "../bot/messages/mod.ts";
import {
  DAILY_POSTS,
  type DailyPost,
  dailyPostSchema,
  dailyPostSlot,
  guildStreakSlot,
} from "../bot/store/guilds.ts";
import { scopeOf } from "../bot/store/scopes.ts";
import { readStandings } from "../bot/store/standings.ts";
import { addDays, currentLength, dateOf, dayAt, difficultyOn } from "../levels/daily.ts";
import type { Services } from "./command.ts";
import { ensureDaily } from "./daily_level.ts";
import { standingLines } from "./leaderboard.ts";

const log = getLogger(["sokoban", "daily"]);

/** How long a claim keeps other bots off, while its own is sending. */
const LEASE_MS = 45_000;

/**
 * After a crash or an outage, nobody knows whether the post went out. It is tried again only while
 * Discord would still recognise its nonce, which it does for "a few minutes". Later than that, a
 * missing post is better than a second one.
 */
const NONCE_MS = 180_000;

const RESULTS_SHOWN = 10;

function isDue({ channel, stopped, claim }: DailyPost, now: number): boolean {
  // The token is the host's to mend, so that alone needs nothing from the server.
  if (!channel || (stopped && stopped !== "no_token")) return false;
  if (!claim || claim.day < dayAt(now)) return true;
  return !claim.sent && now - claim.at > LEASE_MS && now - claim.first < NONCE_MS;
}

async function compose(
  { db }: Services,
  t: Messages,
  guildId: string,
  day: number,
): Promise<Message> {
  const board = scopeOf("daily", addDays(day, -1));
  const standings = await readStandings(db, guildId, board, RESULTS_SHOWN);
  const streak = currentLength(await db.peek(guildStreakSlot(guildId)), day);
  return {
    embeds: [{
      title: t.daily.name(dateOf(day), t.choices[difficultyOn(day)]),
      description: [
        `**${t.daily.yesterday}**`,
        ...standings.length > 0 ? standingLines(t, board, standings, 1) : [t.daily.nobody],
      ].join("\n"),
      footer: streak > 0 ? { text: t.daily.serverStreak(streak) } : undefined,
    }],
    components: [
      row(button(buttonId("daily"), { emoji: "▶️", label: t.daily.play, colour: "green" })),
    ],
  };
}

function settled(post: DailyPost, outcome: PostOutcome): DailyPost {
  if (outcome === "outage") return post;
  if (outcome !== "sent") return { ...post, claim: undefined, stopped: outcome };
  return { ...post, claim: post.claim && { ...post.claim, sent: true }, stopped: undefined };
}

async function sendIfDue(services: Services, guildId: string): Promise<PostOutcome | undefined> {
  const { db, now, postToChannel } = services;
  const slot = dailyPostSlot(guildId);
  const day = dayAt(now());
  const claimed = await db.transact(guildId, async (tx) => {
    const post = await tx.read(slot);
    if (!post?.channel || !isDue(post, now())) return undefined;
    const message = await compose(services, messagesFor(post.locale), guildId, day);
    const first = post.claim?.day === day ? post.claim.first : now();
    tx.write(slot, { ...post, claim: { day, first, at: now(), sent: false } });
    return { channel: post.channel, message };
  });
  if (!claimed || !postToChannel) return undefined;

  // A nonce holds 25 characters: 20 for the server, and the day in base 36.
  const outcome = await postToChannel(
    claimed.channel,
    asPost(claimed.message),
    guildId + day.toString(36),
  );
  if (outcome !== "sent") {
    log.warn("The daily post for {guildId} failed: {outcome}", { guildId, outcome });
  }
  await db.transact(guildId, async (tx) => {
    const post = await tx.read(slot);
    if (post) tx.write(slot, settled(post, outcome));
  });
  return outcome;
}

export async function sendDailyPosts(services: Services): Promise<void> {
  if (!services.postToChannel) return;
  const posts = await services.db.all(DAILY_POSTS, dailyPostSchema);
  const due = [...posts].filter(([, post]) => isDue(post, services.now()));
  for (const [guildId] of due) {
    // Every other post would be refused too, and Discord bans an address for many refusals.
    if (await sendIfDue(services, guildId) === "no_token") return;
  }
  if (due.length > 0) await ensureDaily(services, dayAt(services.now()));
}
