/** The channel's recent messages, and who may see them. */
import { type APIAttachment, type APIEmbed, MessageFlags } from "discord-api-types/v10";
import type { Outgoing, PostOutcome, Row } from "../discord/reply.ts";
import type { Files } from "./files.ts";
import { hasPad } from "./page/buttons.ts";
import type { ChannelEvent, Player } from "./page/protocol.ts";
import { BadRequest } from "./requests.ts";
import { show } from "./show.ts";
import { CHANNELS, PLAYERS, snowflake } from "./world.ts";

export const HISTORY_LIMIT = 50;

export interface Posted {
  id: string;
  /** Grows with every change in the channel. */
  revision: number;
  timestamp: string;
  /** Whose interaction it answers. */
  player: Player;
  command?: string;
  /** Present if the bot posted it unasked. */
  nonce?: string;
  flags: number;
  content: string;
  embeds: APIEmbed[];
  components: Row[];
  attachments: APIAttachment[];
  /** By player id, the revision at which it was last their board. Keys go to the latest. */
  boardOf: Record<string, number>;
}

interface Watcher {
  player: Player;
  send(event: ChannelEvent): void;
}

export function isPrivate(message: Posted): boolean {
  return (message.flags & MessageFlags.Ephemeral) !== 0;
}

function canSee(player: Player, message: Posted): boolean {
  return !isPrivate(message) || message.player.id === player.id;
}

/** Whose keys follow a change by `player`. A new shared board takes everyone's. */
function claimants({ boardOf, command = "", components }: Posted, player: Player): Player[] {
  if (player.id in boardOf) return [player];
  if (!hasPad(components)) return [];
  return /^\S+\s+together\b/i.test(command) ? PLAYERS : [player];
}

export class Channel {
  readonly #messages = new Map<string, Posted>();
  readonly #watchers = new Set<Watcher>();
  #revision = 0;

  constructor(readonly files: Files) {}

  /** Sends the history, then every change, until the returned function is called. */
  watch(player: Player, send: Watcher["send"]): () => void {
    const watcher = { player, send };
    const visible = [...this.#messages.values()].filter((message) => canSee(player, message));
    send({ kind: "history", messages: visible.map(show) });
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  find(id: string, player: Player): Posted {
    const message = this.#messages.get(id);
    if (!message || !canSee(player, message)) {
      throw new BadRequest("That message is no longer here.");
    }
    return message;
  }

  post(outgoing: Outgoing, player: Player, command?: string): Posted {
    const message: Posted = {
      id: snowflake(),
      revision: 0,
      timestamp: new Date().toISOString(),
      player,
      command,
      flags: outgoing.data.flags ?? 0,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      boardOf: {},
    };
    this.#messages.set(message.id, message);
    const [oldest] = this.#messages.values();
    if (this.#messages.size > HISTORY_LIMIT) this.#remove(oldest);
    this.#write(message, outgoing, player);
    return message;
  }

  /** As in Discord, a second post with the same nonce is dropped. */
  postAsBot(channelId: string, outgoing: Outgoing, nonce: string): PostOutcome {
    if (channelId !== CHANNELS[0].id) return "forbidden";
    const isRepeat = this.#messages.values().some((message) => message.nonce === nonce);
    // A public message that answers no command names no player, so any will do.
    if (!isRepeat) this.post(outgoing, PLAYERS[0]).nonce = nonce;
    return "sent";
  }

  edit(message: Posted, outgoing: Outgoing, player: Player): void {
    message.flags &= ~MessageFlags.Loading;
    if (this.#messages.has(message.id)) this.#write(message, outgoing, player);
  }

  /** An edit that no player made, so nobody's keys follow it. */
  editAsBot(id: string, outgoing: Outgoing): PostOutcome {
    const message = this.#messages.get(id);
    if (!message || isPrivate(message)) return "gone";
    this.#write(message, outgoing);
    return "sent";
  }

  dismiss(id: string, player: Player): void {
    const message = this.find(id, player);
    if (!isPrivate(message)) throw new BadRequest("Only a private message can be dismissed.");
    this.#remove(message);
  }

  /** As in Discord, what is not mentioned stays, and new files join those that are kept. */
  #write(message: Posted, { data, files }: Outgoing, player?: Player): void {
    message.revision = ++this.#revision;
    message.content = data.content ?? message.content;
    message.embeds = data.embeds ?? message.embeds;
    message.components = data.components?.filter((part) => part.type === 1) ?? message.components;
    message.attachments = [
      ...message.attachments.filter(({ id }) => data.attachments?.some((a) => a.id === id) ?? true),
      ...files.map((upload) => this.files.add(upload)),
    ];
    for (const { id } of player ? claimants(message, player) : []) {
      message.boardOf[id] = message.revision;
    }
    this.#tell(message, { kind: "message", message: show(message) });
  }

  #remove(message: Posted): void {
    this.#messages.delete(message.id);
    this.#tell(message, { kind: "removed", id: message.id });
  }

  #tell(message: Posted, event: ChannelEvent): void {
    for (const { player, send } of this.#watchers) if (canSee(player, message)) send(event);
  }
}
