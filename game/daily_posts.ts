/**
 * When a server's daily post is due. A bot claims the day in the store before it sends, so replicas
 * and restarts send one post between them.
 */
import { addDays, currentLength, dayAt } from "../levels/daily.ts";
import { ensureDaily } from "./daily_levels.ts";
import { dailyScope } from "./modes/daily.ts";
import type { World } from "./needs.ts";
import {
  DAILY_POSTS,
  type DailyPost,
  dailyPostSchema,
  dailyPostSlot,
  guildStreakSlot,
} from "./records/guilds.ts";
import { listAll } from "./records/listing.ts";
import type { Standing } from "./records/standings.ts";
import { readStandings } from "./standings.ts";

/** How long a claim keeps other bots off, while its own is sending. */
const LEASE_MS = 45_000;

/**
 * After a crash or an outage, nobody knows whether the post went out. It is tried again only while
 * Discord would still recognise it as a repeat, which it does for "a few minutes". Later than that,
 * a missing post is better than a second one.
 */
const RETRY_WITHIN_MS = 180_000;

const RESULTS_SHOWN = 10;

export interface DailyNews {
  guildId: string;
  channel: string;
  locale?: string;
  day: number;
  yesterday: Standing[];
  /** The server's, in days. */
  streak: number;
}

/** `outage` may pass. The other failures last until somebody acts. */
type PostOutcome = "sent" | "outage" | NonNullable<DailyPost["stopped"]>;

export type SendNews = (news: DailyNews) => Promise<PostOutcome>;

function isDue({ channel, stopped, claim }: DailyPost, now: number): boolean {
  // The token is the host's to mend, so that alone needs nothing from the server.
  if (!channel || (stopped && stopped !== "no_token")) return false;
  if (!claim || claim.day < dayAt(now)) return true;
  return !claim.sent && now - claim.at > LEASE_MS && now - claim.first < RETRY_WITHIN_MS;
}

function claim({ db, now }: World, guildId: string): Promise<DailyNews | undefined> {
  return db.transact(guildId, async (tx) => {
    const day = dayAt(now());
    const post = await tx.read(dailyPostSlot(guildId));
    if (!post?.channel || !isDue(post, now())) return undefined;
    const first = post.claim?.day === day ? post.claim.first : now();
    tx.write(dailyPostSlot(guildId), { ...post, claim: { day, first, at: now(), sent: false } });
    const yesterday = await readStandings(tx, guildId, dailyScope(addDays(day, -1)), RESULTS_SHOWN);
    const streak = currentLength(await tx.peek(guildStreakSlot(guildId)), day);
    return { guildId, channel: post.channel, locale: post.locale, day, yesterday, streak };
  });
}

function settled(post: DailyPost, outcome: PostOutcome): DailyPost {
  if (outcome === "outage") return post;
  if (outcome !== "sent") return { ...post, claim: undefined, stopped: outcome };
  return { ...post, claim: post.claim && { ...post.claim, sent: true }, stopped: undefined };
}

export async function sendDailyPosts(world: World, send: SendNews): Promise<void> {
  const { db, now } = world;
  const posts = await listAll(db, DAILY_POSTS, dailyPostSchema);
  const due = [...posts].filter(([, post]) => isDue(post, now()));
  for (const [guildId] of due) {
    const news = await claim(world, guildId);
    if (!news) continue;
    const outcome = await send(news);
    await db.transact(guildId, async (tx) => {
      const post = await tx.read(dailyPostSlot(guildId));
      if (post) tx.write(dailyPostSlot(guildId), settled(post, outcome));
    });
    // Every other post would be refused too, and Discord bans an address for many refusals.
    if (outcome === "no_token") return;
  }
  if (due.length > 0) await ensureDaily(world, dayAt(now()));
}
