/** What Chromium downloads before the real-time client shows a level, and how long that takes. */
import type { Page, Request } from "playwright-core";
import { en } from "../bot/messages/en.ts";
import { startJobs } from "../bot/jobs/mod.ts";
import { withTab } from "../tests/support/browser.ts";
import { type Site, startSite } from "../tests/support/web.ts";
import { createWeb, loadAssets } from "../web/mod.ts";

const LIMIT_KB = 300;
const LATENCY_MS = 300;

/** For whatever the page fetches once the level is there. */
const AFTERWARDS_MS = 4 * LATENCY_MS;

async function measure(name: string, page: Page, load: () => Promise<unknown>): Promise<void> {
  const network = await page.context().newCDPSession(page);
  const unlimited = { offline: false, downloadThroughput: -1, uploadThroughput: -1 };
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", { ...unlimited, latency: LATENCY_MS });
  const requests: Request[] = [];
  const note = (request: Request): void => void requests.push(request);
  page.on("requestfinished", note);
  const start = performance.now();
  await Promise.all([page.waitForResponse("**/api/open", { timeout: 60_000 }), load()]);
  const seconds = (performance.now() - start) / 1000;
  await page.waitForTimeout(AFTERWARDS_MS);
  page.off("requestfinished", note);

  const sent = requests.filter((request) => request.url().startsWith("http"));
  // A file from the cache has no size.
  const sizes = (await Promise.all(sent.map((request) => request.sizes())))
    .map((size) => size.responseBodySize + size.responseHeadersSize).filter((bytes) => bytes > 0);
  const kb = sizes.reduce((sum, bytes) => sum + bytes, 0) / 1000;
  console.log(`| ${name} | ${sizes.length} | ${kb.toFixed(0)} | ${seconds.toFixed(1)} |`);
  if (kb >= LIMIT_KB) Deno.exitCode = 1;
}

/** Browsers speak HTTP/2 only over TLS, so this makes itself a certificate. */
async function measureOverHttp2(site: Site): Promise<void> {
  const args = "req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost".split(" ");
  const pem = new TextDecoder().decode(
    (await new Deno.Command("openssl", { args }).output()).stdout,
  );
  const assets = await loadAssets();
  const { game, postCreation } = site.bot;
  const web = createWeb({ game, postCreation, jobs: startJobs(), assets: () => assets });
  const options = { hostname: "127.0.0.1", port: 0, cert: pem, key: pem, onListen() {} };
  await using server = Deno.serve(options, web.fetch);
  const page = await site.newPage();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Security.setIgnoreCertificateErrors", { ignore: true });
  const link = (await site.link("Alice")).replace(
    site.url,
    `https://127.0.0.1:${server.addr.port}`,
  );
  await measure("By link, en-US, over HTTP/2", page, () => page.goto(link));
  await page.context().close();
  web.close();
}

console.log("| Load | Requests | KB, with headers | Seconds |\n| --- | --- | --- | --- |");
{
  await using site = await startSite();
  await (await fetch(`${site.url}/play`)).text();
  for (const locale of ["ko", "en-US"]) {
    const [page, link] = [await site.newPage(), await site.link("Alice", { locale })];
    await measure(`By link, ${locale}`, page, () => page.goto(link));
    if (locale === "en-US") await measure("The same, reloaded", page, () => page.reload());
    await page.close();
  }
  await measureOverHttp2(site);
}
await withTab(async (tab) => {
  await (await fetch(new URL("play", tab.page.url()))).text();
  await tab.run("/sokoban play");
  await measure("As an Activity", tab.page, () => tab.press(en.realTime.inDiscord));
}, { realTime: true });
