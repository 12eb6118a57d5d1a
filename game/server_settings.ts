/** A server's settings, which only its managers see and change. */
import type { Actor, Request } from "./actor.ts";
import { lastSkipped, movedPost } from "./daily_posts.ts";
import type { World } from "./needs.ts";
import {
  type DailyPost,
  dailyPostSlot,
  DEFAULT_SETTINGS,
  type GuildSettings,
  settingsSlot,
} from "./records/guilds.ts";
import { OPEN_POSTING, type PostingRules, postingRulesSlot } from "./records/moderation.ts";
import { requireManager } from "./venue.ts";

export interface ServerChanges {
  channels?: string[];
  privateByDefault?: boolean;
  /** Without a channel, the post is turned off. */
  post?: Pick<DailyPost, "channel" | "locale">;
  /** Of the UTC day, from 0 to 23. */
  postHour?: number;
  posting?: Partial<PostingRules>;
}

export interface ServerSettings {
  settings: GuildSettings;
  /** `skipped` is the latest day without a post, if there was one lately. */
  post: DailyPost;
  posting: PostingRules;
}

export function changeServer(
  { db, now }: World,
  actor: Actor,
  changes: ServerChanges,
  request: Request,
): Promise<ServerSettings> {
  const guildId = requireManager(actor);
  return db.transactOnce(guildId, request, async (tx, isRepeat) => {
    let [settings = DEFAULT_SETTINGS, post = {}, posting = OPEN_POSTING] = await Promise.all([
      tx.read(settingsSlot(guildId)),
      tx.read(dailyPostSlot(guildId)),
      tx.read(postingRulesSlot(guildId)),
    ]);
    const shown = () => ({
      settings,
      posting,
      post: { ...post, skipped: lastSkipped(post, now()) },
    });
    if (await isRepeat) return shown();
    if (changes.channels || changes.privateByDefault !== undefined) {
      const { channels = settings.channels, privateByDefault = settings.privateByDefault } =
        changes;
      const switchedOn = privateByDefault && !settings.privateByDefault;
      const timesMadePrivate = settings.timesMadePrivate + Number(switchedOn);
      settings = { channels, privateByDefault, timesMadePrivate };
      tx.write(settingsSlot(guildId), settings);
    }
    if (changes.posting) {
      posting = { ...posting, ...changes.posting };
      tx.write(postingRulesSlot(guildId), posting);
    }
    if (changes.post) post = movedPost(post, changes.post, now());
    if (changes.postHour !== undefined) post = { ...post, hour: changes.postHour };
    if (changes.post || changes.postHour !== undefined) tx.write(dailyPostSlot(guildId), post);
    return shown();
  });
}
