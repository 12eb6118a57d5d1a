/** A message made ready to draw: its markdown parsed and its attachments put in their places. */
import { type APIAttachment, MessageFlags } from "discord-api-types/v10";
import type { Posted } from "./channel.ts";
import { isPicture } from "./files.ts";
import { markup } from "./markdown.ts";
import type { ShownFile, ShownMessage } from "./page/protocol.ts";

function showFile(file: APIAttachment): ShownFile {
  return {
    name: file.filename,
    url: file.url,
    size: file.size,
    description: file.description,
    picture: isPicture(file.content_type),
  };
}

export function show(message: Posted): ShownMessage {
  const files = message.attachments.map(showFile);
  const embeds = message.embeds.map((embed) => ({
    color: embed.color,
    author: embed.author?.name,
    title: markup(embed.title),
    description: markup(embed.description),
    fields: (embed.fields ?? []).map(({ name, value, inline = false }) => ({
      name: markup(name),
      value: markup(value),
      inline,
    })),
    image: files.find(({ name }) => embed.image?.url === `attachment://${name}`),
    footer: embed.footer?.text,
  }));
  return {
    id: message.id,
    revision: message.revision,
    timestamp: message.timestamp,
    player: message.player,
    command: message.command,
    private: (message.flags & MessageFlags.Ephemeral) !== 0,
    thinking: (message.flags & MessageFlags.Loading) !== 0,
    boardOf: { ...message.boardOf },
    content: markup(message.content),
    embeds,
    files: files.filter((file) => !embeds.some(({ image }) => image === file)),
    components: message.components,
  };
}
