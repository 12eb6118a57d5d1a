import assert from "node:assert/strict";
import { Host, TRANSPORTS } from "../support/host.ts";
import { boardIn, interaction, movesIn, press, slash } from "../support/payloads.ts";

const ANN = "101";

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: a win unlocks a level, which is still open after a restart`, async () => {
    await using host = new Host();
    let bot = await host.connect(transport);
    const locked = await bot.send(slash(ANN, "start", { level: "classics/4" }));
    assert.match(locked.data.content, /locked/);

    const game = await bot.send(slash(ANN, "start", { level: "classics/1" }));
    assert.match(boardIn(game), /⭕[^]*⭐[^]*♀/);
    const won = await bot.send(press(ANN, game, "⬆️"));
    assert.equal(won.type, 7);
    assert.match(boardIn(won), /✅/);
    assert.equal(await bot.process.stop("SIGTERM"), 0);

    bot = await host.connect(transport);
    assert.match(JSON.stringify(await bot.send(press(ANN, won, "⏭️"))), /Five Boxes/);
    const opened = await bot.send(slash(ANN, "start", { level: "classics/4" }));
    assert.match(opened.data.embeds[0].title, /Seven Boxes/);
    assert.equal(await bot.process.stop("SIGINT"), 0);
  });

  Deno.test(`${transport}: every press counts once`, async (t) => {
    await using host = new Host();
    let bot = await host.connect(transport);
    const game = await bot.send(slash(ANN, "start", { level: "classics/1" }));
    const saved = async () => movesIn(await bot.send(slash(ANN, "start")));

    await t.step("when it is delivered twice", async () => {
      const twice = press(ANN, game, "⬅️");
      await bot.send(twice);
      await bot.send(twice);
      assert.equal(await saved(), 1);
    });

    await t.step("when several arrive together", async () => {
      const answers = await Promise.all(
        [1, 2, 3, 4].map(() => bot.send(press(ANN, game, "➡️"))),
      );
      assert.deepEqual(answers.map(movesIn).sort(), [2, 3, 4, 5]);
    });

    await t.step("after a payload that makes no sense", async () => {
      const answer = await bot.send(interaction(3, ANN, { custom_id: 7 }));
      assert.equal(answer.data.flags, 64);
      assert.equal(await saved(), 5);
    });

    await t.step("when the bot is killed straight after answering", async () => {
      const last = press(ANN, game, "⬅️");
      await bot.send(last);
      await bot.process.stop("SIGKILL");
      bot = await host.connect(transport);
      assert.equal(await saved(), 6);
      await bot.send(last);
      assert.equal(await saved(), 6);
    });
  });
}
