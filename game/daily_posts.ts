/**
 * When a server's daily post is due. A bot claims the day in the store before it sends, so replicas
 * and restarts send one post between them.
 */
import { addDays, currentLength, dayAt, HOUR_MS, mondayOf, startOf } from "../levels/daily.ts";
import type { Level } from "../levels/level.ts";
import { ensureDaily } from "./daily_levels.ts";
import { dailyScope, weekBoard } from "./daily_scopes.ts";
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
const WINNERS_SHOWN = 3;

/** A skipped day is reported for this long. */
const SKIP_NEWS_DAYS = 7;

/** A post that is moved back to one of the day's last so many channels is not sent there again. */
const CHANNELS_REMEMBERED = 25;

export interface DailyNews {
  guildId: string;
  channel: string;
  locale?: string;
  day: number;
  level: Level;
  yesterday: Standing[];
  /** On a Monday, the best of the week that has ended. */
  winners: Standing[];
  /** The server's, in days. */
  streak: number;
}

/** `outage` may pass. The other failures last until somebody acts. */
export type PostOutcome = "sent" | "outage" | NonNullable<DailyPost["stopped"]>;

export type SendNews = (news: DailyNews) => Promise<PostOutcome>;

/** The channels in which the day's post has been tried, latest last. */
function triedOn({ channel, claim }: DailyPost, day: number): string[] {
  if (!claim || claim.day < day) return [];
  return claim.channels ?? (channel ? [channel] : []);
}

function isDue(post: DailyPost, now: number): boolean {
  const { channel, stopped, claim, hour = 0 } = post;
  const day = dayAt(now);
  // The token is the host's to mend, so that alone needs nothing from the server.
  if (!channel || (stopped && stopped !== "no_token")) return false;
  // Another replica's clock may have passed midnight first.
  if (now < startOf(day) + hour * HOUR_MS || (claim && claim.day > day)) return false;
  const tried = triedOn(post, day);
  if (!claim || !tried.includes(channel)) return true;
  return tried.at(-1) === channel && !claim.sent && now - claim.at > LEASE_MS &&
    now - claim.first < RETRY_WITHIN_MS;
}

function firstDayOwed({ owedFrom, claim }: DailyPost, today: number): number {
  return owedFrom ?? (claim ? addDays(claim.day, Number(claim.sent)) : today);
}

/** The latest day, if there was one lately, on which the post was on and is not known to have gone out. */
export function lastSkipped(post: DailyPost, now: number): number | undefined {
  if (!post.channel) return undefined;
  const today = dayAt(now);
  const { claim, skipped = 0 } = post;
  const isGivenUp = claim?.day === today && !claim.sent && now - claim.first >= RETRY_WITHIN_MS;
  if (isGivenUp) return today;
  if (firstDayOwed(post, today) < today) return addDays(today, -1);
  return skipped >= addDays(today, -SKIP_NEWS_DAYS) ? skipped : undefined;
}

/** The post in another channel or, without one, turned off. It starts again if it had stopped. */
export function movedPost(
  post: DailyPost,
  { channel, locale }: Pick<DailyPost, "channel" | "locale">,
  now: number,
): DailyPost {
  const claim = post.claim && { ...post.claim, channels: triedOn(post, post.claim.day) };
  const moved = { ...post, channel, locale, claim, stopped: undefined };
  if (post.channel) return { ...moved, owedFrom: firstDayOwed(post, dayAt(now)) };
  // No post was owed while it was off.
  const owedFrom = Math.max(dayAt(now), firstDayOwed(post, dayAt(now)));
  return { ...moved, owedFrom, skipped: undefined };
}

function claim(
  { db, now }: World,
  guildId: string,
  day: number,
  level: Level,
): Promise<DailyNews | undefined> {
  return db.transact(guildId, async (tx) => {
    const post = await tx.read(dailyPostSlot(guildId));
    if (!post?.channel || dayAt(now()) !== day || !isDue(post, now())) return undefined;
    const { channel, locale } = post;
    const tried = triedOn(post, day);
    const first = post.claim && tried.includes(channel) ? post.claim.first : now();
    const channels = [...new Set(tried).add(channel)].slice(-CHANNELS_REMEMBERED);
    tx.write(dailyPostSlot(guildId), {
      ...post,
      owedFrom: firstDayOwed(post, day),
      claim: { day, first, at: now(), sent: false, channels },
    });
    const yesterday = await readStandings(tx, guildId, dailyScope(addDays(day, -1)), RESULTS_SHOWN);
    const winners = day === mondayOf(day)
      ? await readStandings(tx, guildId, weekBoard(addDays(day, -1)), WINNERS_SHOWN)
      : [];
    const streak = currentLength(await tx.peek(guildStreakSlot(guildId)), day);
    return { guildId, channel, locale, day, level, yesterday, winners, streak };
  });
}

/** The post may have been moved while it was being sent. */
function settled(post: DailyPost, { day, channel }: DailyNews, outcome: PostOutcome): DailyPost {
  if (outcome === "outage" || post.claim?.day !== day) return post;
  const tried = triedOn(post, day);
  // Nothing is left to try again, whether it was sent or refused.
  const claim = { ...post.claim, sent: post.claim.sent || tried.at(-1) === channel };
  const isHere = post.channel === channel;
  if (outcome !== "sent") {
    const channels = tried.filter((each) => each !== channel);
    return { ...post, claim: { ...claim, channels }, stopped: isHere ? outcome : post.stopped };
  }
  return {
    ...post,
    claim,
    stopped: isHere ? undefined : post.stopped,
    owedFrom: addDays(day, 1),
    skipped: firstDayOwed(post, day) < day ? addDays(day, -1) : post.skipped,
  };
}

export async function sendDailyPosts(world: World, send: SendNews): Promise<void> {
  const { db, now } = world;
  const posts = await listAll(db, DAILY_POSTS, dailyPostSchema);
  const due = [...posts].filter(([, post]) => isDue(post, now()));
  if (due.length === 0) return;
  // Before any claim, which would run out while a level is generated.
  const day = dayAt(now());
  const level = await ensureDaily(world, day);
  for (const [guildId] of due) {
    const news = await claim(world, guildId, day, level);
    if (!news) continue;
    const outcome = await send(news);
    await db.transact(guildId, async (tx) => {
      const post = await tx.read(dailyPostSlot(guildId));
      if (post) tx.write(dailyPostSlot(guildId), settled(post, news, outcome));
    });
    // Every other post would be refused too, and Discord bans an address for many refusals.
    if (outcome === "no_token") return;
  }
}
