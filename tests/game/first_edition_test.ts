/**
 * A store that 5f92b4d wrote with its own campaign. Ann solved the lessons, the porch, `cellar/1` to
 * `10` and `workshop/1` to `5`, and is five moves into `cellar/11` and `workshop/8`. Bob solved five
 * lessons.
 */
import assert from "node:assert/strict";
import { boardFrom } from "../../engine/board.ts";
import { firstEditionId } from "../../levels/first_edition.ts";
import { PACK_PLANS } from "../../levels/generator/campaign_packs.ts";
import { libraryOf, loadLibrary } from "../../levels/library.ts";
import { openChat } from "../support/chat.ts";
import { MONDAY } from "../support/small_world.ts";
import { messagesOf, restoredStore } from "../support/stored_fixtures.ts";

const FIXTURE = "format_1_campaign";
const library = await loadLibrary();
const listingOf = (address: string) => library.listings.get(firstEditionId(address)!)!;

async function upgraded() {
  const chat = await openChat({ store: await restoredStore(FIXTURE), library, now: () => MONDAY });
  const old = await messagesOf(FIXTURE);
  const pick = (address: string) =>
    chat.ann.press(old[address.split("/")[0]].copy(), "Play a level", [address]);
  return Object.assign(chat, { old, pick });
}

Deno.test("every level of the first edition still ships, and keeps its name in the attic", () => {
  const listings = PACK_PLANS.flatMap(({ id, names }) =>
    names.map((name, index) => ({ name, ...listingOf(`${id}/${index + 1}`) }))
  );
  assert.equal(new Set(listings.map(({ level }) => level.id)).size, 125);
  const retired = listings.filter(({ place }) => place.pack === "attic");
  assert.equal(retired.length, retired[0].place.size);
  for (const { name, level } of retired) assert.equal(level.title, name);
});

