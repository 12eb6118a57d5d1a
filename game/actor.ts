/** Who is asking, from where, and with which request. */
import { createHash } from "node:crypto";

export interface Actor {
  id: string;
  /** As it is shown here. */
  name: string;
  /** The name that other servers see, if it is not the same. */
  globalName?: string;
  /** Absent outside a server. */
  guildId?: string;
  /** The channel and, for a thread, the channel that it is in. */
  channelIds?: string[];
  /** The roles that they have in the server. */
  roleIds?: string[];
  /** May take charge of other people's shared boards here. */
  moderator: boolean;
  /** May change this server's settings and packs, and judge its gallery and its players. */
  manager?: boolean;
}

/** One thing that a player asked for. It takes effect once, however often it is delivered. */
export interface Request {
  /** Up to 20 digits, and never used for another request. */
  id: string;
  /** Its answer is posted in no channel, so it cannot be one post too many. */
  postsNothing?: boolean;
  /** Throws if the front end has already told the player that it was not done. */
  check?(): void;
  /** The same, just before a change is sent to the store. After this it is too late to give up. */
  use?(): void;
}

/** Eight hex digits that look random, and that are the same whenever a request is delivered again. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}
