import assert from "node:assert/strict";
import { Host } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import { POSTGRES_PASSWORD, skipWithoutPostgres, startPostgres } from "../support/postgres.ts";

Deno.test("two replicas on one PostgreSQL", { ignore: skipWithoutPostgres() }, async (t) => {
  await using server = await startPostgres();
  await using host = new Host();
  const bots = await Promise.all(
    [0, 1].map(() => host.connect("http", { SOKOBAN_STORE: server.url })),
  );
  const open = (player: string) => bots[0].send(slash(player, "start", { level: "classics/1" }));
  const saved = async (player: string) => movesIn(await bots[1].send(slash(player, "start")));

  await t.step("lose no press of one game sent to both at once", async () => {
    const game = await open("101");
    const counts = [];
    for (let round = 0; round < 10; round++) {
      const emoji = round % 2 ? "➡️" : "⬅️";
      const answers = await Promise.all(bots.map((bot) => bot.send(press("101", game, emoji))));
      counts.push(...answers.map(movesIn).sort((a, b) => a - b));
    }
    assert.deepEqual(counts, Array.from({ length: 20 }, (_, n) => n + 1));
    assert.equal(await saved("101"), 20);
  });

  await t.step("apply a press once when it is delivered to both", async () => {
    const game = await open("102");
    for (let round = 0; round < 10; round++) {
      const twice = press("102", game, round % 2 ? "➡️" : "⬅️");
      await Promise.all(bots.map((bot) => bot.send(twice)));
    }
    assert.equal(await saved("102"), 10);
  });

  for (const [player, mode] of [["103", "fast"], ["104", "immediate"]] as const) {
    await t.step(`keep every answered press through a restart (${mode})`, async () => {
      const game = await open(player);
      let moves = 0;
      const step = async () => {
        const answer = await bots[moves % 2].send(press(player, game, moves % 2 ? "➡️" : "⬅️"));
        if (answer.data.embeds.length) assert.equal(movesIn(answer), ++moves);
        return answer.data;
      };
      await step();
      const stopping = server.stop(mode);
      let answer;
      while ((answer = await step()).embeds.length);
      await stopping;
      assert.match(answer.content, /saved/);
      assert.match((await step()).content, /not saved/);
      await server.start();

      // The commit under way when the server went may have landed without word getting back.
      const found = await saved(player);
      assert.ok(found === moves || found === moves + 1, `${found} of ${moves}`);
      moves = found;
      for (const _ of bots) assert.ok((await step()).embeds.length);
    });
  }

  for (const { process } of bots) {
    assert.equal(await process.stop("SIGTERM"), 0);
    assert.ok(!process.output.includes(POSTGRES_PASSWORD), process.output);
  }
});
