import assert from "node:assert/strict";
import { publishedSolutions } from "../support/boards.ts";
import { Host } from "../support/host.ts";
import { sharedPath, skipWithoutShared } from "../support/needs.ts";
import { interaction, slash } from "../support/payloads.ts";
import { until } from "../support/until.ts";

const ANN = "101";

Deno.test("Microban I and XSokoban are imported through Discord and won", {
  ignore: skipWithoutShared(),
}, async () => {
  await using host = new Host();
  const bot = await host.connect("gateway");
  const sets = [
    { set: "microban1", filename: "microban-1.txt", size: 155, numbers: [1, 93, 154, 155] },
    { set: "xsokoban", filename: "xsokoban.xsb", size: 90, numbers: [1, 20, 90] },
  ];
  for (const { set, filename, size, numbers } of sets) {
    const bytes = await Deno.readFile(sharedPath(`levels/public/sets/${filename}`));
    host.discord.inject(/GET \/attachments/, 1, () => new Response(bytes));
    const payload = interaction(2, ANN, {
      name: "sokoban",
      options: [{ type: 1, name: "import", options: [{ type: 11, name: "file", value: "9" }] }],
      resolved: {
        attachments: {
          9: { filename, size: bytes.length, url: `${host.discord.origin}/attachments/9` },
        },
      },
    });
    await bot.send(payload);
    const { edits } = host.discord.exchange(payload);
    await until("the import's report", () => edits.length > 0);
    const report = edits[0].json.embeds[0].description;
    assert.match(report, new RegExp(`^${size} levels`));

    for (const number of numbers) {
      const { lurd, pushes } = publishedSolutions().find((row) =>
        row.set === set && row.number === number
      )!;
      await bot.send(
        slash(ANN, "start", { level: `${report.match(/level:(.*)\//)[1]}/${number}` }),
      );
      const won = await bot.send(slash(ANN, "move", { moves: lurd }));
      assert.match(JSON.stringify(won), new RegExp(`solved it.*"${pushes} pushes`));
    }
  }
});

Deno.test("a host's folder is offered to everyone, and its bad files are reported", async () => {
  await using host = new Host();
  await Deno.mkdir(`${host.folder}/packs`);
  await Deno.writeTextFile(
    `${host.folder}/packs/House Rules.XSB`,
    "Author: Zoë\n\n#####\n#@$.#\n#####\n",
  );
  await Deno.writeTextFile(`${host.folder}/packs/notes.txt`, "Buy milk");
  const bot = await host.connect("http", { SOKOBAN_PACKS: "packs" });
  assert.match(bot.process.output, /notes\.txt.*no level/);
  assert.match(
    JSON.stringify(await bot.send(slash(ANN, "start", { level: "house-rules/1" }))),
    /by Zoë/,
  );
});
