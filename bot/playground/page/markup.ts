/** Draws parsed markdown. Text only ever enters the page as text nodes. */
import { html } from "lit-html";
import { drawEmoji } from "./emoji.ts";
import type { Markup, Named, Setup } from "./protocol.ts";

export function drawMarkup(nodes: Markup[], setup: Setup): unknown[] {
  return nodes.map((node) => drawNode(node, setup));
}

function drawNode(node: Markup, setup: Setup): unknown {
  const inner = Array.isArray(node.content) ? drawMarkup(node.content, setup) : node.content;
  switch (node.type) {
    case "br":
    case "newline":
      return "\n";
    case "twemoji":
    case "emoji":
      return drawEmoji(node);
    case "strong":
    case "em":
    case "underline":
    case "strikethrough":
    case "subtext":
    case "heading":
    case "blockQuote":
    case "codeBlock":
    case "inlineCode":
      return span(node.type, inner);
    case "spoiler":
      return drawSpoiler(inner);
    case "user":
      return span("mention", `@${nameOf(setup.players, node.id)}`);
    case "role":
      return span("mention", `@${nameOf(setup.roles, node.id)}`);
    case "channel":
      return span("mention", `#${nameOf(setup.channels, node.id)}`);
    case "everyone":
    case "here":
      return span("mention", `@${node.type}`);
    case "timestamp":
      return span("time", formatTime(Number(node.timestamp) * 1000, node.format));
    case "link":
    case "url":
    case "autolink":
      return /^https?:\/\//.test(node.target ?? "")
        ? html`<a href=${node.target} target="_blank" rel="noreferrer">${inner}</a>`
        : inner;
    default:
      return inner ?? node.name;
  }
}

function span(kind: string, inner: unknown): unknown {
  return html`<span class=${kind}>${inner}</span>`;
}

export function drawSpoiler(inner: unknown): unknown {
  const reveal = ({ currentTarget }: Event): void => {
    if (currentTarget instanceof Element) currentTarget.classList.add("revealed");
  };
  return html`<button class="spoiler" title="Spoiler" @click=${reveal}><span>${inner}</span></button>`;
}

function nameOf(all: Named[], id?: string): string {
  return all.find((one) => one.id === id)?.name ?? "unknown";
}

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const UNITS: [Intl.RelativeTimeFormatUnit, number][] = [
  ["year", 365 * 86400],
  ["month", 30 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

export function formatTime(time: number, format = "f"): string {
  if (format !== "R") return new Date(time).toLocaleString(undefined, FORMATS[format]);
  const seconds = (time - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}
