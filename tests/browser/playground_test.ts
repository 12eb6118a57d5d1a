import assert from "node:assert/strict";
import type { RESTPutAPIApplicationCommandsJSONBody } from "discord-api-types/v10";
import { asEdit, type Message, post, type Reply, tell } from "../../bot/discord/reply.ts";
import { MOVE, MUSIC, WIN } from "../../bot/playground/page/tunes.ts";
import { boardPicture, replayGif } from "../../bot/render/picture/mod.ts";
import { browserTest, PHONE } from "../support/browser.ts";

const commands: RESTPutAPIApplicationCommandsJSONBody = [{
  name: "game",
  description: "Game",
  options: [
    {
      type: 1,
      name: "start",
      description: "Play alone",
      description_localizations: { ko: "혼자" },
    },
    { type: 1, name: "together", description: "Play together" },
  ],
}];

function botThat(answer: (payload: ReturnType<typeof JSON.parse>) => Reply) {
  return { commands, router: (payload: unknown) => Promise.resolve(answer(payload)) };
}

function update(message: Message): Reply {
  const { data, files } = asEdit(message);
  return { callback: { type: 7, data }, files };
}

function buttons(...emoji: string[]): Message["components"] {
  return [{
    type: 1,
    components: emoji.map((name) => ({ type: 2, style: 2, custom_id: name, emoji: { name } })),
  }];
}

browserTest(
  "the chosen language reaches the bot and the command list, and is remembered",
  async (tab) => {
    await tab.run("/game start");
    assert.match(await tab.text(), /locale en-US/);
    await tab.page.getByLabel("Language").selectOption({ label: "한국어" });
    await tab.run("/game start");
    assert.match(await tab.text(), /locale ko/);

    await tab.page.reload();
    await tab.settle();
    assert.equal(await tab.page.getByLabel("Language").inputValue(), "ko");
    await tab.page.getByLabel("All commands").click();
    await tab.page.getByRole("option", { name: "Play together" }).waitFor();
    await tab.pick("혼자");
    assert.match(await tab.text(), /locale ko/);
    assert.equal(await tab.page.evaluate("document.documentElement.scrollWidth"), PHONE.width);
  },
  { viewport: PHONE, bot: botThat(({ locale }) => tell(`locale ${locale}`)) },
);

const LISTEN = `
  window.heard = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    heard.push(this);
    window.audio = this.context;
    start.call(this, at);
  };
`;

browserTest("music, moves and a win are heard only while the sound is on", async (tab) => {
  await tab.page.addInitScript(LISTEN);
  await tab.page.reload();
  await tab.settle();
  const newNotes = () => tab.page.evaluate("heard.splice(0).length");
  const toggle = tab.page.getByRole("button", { name: "Sound" });
  await tab.run("/game start");
  await tab.keys("w");
  assert.equal(await newNotes(), 0);

  await toggle.click();
  assert.equal(await toggle.getAttribute("aria-pressed"), "true");
  await tab.page.waitForFunction(() => audio.currentTime > 0);
  // Paused, so that the loop cannot come round again on a slow machine.
  await tab.page.evaluate("audio.suspend()");
  assert.equal(await newNotes(), MUSIC.length);
  await tab.keys("w");
  assert.equal(await newNotes(), MOVE.length);
  await tab.keys("d");
  assert.equal(await newNotes(), WIN.length);

  await toggle.click();
  await tab.page.waitForFunction(() => audio.state === "closed");
  await tab.run("/game start");
  await tab.keys("w", "d");
  assert.equal(await newNotes(), 0);
}, {
  bot: botThat(({ type, data }) => {
    const components = data.custom_id === "➡️" ? buttons("📤") : buttons("⬆️", "➡️");
    return (type === 2 ? post : update)({ content: "board", components });
  }),
});

