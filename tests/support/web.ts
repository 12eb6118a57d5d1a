/// <reference lib="dom" />
/** The real-time client's real server, beside the chat's router on one game, and Chromium on it. */
import assert from "node:assert/strict";
import { type Browser, chromium, type Page } from "playwright-core";
import { startJobs } from "../../bot/jobs/mod.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import type { Store } from "../../bot/store/store.ts";
import { type Bot, type BotOptions, createBot } from "../../commands/mod.ts";
import type { Actor, Destination, Sokoban } from "../../game/mod.ts";
import { freshRequest } from "../../web/login.ts";
import { createWeb, loadAssets, type WebOptions } from "../../web/mod.ts";
import { executablePath } from "./browser.ts";
import { skipWithout } from "./needs.ts";

export { freshRequest };

let loaded: ReturnType<typeof loadAssets> | undefined;
const assets = () => loaded ??= loadAssets();

const IDS = { Alice: "1", Bob: "2", Carol: "3" };

/** One of those names, in server 100, or anybody else. */
export type Who = keyof typeof IDS | Actor;

export function actorOf(who: Who): Actor {
  if (typeof who !== "string") return who;
  return { id: IDS[who], name: who, guildId: "100", channelIds: ["200"], moderator: false };
}

export interface SiteOptions {
  /** In memory, if absent. A store that is given is left open. */
  store?: Store;
  bot?: Partial<BotOptions>;
  web?: Partial<WebOptions>;
}

export interface LinkOptions extends Destination {
  locale?: string;
}

export interface PageOptions extends LinkOptions {
  viewport?: { width: number; height: number };
  touch?: boolean;
  reducedMotion?: boolean;
  /** Device pixels to a CSS pixel. */
  scale?: number;
  /** Runs before the page is loaded. */
  prepare?(page: Page): Promise<unknown>;
}

export class Site {
  url = "";
  /** A restart replaces it. */
  bot!: Bot;
  /** What the pages threw, broke of their policy, or asked of another origin. */
  readonly faults: string[] = [];
  #stop?: () => Promise<void>;
  #browser?: Promise<Browser>;

  constructor(readonly store: Store, readonly options: SiteOptions) {}

  get game(): Sokoban {
    return this.bot.game;
  }

  /** On the same port as before, with nothing but the store kept. */
  async start(): Promise<void> {
    const jobs = startJobs();
    const { store, options } = this;
    const bot = this.bot = await createBot({ store, jobs, defaultTheme: "emoji", ...options.bot });
    const { game, postCreation } = bot;
    const web = createWeb({ game, jobs, postCreation, assets, ...options.web });
    const port = this.url ? Number(new URL(this.url).port) : 0;
    const stopping = new AbortController();
    const server = Deno.serve(
      { hostname: "127.0.0.1", port, signal: stopping.signal, onListen() {} },
      web.fetch,
    );
    this.url = `http://127.0.0.1:${server.addr.port}`;
    this.#stop = async () => {
      web.close();
      stopping.abort();
      await server.finished;
      bot.close();
    };
  }

  async stop(): Promise<void> {
    await this.#stop?.();
    this.#stop = undefined;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async link(who: Who, { locale = "en-US", game, level }: LinkOptions = {}): Promise<string> {
    const guest = { actor: actorOf(who), locale, game, level };
    const made = await this.game.makeLink(guest, freshRequest());
    assert.ok(made.ok);
    return `${this.url}/play#${made.link}`;
  }

  /** Calls the API without a browser, and gives the answer's JSON. */
  async call(session: string, name: string, input: unknown = {}) {
    const response = await fetch(`${this.url}/api/${name}`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${session}` },
      body: JSON.stringify(input),
    });
    return await response.json();
  }

  /** Logs in without a browser. */
  async session(who: Who, options?: LinkOptions): Promise<string> {
    const [, link] = (await this.link(who, options)).split("#");
    return (await this.call("", "login-link", { link })).session;
  }

  /** An empty page on a device of its own. `page.context().setOffline` cuts its network. */
  async newPage(options: PageOptions = {}): Promise<Page> {
    const browser = await (this.#browser ??= chromium.launch({ executablePath }));
    const context = await browser.newContext({
      viewport: options.viewport,
      hasTouch: options.touch,
      isMobile: options.touch,
      deviceScaleFactor: options.scale,
      reducedMotion: options.reducedMotion ? "reduce" : "no-preference",
    });
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (entry) => {
      if (entry.text().includes("Content Security Policy")) this.faults.push(entry.text());
    });
    page.on("request", (request) => {
      const { protocol, origin, href } = new URL(request.url());
      if (protocol !== "data:" && origin !== this.url) this.faults.push(`request to ${href}`);
    });
    await options.prepare?.(page);
    return page;
  }

  /** Follows a fresh link. */
  async open(who: Who, options: PageOptions = {}): Promise<Page> {
    const page = await this.newPage(options);
    await page.goto(await this.link(who, options));
    return page;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#browser)?.close();
    await this.stop();
    if (!this.options.store) await this.store.close();
  }
}

/** For `await using`. */
export async function startSite(options: SiteOptions = {}): Promise<Site> {
  const site = new Site(options.store ?? await openKvStore(":memory:"), options);
  await site.start();
  return site;
}

/** Fails if any page had a fault. */
export async function withSite(use: (site: Site) => Promise<void>, options?: SiteOptions) {
  await using site = await startSite(options);
  await use(site);
  assert.deepEqual(site.faults, []);
}

/** A test that needs Chromium. */
export function webTest(name: string, use: (site: Site) => Promise<void>, options?: SiteOptions) {
  Deno.test({
    name,
    ignore: skipWithout("chromium", executablePath !== undefined),
    fn: () => withSite(use, options),
  });
}
