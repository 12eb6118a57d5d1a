/// <reference lib="dom" />
/** Drives the playground in Chromium, as a player would. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Locator, type Page } from "playwright-core";
import { startJobs, tileDrawer } from "../../bot/jobs/mod.ts";
import { openChannel, type PlaygroundOptions, startPlayground } from "../../bot/playground/mod.ts";
import type { ThemeName } from "../../bot/render/themes.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { playgroundWeb } from "../../cli/playground_web.ts";
import { commandDefinitions, createBot } from "../../commands/mod.ts";
import type { Library } from "../../levels/library.ts";
import { skipWithout } from "./needs.ts";

export const executablePath = (Deno.env.get("PATH") ?? "").split(delimiter)
  .map((folder) => join(folder, "chromium")).find(existsSync);

export const PHONE = { width: 375, height: 740 };

export interface TabOptions {
  theme?: ThemeName;
  library?: Library;
  viewport?: { width: number; height: number };
  /** Offers the real-time client, as the playground of `start` does. */
  realTime?: boolean;
  /** Stands in for the game. Otherwise it is the real one, on a store in memory. */
  bot?: Pick<PlaygroundOptions, "router" | "commands">;
}

/** Each method that acts returns once the bot's first answer is on screen. */
export class Tab {
  constructor(
    readonly page: Page,
    /** Stops the playground's server, and starts it again once `act` is done. */
    readonly whileDown: (act: () => Promise<void>) => Promise<void>,
  ) {}

  /** The last message in the channel. */
  get latest(): Locator {
    return this.page.locator(".message").last();
  }

  async settle(): Promise<void> {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  async run(line: string): Promise<void> {
    const box = this.page.getByLabel("Command", { exact: true });
    await box.fill(line);
    await box.press("Enter");
    await this.settle();
  }

  /** Presses the last button in the channel that shows this emoji or label. */
  async press(face: string): Promise<void> {
    await this.page.locator("main .button", { hasText: face }).last().click();
    await this.settle();
  }

  /** Picks from the open list of suggestions, or from an open menu. */
  async pick(label: string): Promise<void> {
    await this.page.getByRole("option", { name: label }).first().click();
    await this.settle();
  }

  /** Presses keys without waiting for an answer between them. */
  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Fills the open modal's inputs in order, and submits it. */
  async submit(...values: string[]): Promise<void> {
    const inputs = this.page.getByRole("dialog").getByRole("textbox");
    for (const [index, value] of values.entries()) await inputs.nth(index).fill(value);
    await this.page.getByRole("button", { name: "Submit" }).click();
    await this.settle();
  }

  async playAs(name: "Alice" | "Bob"): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settle();
  }

  /** The first embed's description in the last message that has one. A tile reads `:name:`. */
  async board(): Promise<string> {
    const message = this.page.locator(".message:has(.description)").last();
    return await message.locator(".description").first().evaluate((description) =>
      [...description.childNodes].filter((node) => node.nodeName !== "#comment")
        .map((node) => "alt" in node ? node.alt : node.textContent).join("")
    );
  }

  text(): Promise<string> {
    return this.latest.innerText();
  }

  /** A function, because the page's policy forbids polling with a string of code. */
  async imagesLoaded(): Promise<void> {
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
  }

  async screenshot(path: string): Promise<void> {
    await this.page.mouse.move(0, 0);
    await this.imagesLoaded();
    await this.page.screenshot({ path });
  }
}

/** Opens a fresh playground. Fails if the page throws, or tries to reach any other origin. */
export async function withTab(use: (tab: Tab) => Promise<void>, options: TabOptions = {}) {
  await using stack = new AsyncDisposableStack();
  const store = stack.adopt(await openKvStore(":memory:"), (store) => store.close());
  const { channel, services } = openChannel();
  const jobs = startJobs();
  const offer = { url: "", hasActivity: true };
  const game = await createBot({
    realTime: options.realTime ? offer : undefined,
    jobs,
    store,
    library: options.library,
    defaultTheme: options.theme ?? "emoji",
    ...services,
  });
  stack.defer(game.close);
  const bot = options.bot ?? { router: game.router, commands: commandDefinitions() };
  const drawTile = tileDrawer(jobs.pictures);
  const realTime = playgroundWeb(channel, { ...game, jobs });
  const serve = (port: number) =>
    startPlayground({ ...bot, realTime, channel, drawTile, hostname: "127.0.0.1", port });
  let playground = await serve(0);
  const url = offer.url = playground.url;
  stack.defer(() => playground.close());
  async function whileDown(act: () => Promise<void>) {
    await playground.close();
    try {
      await act();
    } finally {
      playground = await serve(Number(new URL(url).port));
    }
  }
  const browser = stack.use(await chromium.launch({ executablePath }));
  const page = await browser.newPage({ viewport: options.viewport, deviceScaleFactor: 2 });
  page.setDefaultTimeout(15_000);

  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (entry) => {
    if (entry.text().includes("Content Security Policy")) faults.push(entry.text());
  });
  await page.route((target) => target.origin !== url, (route) => {
    faults.push(`outside request to ${route.request().url()}`);
    return route.abort();
  });
  await page.goto(url);
  const tab = new Tab(page, whileDown);
  await tab.settle();
  await use(tab);
  assert.deepEqual(faults, []);
}

export function browserTest(name: string, use: (tab: Tab) => Promise<void>, options?: TabOptions) {
  Deno.test({
    name,
    ignore: skipWithout("chromium", executablePath !== undefined),
    fn: () => withTab(use, options),
  });
}
