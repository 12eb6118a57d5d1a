import assert from "node:assert/strict";
import { libraryOf } from "../../levels/library.ts";
import { levels, openSmallWorld, ROOMS } from "../support/small_world.ts";

const halls = (...rooms: number[]) =>
  rooms.map((room) => `Mine ${room + 1}\n\n${ROOMS[room]}\n`).join("\n");

Deno.test("a host's pack with the id of a player's hides neither, and Next stays in each", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  const report = await ann.import(halls(0, 1), { filename: "halls.sok" });
  const before = await ann.play("halls/1", "rr");
  const hosted = { id: "halls", title: "Halls", levels: [{ ...levels[0] }, { ...levels[2] }] };
  await chat.restart({ library: libraryOf(chat.options.library.shipped, [hosted]) });

  assert.match((await ann.pressAll(before, "Next")).text, /Mine 2/);
  assert.match((await ann.press(report, "Play")).text, /Mine 1/);
  const offered = (await ann.command("levels")).find("Another pack").options;
  assert.deepEqual(offered.map(({ value }) => value), ["test", "host-halls", "halls"]);
  assert.match((await ann.pressAll(await ann.play("host-halls/1", "rr"), "Next")).text, /Room 3/);
  assert.match((await bob.pressAll(await bob.play("halls/1", "rr"), "Next")).text, /Room 3/);
});

Deno.test("Next after somebody else's level does not lead into a pack of the same name", async () => {
  await using chat = await openSmallWorld();
  const { ann, bob } = chat;
  await ann.import(halls(0, 1), { filename: "halls.sok" });
  await bob.import(halls(1, 2), { filename: "halls.sok" });
  const tried = await bob.press(await ann.play("halls/1", "rr"), "Try it");
  assert.match((await bob.pressAll(tried, "➡️", "➡️", "Next")).text, /Test 2\/3/);
});