Deno.test("stars and standings outlast the campaign's rearranging, and a new win adds to them", async () => {
  await using chat = await upgraded();
  const { ann } = chat;
  assert.match((await ann.command("stats")).text, /50 levels solved · 150\//);
  assert.match((await ann.command("leaderboard")).board, /Ann · 150 ★\n.*Bob · 15 ★/);
  assert.match((await ann.command("leaderboard", { level: "Spare Key" })).board, /Ann · 6 pushes/);
  await ann.play("porch/1", library.shipped[1].levels[0].solution!);
  assert.match((await ann.command("leaderboard")).board, /Ann · 153 ★/);
});

Deno.test("an old menu opens the level that it named, wherever that is now", async () => {
  await using chat = await upgraded();
  const opened = { porch: 25, cellar: 13, workshop: 8, harbour: 3 };
  for (const [pack, count] of Object.entries(opened)) {
    for (const { value } of chat.old[pack].find("Play a level").options.slice(0, count)) {
      const { level, place } = listingOf(value);
      const { text } = await chat.pick(value);
      assert(text.includes(`${place.number}/${place.size} · ${level.title}`), `${value}: ${text}`);
      assert.match(text, /Moves/);
    }
  }
  assert.match((await chat.pick("porch/12")).text, /Attic 12\/\d+ · Spare Key/);
  assert.match((await chat.pick("vault/7")).text, /Solve 20 more levels/);
});

Deno.test("today's picker and a typed address open today's level", async () => {
  await using chat = await upgraded();
  const picker = await chat.ann.press(chat.old.porch, "Another pack", ["porch"]);
  assert.match((await chat.ann.press(picker, "Play")).text, /Porch 1\/\d+ · Turning Bay/);
  assert.match((await chat.ann.command("start", { level: "porch/1" })).text, /Turning Bay/);
});

Deno.test("packs that were open stay open, and a level that moved back stays open after a win", async () => {
  await using chat = await upgraded();
  for (const pack of ["porch", "cellar", "workshop", "harbour"]) {
    assert.match((await chat.ann.command("start", { level: `${pack}/1` })).text, /Moves 0/);
  }
  assert.match((await chat.bob.command("start", { level: "porch/1" })).text, /Moves 0/);

  await chat.ann.play("classics/1", "u");
  const { number } = listingOf("workshop/8").place;
  const start = async (at: number) =>
    (await chat.ann.command("start", { level: `workshop/${at}` })).text;
  assert.match(await start(number), /Moves 5/);
  assert.doesNotMatch(await start(number - 1), /Moves/);
});

Deno.test("games in progress go on from their old boards, and Next leads out of the attic", async () => {
  await using chat = await upgraded();
  const { ann, old } = chat;
  const finish = async (board, address: string) => {
    assert.match((await ann.pressAll(board, "↩️", "↪️")).text, /Moves 5/);
    return ann.command("move", { moves: listingOf(address).level.solution!.slice(5) });
  };
  const kept = await finish(old.kept, "workshop/8");
  assert.match((await ann.pressAll(kept, "Next")).text, /Workshop 1\//);
  const retired = await finish(old.retired, "cellar/11");
  assert.match((await ann.pressAll(retired, "Next")).text, /Porch 1\//);
  assert.match((await chat.bob.press(old.won, "Try this level")).text, /Spare Key/);
  assert.match((await ann.pressAll(old.won, "Next")).text, /Porch 1\//);
});

Deno.test("Next does not lead into the attic once everything else is solved", async () => {
  const [{ levels: [only] }] = library.shipped;
  const attic = library.shipped.find(({ id }) => id === "attic")!;
  const shipped = [{ id: "one", title: "One", needs: 0, levels: [only] }, attic];
  await using chat = await openChat({ library: { ...library, shipped, packs: shipped } });
  const won = await chat.ann.play("one/1", only.solution!);
  assert.doesNotMatch((await chat.ann.press(won, "Next")).text, /Attic/);
});

Deno.test("a player who had solved everything keeps every star, and is led to the new levels", async () => {
  const packs = PACK_PLANS.map(({ id, title, names }) => ({
    id,
    title,
    levels: names.map((_, index) => listingOf(`${id}/${index + 1}`).level),
  }));
  const unchanged = library.shipped.filter(({ needs }) => needs === 0);
  const firstEdition = libraryOf([...unchanged, ...packs]);
  await using chat = await openChat({ library: firstEdition });
  const { ann } = chat;
  let won;
  for (const { level, place } of firstEdition.listings.values()) {
    won = await ann.play(`${place.pack}/${place.number}`, level.solution!);
  }
  await chat.restart({ library });
  assert.match((await ann.command("stats")).text, /144 levels solved · 432\/[^]*Attic.*101\/101/);
  assert.match((await ann.command("leaderboard")).board, /Ann · 432 ★/);
  assert.match((await ann.pressAll(won!, "Next")).text, /Porch 1\//);
  for (const { id } of library.shipped) {
    assert.match((await ann.command("start", { level: id })).text, /Moves 0/, id);
  }
});

Deno.test("Next on a shared board leads out of the attic, to a fresh level", async () => {
  await using chat = await upgraded();
  const { level, place } = listingOf("porch/12");
  const board = await chat.ann.command("together", { level: `attic/${place.number}` });
  const form = await chat.ann.press(board, "⌨️");
  await chat.ann.submit(form, [level.solution!], board);
  const { text } = await chat.bob.press(board, "Next");
  assert.match(text, /anyone may move[^]*Moves 0/);
  assert.doesNotMatch(text, /Attic/);
});

Deno.test("a race, a shared board and the day's daily keep their levels", async () => {
  await using chat = await upgraded();
  const { ann, bob, old } = chat;
  assert.match((await bob.press(old.race, "Join")).text, /Spare Key/);
  assert.match((await ann.pressAll(old.together, "⬇️")).text, /Doormat[^]*Moves 2/);
  const daily = [" ######", " #  . #", " #. $ #", "## #$ #", "#@$   #", "####.##", "   ###"];
  for (const player of [ann, bob]) {
    assert.equal(boardFrom((await player.command("daily")).board).text, daily.join("\n"));
  }
});