browserTest(
  "keys reach a new shared board, but moves on it take nobody off their own",
  async (tab) => {
    const boards = () => tab.page.locator(".content").allTextContents();
    await tab.run("/game together");
    await tab.playAs("Bob");
    await tab.keys("w");
    assert.deepEqual(await boards(), ["board bob"]);
    await tab.run("/game start");
    await tab.playAs("Alice");
    await tab.keys("w");
    await tab.playAs("Bob");
    await tab.keys("w");
    assert.deepEqual(await boards(), ["board bob alice", "board bob"]);
  },
  {
    bot: botThat(({ message, member }) => {
      const components = buttons("⬆️");
      if (!message) return post({ content: "board", components });
      const content = `${message.content} ${member.user.username.toLowerCase()}`;
      return update({ content, components });
    }),
  },
);

browserTest("keys go to an open menu, and to the board again once it is closed", async (tab) => {
  const heard = () => tab.latest.locator(".content").textContent();
  const open = () => tab.latest.locator("summary").click();
  await tab.run("/game start");
  await open();
  await tab.keys("w", "ArrowUp", "ArrowUp", "Escape");
  assert.equal(await heard(), "heard");
  await tab.keys("w");
  assert.equal(await heard(), "heard ⬆️");

  await open();
  await tab.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "Enter");
  await open();
  await tab.keys("ArrowDown", "Space");
  assert.equal(await heard(), "heard ⬆️ b a");

  await open();
  await tab.latest.locator("time").click();
  await tab.keys("Escape");
  assert.equal(await heard(), "heard ⬆️ b a ⏹️");
}, {
  bot: botThat(({ message, data }) => {
    const options = ["a", "b", "c"].map((value) => ({ label: value, value }));
    const components: Message["components"] = [
      ...buttons("⬆️", "🔄", "⏹️")!,
      { type: 1, components: [{ type: 3, custom_id: "menu", options }] },
    ];
    if (!message) return post({ content: "heard", components });
    return update({ content: `${message.content} ${data.values ?? data.custom_id}`, components });
  }),
});

browserTest("an error clears when the bot is back", async (tab) => {
  const alert = tab.page.getByRole("alert");
  await tab.run("/game start");
  await tab.whileDown(async () => {
    await tab.keys("w");
    assert.match(await alert.innerText(), /not running/);
  });
  await alert.waitFor({ state: "hidden" });
}, { bot: botThat(() => post({ content: "board", components: buttons("⬆️") })) });

const board = "############\n#@$       .#\n############";

function pictured(description: string, player: number): Message {
  const bytes = boardPicture({ board, position: { player, boxes: [player + 1] }, marked: [] });
  return {
    embeds: [{ image: { url: "attachment://board.png" } }],
    files: [{ name: "board.png", contentType: "image/png", bytes, description }],
    components: buttons("⬆️", "➡️"),
  };
}

browserTest(
  "an edit replaces a picture and its alt text, and a replay fits a phone",
  async (tab) => {
    const image = tab.page.locator(".picture");
    await tab.run("/game start");
    const first = await image.getAttribute("src");
    await tab.keys("d");
    assert.equal(await image.getAttribute("alt"), "After");
    assert.notEqual(await image.getAttribute("src"), first);

    await tab.run("/game together");
    await tab.page.getByTitle("Spoiler").click();
    await tab.page.waitForFunction(() =>
      [...document.images].every((image) => image.naturalWidth > 0)
    );
    for (const alt of ["After", "Replay"]) {
      const box = await tab.page.getByAltText(alt).boundingBox();
      assert.ok(box && box.width > 200 && box.x + box.width <= PHONE.width, JSON.stringify(box));
    }
  },
  {
    viewport: PHONE,
    bot: botThat(({ type, data }) => {
      if (type === 3) return update(pictured("After", 14));
      if (data.options[0].name === "start") return post(pictured("Before", 13));
      const bytes = replayGif({ board, lurd: "RRRRRRRR" });
      return post({
        files: [{
          name: "SPOILER_replay.gif",
          contentType: "image/gif",
          bytes,
          description: "Replay",
        }],
      });
    }),
  },
);
