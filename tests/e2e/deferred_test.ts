import assert from "node:assert/strict";
import { Host, TRANSPORTS } from "../support/host.ts";
import { boardIn, movesIn, slash } from "../support/payloads.ts";
import { refusal } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const deal = (player: string) => slash(player, "random", { difficulty: "easy" });

Deno.test("http: a deferred answer waits 15 s for Discord to know its webhook", async () => {
  await using host = new Host();
  const { discord } = host;
  const { send, process } = await host.connect("http");
  discord.webhookLagMs = 12_000;
  const [late, lost] = [deal("101"), deal("102")];
  discord.inject(new RegExp(lost.token), Infinity, () => refusal(404, 10015, "Unknown Webhook"));
  await Promise.all([late, lost].map(send));

  const edit = await until("the board", () => discord.exchange(late).edits[0]);
  assert.equal(movesIn({ data: edit.json }), 0);
  await process.prints(/did not reach Discord.*404/);
  // Discord restricts an address that keeps asking for an unknown webhook.
  assert(discord.requests.filter((line) => line.includes(lost.token)).length <= 15);
});

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: a game that is saved but not delivered is not called unsaved`, async () => {
    await using host = new Host();
    const { send } = await host.connect(transport);
    let refused = "";
    host.discord.inject(/PATCH/, 1, async (request) => {
      refused = boardIn({ data: await request.json() });
      return refusal(400, 200000, "Blocked by AutoMod");
    });
    const payload = deal("101");
    await send(payload);
    const edit = await until("words", () => host.discord.exchange(payload).edits[0]);
    assert.match(edit.json.content, /could not show.*nothing was lost/);
    assert.equal(boardIn(await send(slash("101", "start"))), refused);
  });
}

Deno.test("a bot that stops does not call off a saved result that is on its way", async () => {
  await using host = new Host();
  const { discord } = host;
  const { send, process } = await host.connect("http");
  const bodies: string[] = [];
  discord.inject(/PATCH/, Infinity, async (request) => {
    bodies.push(await request.text());
    return refusal(404, 10015, "Unknown Webhook");
  });
  await send(deal("101"));
  await until("a first try", () => bodies.length > 0);
  assert.equal(await process.stop("SIGTERM"), 0);
  for (const body of bodies) assert.match(body, /Moves 0/);
});
