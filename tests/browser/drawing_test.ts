import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { asEdit, asPost, post, suggest, tell } from "../../bot/discord/reply.ts";
import { CHANNELS, PLAYERS } from "../../bot/playground/world.ts";
import { browserTest, PHONE } from "../support/browser.ts";
import { botThat } from "./sample_bot.ts";

const HOSTILE = `<img src=x onerror="throw 1"><script>throw 2</script>`;

browserTest("markdown is drawn, and a hostile name stays text", async (tab) => {
  await tab.run("/admin");
  const texts = (selector: string) => tab.latest.locator(selector).allTextContents();
  assert.deepEqual(await texts(".strong"), ["bold"]);
  assert.deepEqual(await texts(".mention"), ["@Bob"]);
  assert.deepEqual(await texts(".subtext"), ["small"]);
  assert.match((await texts(".time"))[0], /2001/);
  assert.match(await tab.text(), /\*\*plain\*\*/);
  assert.deepEqual(
    await texts(".author, .title, .description, .footer, .button span"),
    Array(5).fill(HOSTILE),
  );
  assert.equal(await tab.latest.locator(".body :is(img, script)").count(), 0);
}, {
  bot: botThat(() =>
    post({
      content: `**bold** \\*\\*plain\\*\\* <@${PLAYERS[1].id}> <t:1000000000:D>\n-# small`,
      embeds: [{
        author: { name: HOSTILE },
        title: HOSTILE,
        description: HOSTILE,
        footer: { text: HOSTILE },
        image: { url: "http://pictures.test/a.png" },
      }],
      components: [{
        type: 1,
        components: [{ type: 2, style: 1, custom_id: "a", label: HOSTILE }],
      }],
    })
  ),
});

const slowWork = Promise.withResolvers<void>();
const GIF = Uint8Array.fromBase64("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7");
const picture = (name: string) => ({
  name,
  contentType: "image/gif",
  bytes: GIF,
  description: name,
});

browserTest("a deferred answer and its follow-up arrive with their files", async (tab) => {
  await tab.run("/admin");
  assert.match(await tab.text(), /thinking/);
  slowWork.resolve();
  await tab.page.getByRole("link", { name: "level.sok" }).waitFor();
  await tab.page.waitForFunction(() => document.querySelector(".embed img").naturalWidth === 1);
  assert.equal(await tab.page.locator(".thinking").count(), 0);
  const hidden = tab.page.getByAltText("SPOILER_b.gif");
  assert.equal(await hidden.isVisible(), false);
  await tab.page.getByTitle("Spoiler").click();
  await hidden.waitFor();
}, {
  bot: botThat(() => ({
    callback: { type: 5 },
    files: [],
    async later(webhook) {
      await slowWork.promise;
      const embeds = [{ image: { url: "attachment://a.gif" } }];
      await webhook.editOriginal(asEdit({ embeds, files: [picture("a.gif")] }));
      const level = { name: "level.sok", contentType: "text/plain", bytes: new Uint8Array(3) };
      await webhook.followUp(asPost({ files: [picture("SPOILER_b.gif"), level] }));
    },
  })),
});

browserTest("a command with a file can be put together without typing", async (tab) => {
  await tab.page.getByLabel("All commands").click();
  for (const label of ["/demo all", "text", "Suggested", "who", "@Bob", "file"]) {
    await tab.pick(label);
  }
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.pick("Choose a file");
  await (await chooser).setFiles({
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("inside"),
  });
  await tab.pick("Send");
  assert.match(await tab.text(), new RegExp(`found ${PLAYERS[1].id} inside`));

  await tab.latest.getByText("Where?").click();
  await tab.pick("general");
  assert.match(await tab.text(), /chose general/);
  await tab.latest.getByText("Dismiss message").click();
  await tab.settle();
  assert.doesNotMatch(await tab.text(), /chose general/);
}, {
  viewport: PHONE,
  bot: botThat(async ({ type, data }) => {
    if (type === 4) return suggest([{ name: "Suggested", value: "found" }]);
    if (type === 3) return tell(`chose ${data.resolved.channels[CHANNELS[1].id].name}`);
    const [text, who, file] = data.options[0].options;
    const contents = await (await fetch(data.resolved.attachments[file.value].url)).text();
    return tell(`${text.value} ${who.value} ${contents}`, [
      { type: 1, components: [{ type: 8, custom_id: "where", placeholder: "Where?" }] },
    ]);
  }),
});
