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
import { requireManager } from "./venue.ts";

export interface ServerChanges {
  channels?: string[];
  privateByDefault?: boolean;
  /** Without a channel, the post is turned off. */
  post?: Pick<DailyPost, "channel" | "locale">;
  /** Of the UTC day, from 0 to 23. */
  postHour?: number;
}

export interface ServerSettings {
  settings: GuildSettings;
  /** `skipped` is the latest day without a post, if there was one lately. */
  post: DailyPost;
}

export function changeServer(
  { db, now }: World,
  actor: Actor,
  changes: ServerChanges,
  request: Request,
): Promise<ServerSettings> {
  const guildId = requireManager(actor);
  return db.transactOnce(guildId, request, async (tx, isRepeat) => {
    let [settings = DEFAULT_SETTINGS, post = {}] = await Promise.all([
      tx.read(settingsSlot(guildId)),
      tx.read(dailyPostSlot(guildId)),
    ]);
    const shown = () => ({ settings, post: { ...post, skipped: lastSkipped(post, now()) } });
    if (await isRepeat) return shown();
    if (changes.channels || changes.privateByDefault !== undefined) {
      const { channels = settings.channels, privateByDefault = settings.privateByDefault } =
        changes;
      const switchedOn = privateByDefault && !settings.privateByDefault;
      const timesMadePrivate = settings.timesMadePrivate + Number(switchedOn);
      settings = { channels, privateByDefault, timesMadePrivate };
      tx.write(settingsSlot(guildId), settings);
    }
    if (changes.post) post = movedPost(post, changes.post, now());
    if (changes.postHour !== undefined) post = { ...post, hour: changes.postHour };
    if (changes.post || changes.postHour !== undefined) tx.write(dailyPostSlot(guildId), post);
    return shown();
  });
}
