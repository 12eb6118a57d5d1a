/** Draws one of the bot's messages. */
import { html, nothing } from "lit-html";
import { drawRows } from "./components.ts";
import { drawMarkup, drawSpoiler, formatTime } from "./markup.ts";
import type { Markup, Setup, ShownEmbed, ShownFile, ShownMessage } from "./protocol.ts";
import type { Session } from "./session.ts";

export function drawMessage(message: ShownMessage, session: Session): unknown {
  const { setup } = session;
  const used = html`
    <p class="used"><b>${message.player.name}</b> used <span>${message.command}</span></p>
  `;
  const privacy = html`
    <p class="privacy">Only you can see this ·
      <button @click=${() => session.dismiss(message.id)}>Dismiss message</button>
    </p>
  `;
  return html`
    <article id=${message.id} class="message ${message.private ? "private" : ""}">
      ${message.command ? used : nothing}
      <img class="avatar" src="/avatar.svg" alt="">
      <header>
        <b>Sokoban</b><span class="tag">APP</span>
        <time>${formatTime(Date.parse(message.timestamp), "t")}</time>
      </header>
      <div class="body">
        ${message.thinking ? html`<p class="thinking">Sokoban is thinking…</p>` : nothing}
        ${drawText("content", message.content, setup)}
        ${message.files.map(drawFile)}
        ${message.embeds.map((embed) => drawEmbed(embed, setup))}
        ${drawRows(message, session)}
        ${message.private ? privacy : nothing}
      </div>
    </article>
  `;
}

function drawText(kind: string, nodes: Markup[], setup: Setup): unknown {
  if (nodes.length === 0) return nothing;
  const content = drawMarkup(nodes, setup);
  if (!nodes.every(({ type }) => ["twemoji", "emoji", "br"].includes(type))) {
    return html`<div class="text ${kind}">${content}</div>`;
  }
  // A grid of emoji shrinks a little and then scrolls sideways, where prose would wrap.
  const style = `--columns: ${nodes.concat({ type: "br" }).findIndex(({ type }) => type === "br")}`;
  return html`<div class="text ${kind} grid" .style=${style}>${content}</div>`;
}

function drawEmbed(embed: ShownEmbed, setup: Setup): unknown {
  const color = embed.color === undefined ? "" : `#${embed.color.toString(16).padStart(6, "0")}`;
  const fields = embed.fields.map(({ name, value, inline }) =>
    html`
      <div class="field ${inline ? "inline" : ""}">
        ${drawText("name", name, setup)}${drawText("value", value, setup)}
      </div>
    `
  );
  return html`
    <section class="embed">
      <svg class="stripe" aria-hidden="true"><rect width="100%" height="100%" fill=${color ||
        "#1e1f22"} /></svg>
      ${embed.author ? html`<div class="author">${embed.author}</div>` : nothing}
      ${drawText("title", embed.title, setup)}
      ${drawText("description", embed.description, setup)}
      ${fields.length > 0 ? html`<div class="fields">${fields}</div>` : nothing}
      ${embed.image ? drawFile(embed.image) : nothing}
      ${embed.footer ? html`<div class="text footer">${embed.footer}</div>` : nothing}
    </section>
  `;
}

function drawFile({ name, url, size, description, picture }: ShownFile): unknown {
  const file = picture ? html`<img class="picture" src=${url} alt=${description ?? name}>` : html`
    <a class="file" href=${url}
      download=${name}>📄 ${name} <small>${size} bytes</small></a>
  `;
  return name.startsWith("SPOILER_") ? drawSpoiler(file) : file;
}
