/** What the router hands to a transport, and the ways a command builds it. */
import type {
  APIActionRowComponent,
  APIApplicationCommandOptionChoice,
  APIComponentInMessageActionRow,
  APIEmbed,
  APIInteractionResponse,
  APIInteractionResponseCallbackData,
  APIModalInteractionResponseCallbackData,
} from "discord-api-types/v10";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A file to send. Its position in its list is its id in the message's `attachments`. */
export interface Upload {
  name: string;
  contentType: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** Alt text. */
  description?: string;
}

/** A message as a command describes it. */
export interface Message {
  content?: string;
  embeds?: APIEmbed[];
  components?: Row[];
  files?: Upload[];
  private?: boolean;
}

/** A message as Discord takes it: `data` is the JSON body, or `payload_json` beside `files`. */
export interface Outgoing {
  data: APIInteractionResponseCallbackData;
  files: Upload[];
}

/** A message that Discord holds. */
export interface PostedMessage {
  id: string;
  channelId: string;
  /** Only its player sees it, and the bot's token cannot edit it. */
  private: boolean;
}

/** What an interaction's token allows once the interaction has been answered. */
export interface Webhook {
  editOriginal(message: Outgoing): Promise<void>;
  followUp(message: Outgoing): Promise<void>;
  /**
   * Asks Discord for the message that the answer posted or changed. It may be private although the
   * handler made it public: a server can forbid public answers, and a late answer replaces a
   * private apology. Resolves to undefined if Discord does not say, and never rejects.
   */
  original(): Promise<PostedMessage | undefined>;
}

export interface Reply {
  callback: APIInteractionResponse;
  files: Upload[];
  /** Slow work. The transport calls it once, after it has sent the callback. */
  later?: (webhook: Webhook) => Promise<void>;
  /** Work that the player does not wait for, called once `later` is done. See `thenDo`. */
  afterwards?: (webhook: Webhook) => Promise<void>;
}

/** Answers one raw interaction payload, whatever it holds. It never rejects. */
export type Router = (payload: unknown) => Promise<Reply>;

/** `outage` may pass. The others last until somebody acts. */
export type PostOutcome = "sent" | "outage" | "gone" | "forbidden" | "no_token";

/** Posts as the bot itself. Discord drops a second post with the same nonce. */
export type PostToChannel = (
  channelId: string,
  message: Outgoing,
  nonce: string,
) => Promise<PostOutcome>;

/**
 * Replaces one of the bot's own public messages, however old, with `asEdit(message)`. It never
 * rejects, and gives up within a few seconds: `gone` if the message or its channel was deleted or
 * the message is private, `forbidden` if the bot cannot reach the channel, as with a user install.
 */
export type EditInChannel = (
  channelId: string,
  messageId: string,
  message: Outgoing,
) => Promise<PostOutcome>;

export const EPHEMERAL = 64;

export function isEphemeral(flags = 0): boolean {
  return (flags & EPHEMERAL) !== 0;
}

/**
 * An edit keeps whatever it does not mention and does not inherit `allowed_mentions`, so every
 * part is always stated.
 */
export function asEdit(message: Message): Outgoing {
  const files = message.files ?? [];
  return {
    data: {
      content: message.content ?? "",
      embeds: message.embeds ?? [],
      components: message.components ?? [],
      attachments: files.map(({ name, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [] },
    },
    files,
  };
}

/** Privacy is fixed when a message is created, so only a new message carries the flag. */
export function asPost(message: Message): Outgoing {
  const { data, files } = asEdit(message);
  return { data: message.private ? { ...data, flags: EPHEMERAL } : data, files };
}

export function post(message: Message): Reply {
  const { data, files } = asPost(message);
  return { callback: { type: 4, data }, files };
}

/** Replaces the message whose button was pressed. */
export function update(message: Message): Reply {
  const { data, files } = asEdit(message);
  return { callback: { type: 7, data }, files };
}

/** A line that only the person who asked can see. */
export function tell(content: string, components?: Row[]): Reply {
  return post({ content, components, private: true });
}

/** Promises an edit of the pressed message, or a new message, which the reply's `later` supplies. */
export function defer(what: "edit" | "public" | "private"): Reply {
  if (what === "edit") return { callback: { type: 6 }, files: [] };
  return { callback: { type: 5, data: what === "private" ? { flags: EPHEMERAL } : {} }, files: [] };
}

/**
 * Adds work that starts once the answer is sent, and a deferred answer's own work is done. The
 * player does not wait for it, its failure is only logged, and a bot that stops may drop it.
 *
 * ```ts
 * return thenDo(post(board), async (webhook) => {
 *   const posted = await webhook.original();
 *   if (posted && !posted.private) await remember(posted.channelId, posted.id);
 * });
 * ```
 */
export function thenDo(reply: Reply, work: (webhook: Webhook) => Promise<void>): Reply {
  return {
    ...reply,
    async afterwards(webhook) {
      await reply.afterwards?.(webhook);
      await work(webhook);
    },
  };
}

export function isPublicPost({ callback }: Reply): boolean {
  return (callback.type === 4 || callback.type === 5) && !isEphemeral(callback.data?.flags);
}

export function asPrivate(reply: Reply): Reply {
  const { callback } = reply;
  if (callback.type !== 4 && callback.type !== 5) return reply;
  return { ...reply, callback: { ...callback, data: { ...callback.data, flags: EPHEMERAL } } };
}

export function showModal(data: APIModalInteractionResponseCallbackData): Reply {
  return { callback: { type: 9, data }, files: [] };
}

/** Opens the app's Activity. This answer can carry no data. */
export function launchActivity(): Reply {
  return { callback: { type: 12 }, files: [] };
}

export function suggest(choices: APIApplicationCommandOptionChoice<string>[]): Reply {
  return { callback: { type: 8, data: { choices } }, files: [] };
}

export function pong(): Reply {
  return { callback: { type: 1 }, files: [] };
}
