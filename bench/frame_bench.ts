/// <reference lib="dom" />
/**
 * How soon the real-time client draws a key, and how smoothly it animates, on a 50 by 50 level in
 * Chromium with 300 ms added to the network and the CPU slowed four times.
 */
import assert from "node:assert/strict";
import type { CDPSession, Page } from "playwright-core";
import { testLibrary } from "../tests/support/chat.ts";
import { type PageOptions, startSite } from "../tests/support/web.ts";
import { lattice } from "./worst_boards.ts";

const FRAME_MS = 1000 / 60;
const KEYS = 40;
const WALK_SECONDS = 3;

const DEVICES: Record<string, PageOptions> = {
  "phone, 360x640 at 2x": { viewport: { width: 360, height: 640 }, scale: 2, touch: true },
  "desktop, 1280x800": { viewport: { width: 1280, height: 800 } },
};

interface Probe {
  /** From each key's own time stamp to the end of the first frame that changed the board. */
  delays: number[];
  /** When each frame of the board was drawn. */
  frames: number[];
}

declare const probe: Probe;

/** Runs in the page. The board wipes a canvas only to draw something new on it. */
function installProbe() {
  const probe: Probe = { delays: [], frames: [] };
  Object.assign(globalThis, { probe });
  const undrawnKeys: number[] = [];
  addEventListener("keydown", ({ timeStamp }) => undrawnKeys.push(timeStamp), true);

  // A message that is posted during a frame arrives once that frame has been painted.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: keys }: MessageEvent<number[]>) =>
    probe.delays.push(...keys.map((at) => performance.now() - at));
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect } = pen;
  let lastFrame: unknown;
  pen.clearRect = function (...area) {
    clearRect.apply(this, area);
    if (lastFrame === document.timeline.currentTime) return;
    lastFrame = document.timeline.currentTime;
    probe.frames.push(performance.now());
    if (undrawnKeys.length > 0) port2.postMessage(undrawnKeys.splice(0));
  };
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, Math.max(0, ms)));

const takeProbe = (page: Page) =>
  page.evaluate(() => ({ delays: probe.delays.splice(0), frames: probe.frames.splice(0) }));

/** Steps to and fro, each once the last has been drawn to its end. */
async function keyDelays(page: Page) {
  await takeProbe(page);
  for (let key = 0; key < KEYS; key++) {
    await page.keyboard.press(key % 2 ? "ArrowLeft" : "ArrowRight");
    await sleep(150 + key % 17);
  }
  await sleep(300);
  const delays = (await takeProbe(page)).delays.sort((a, b) => a - b);
  assert.equal(delays.length, KEYS);
  return { median: delays[KEYS / 2], p95: delays[Math.ceil(0.95 * KEYS) - 1] };
}

/** The processor time of the page's main thread, which other programs do not add to. */
async function busyMs(devTools: CDPSession) {
  const { metrics } = await devTools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
}

/** Runs along the top wall and back, as with a held key, so that a close camera has to follow. */
async function frameRate(page: Page, devTools: CDPSession) {
  await takeProbe(page);
  const busyBefore = await busyMs(devTools);
  const start = performance.now();
  const steps = 60;
  for (let step = 0; step < steps; step++) {
    await page.keyboard.press(step < steps / 2 ? "ArrowRight" : "ArrowLeft");
    await sleep(start + (step + 1) * 1000 * WALK_SECONDS / steps - performance.now());
  }
  const { frames } = await takeProbe(page);
  const [first, last] = [frames[0], frames[frames.length - 1]];
  const inSecondFrom = (from: number) =>
    frames.filter((at) => at > from && at <= from + 1000).length;
  const mean = 1000 * (frames.length - 1) / (last - first);
  const worst = Math.min(...frames.filter((at) => at <= last - 1000).map(inSecondFrom));
  const work = (await busyMs(devTools) - busyBefore) / frames.length;
  return `${mean.toFixed(0)} a second, ${worst} in the worst; ${work.toFixed(1)} ms of work each`;
}

/** The least that a page could do: after each key, one small square slides for a moment. */
function bareAnimation() {
  const pen = document.body.appendChild(document.createElement("canvas")).getContext("2d")!;
  let until = 0;
  const draw = (now: number) => {
    pen.clearRect(0, 0, 300, 150);
    pen.fillRect(now % 200, 0, 32, 32);
    if (now < until) requestAnimationFrame(draw);
    else until = 0;
  };
  addEventListener("keydown", () => {
    if (until === 0) requestAnimationFrame(draw);
    until = performance.now() + 100;
  });
}

/** Slows the page down, and reports on it. */
async function measure(name: string, page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await sleep(500);

  const { median, p95 } = await keyDelays(page);
  const inFrames = (ms: number) => (ms / FRAME_MS).toFixed(2);
  console.log(name);
  console.log(`  key to drawn, in frames: median ${inFrames(median)}, p95 ${inFrames(p95)}`);
  console.log(`  frames:                  ${await frameRate(page, devTools)}`);
  return devTools;
}

await using site = await startSite({ bot: { library: testLibrary(lattice(50, 3)) } });
const bare = await site.newPage();
await bare.evaluate(installProbe);
await bare.evaluate(bareAnimation);
await measure("a bare page: the best that this machine can do now", bare);
await bare.context().close();

for (const [device, options] of Object.entries(DEVICES)) {
  const prepare = (page: Page) => page.addInitScript(installProbe);
  const page = await site.open("Alice", { ...options, level: "test/1", prepare });
  await page.getByRole("button", { name: "Zoom in" }).waitFor();
  const devTools = await measure(device, page);
  await page.keyboard.press("0");
  await sleep(500);
  console.log(`  frames, whole board:     ${await frameRate(page, devTools)}`);
  await page.context().close();
}
