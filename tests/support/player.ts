/// <reference lib="dom" />
/** Plays the real-time client as a person would, and reads it as one sees or hears it. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import type { Page } from "playwright-core";
import { COLOURS } from "../../bot/render/picture/colours.ts";
import type { PageOptions, Site, Who } from "./web.ts";

export interface Spot {
  x: number;
  y: number;
}

export class Player {
  constructor(readonly page: Page) {}

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Key names, with spaces between them. */
  async keys(names: string) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
  }

  sees(text: string | RegExp) {
    return this.page.locator("main, dialog, .toast.shown").getByText(text).or(
      this.page.locator(".toast.shown", { hasText: text }),
    ).first().waitFor();
  }

  /** Waits until this is the last thing that a screen reader was told. */
  hears(text: string | RegExp) {
    return this.page.locator("[role=log] > :last-child", { hasText: text }).waitFor();
  }

  counts(pushes: number, moves: number) {
    const is = (name: string, count: number) => `:has(.${name} dd:text-is("${count}"))`;
    return this.page.locator(`.score${is("pushes", pushes)}${is("moves", moves)}`).waitFor();
  }

  /** Where the board's top left corner is on the page, and the middle of its room. */
  async corner() {
    return await this.page.evaluate(async () => {
      const board = document.querySelector(".board")!;
      await new Promise(requestAnimationFrame);
      await Promise.allSettled(board.getAnimations().map(({ finished }) => finished));
      const room = board.getBoundingClientRect();
      const { x, y } = board.firstElementChild!.getBoundingClientRect();
      return { x, y, middle: { x: room.x + room.width / 2, y: room.y + room.height / 2 } };
    });
  }

  /** On a board of this many columns that is all on show. A square's middle is at a half. */
  async spot(columns: number, column: number, row: number): Promise<Spot> {
    const { x, y, middle } = await this.corner();
    const tile = 2 * (middle.x - x) / columns;
    return { x: x + column * tile, y: y + row * tile };
  }

  /** Waits until the screen shows this colour of the art there. */
  async shows(colour: keyof typeof COLOURS, { x, y }: Spot) {
    const deadline = Date.now() + 10_000;
    let shown = "";
    while (shown !== COLOURS[colour] && Date.now() < deadline) {
      const { data } = decode(await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } }));
      shown = `#${Uint8Array.from(data.slice(0, 3)).toHex()}`;
    }
    assert.equal(shown, COLOURS[colour], colour);
  }

  /** Each finger goes from its first spot to its second. The touches' own times say how long it took. */
  async stroke(ms: number, ...fingers: [Spot, Spot][]) {
    const devTools = await this.page.context().newCDPSession(this.page);
    const start = Date.now();
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", share: number) =>
      devTools.send("Input.dispatchTouchEvent", {
        type,
        timestamp: (start + share * ms) / 1000,
        touchPoints: type === "touchEnd" ? [] : fingers.map(([from, to], id) => (
          { id, x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }
        )),
      });
    await touch("touchStart", 0);
    for (const share of [0.5, 1]) await touch("touchMove", share);
    await touch("touchEnd", 1);
    await devTools.detach();
  }
}

export async function sitDown(site: Site, who: Who, options: PageOptions) {
  const page = await site.open(who, options);
  await page.locator(".board canvas").first().waitFor();
  return new Player(page);
}
