import assert from "node:assert/strict";
import { parse } from "discord-markdown-parser";
import { escaped } from "../../bot/render/text.ts";
import { Person } from "../support/chat.ts";
import { boardNumber, create, gallery, openGalleryWorld, solve } from "../support/gallery.ts";

const ADDRESSES = [
  "discord.gg/abc",
  "DISCORD.com/invite/abc",
  "https://evil.example",
  "<steam://run/1>",
  "[gift](http://127.0.0.1)",
  "www.пример.рф",
];

/** In raw text, where Discord looks for invites, or in what its markdown makes of it. */
function hasLink(text: string): boolean {
  return /:\/\/|(discord|evil|www|пример)\.\p{L}/iu.test(text.replaceAll("\\", "")) ||
    /"type":"(url|link|autolink)"/.test(JSON.stringify(parse(text, "extended")));
}

Deno.test("escaping breaks every kind of address, and leaves ordinary dots alone", () => {
  for (const address of ADDRESSES) {
    assert.ok(hasLink(address), address);
    assert.ok(!hasLink(escaped(address, 60)), address);
  }
  assert.equal(escaped("Mr. Box v1.2 .sok", 60), "Mr. Box v1.2 .sok");
});

for (const address of ADDRESSES) {
  Deno.test(`${address} as a name or a title is a link in no message`, async () => {
    await using chat = await openGalleryWorld();
    const { admin } = chat;
    const eve = new Person(chat, "104", address);
    const read: string[] = [];
    const send = chat.send;
    chat.send = async (payload, pressed) => {
      const shown = await send(payload, pressed);
      const { content, embeds = [] } = shown.data;
      // An embed's author and footer are plain text.
      const parts = embeds.flatMap(({ title, description, fields = [] }) => [
        title,
        description,
        ...fields.flatMap(Object.values),
      ]);
      read.push(...[content, ...parts].filter(Boolean));
      return shown;
    };

    const post = await create(eve, address);
    await solve(eve, post);
    await eve.command("share", { replay: true });
    await eve.press(post, "🚩");
    await eve.press(await gallery(eve), "Withdraw…");
    await admin.press(await gallery(admin), "Remove…");
    await eve.submit(await eve.command("create"), [address]);
    await eve.command("start", { level: `no ${address}` });
    const words = `Title: ${address}\nAuthor: ${address}`;
    await eve.import(`${words}\n\n${boardNumber(1)}\n${words}`, { filename: `${address}.sok` });
    const level = address;
    await eve.play(level, "rr");
    for (const name of ["share", "quit", "levels", "stats", "leaderboard"]) await eve.command(name);
    for (const name of ["together", "leaderboard"]) await eve.command(name, { level });
    const race = await eve.command("race", { level });
    const running = await eve.press(race, "Join");
    await eve.press(race, "Refresh");
    await eve.pressAll(running, "➡️", "➡️");
    await eve.press(race, "Refresh");
    const packs = await eve.command("packs");
    await eve.press(packs, "Remove a pack", [packs.find("Remove a pack").options[0].value]);
    await eve.pressAll(packs, "Remove…", "Remove it");

    assert.ok(read.filter((text) => text.includes(escaped(address, 60))).length > 15);
    assert.deepEqual(read.filter(hasLink), []);
  });
}
