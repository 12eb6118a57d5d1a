// deno-lint-ignore-file no-explicit-any
/** Hunts for English, and for the seeds of generated levels, in all that a player can read. */
import assert from "node:assert/strict";
import { TRANSLATIONS } from "../../bot/messages/mod.ts";
import { commandDefinitions } from "../../commands/mod.ts";
import { generate } from "../../levels/generator/mod.ts";
import { dealtDifficulty } from "../../levels/level.ts";
import { loadLibrary } from "../../levels/library.ts";
import { openChat, Person, type Shown } from "../support/chat.ts";
import { DAY, openSmallWorld, ROOMS } from "../support/small_world.ts";

const library = await loadLibrary();

const TITLES = library.shipped.flatMap(({ levels }) => levels.flatMap(({ title }) => title ?? []))
  .concat("Room 1").sort((a, b) => b.length - a.length);

/** What is spelled the same in every language. */
const NAMES = [
  /```[^]*?```|`[^`]+`|<(t:|#|:|@)[^>]+>|[\w-]+\/\d+|\/sokoban \w+|\.(sok|xsb|txt|slc)\b/g,
  /\b(Discord|DISCORD_TOKEN|LURD|WASD|lurd|3r2u|XML|UTC|MB|DM|SokobanLevels|Hexoban)\b/g,
  /[“「](moves|theme|file|level)[”」]/g,
];

function englishIn(text: string): string[] {
  for (const title of TITLES) text = text.replaceAll(title, "");
  for (const name of NAMES) text = text.replace(name, "");
  return text.match(/[a-z]{2,}/gi) ?? [];
}

function wordsOf({ text, data, files }: Shown): string {
  const captions = (part: any): string[] =>
    Object.entries<any>(part).flatMap(([key, value]) => {
      if (typeof value === "object" && value) return captions(value);
      return ["label", "placeholder", "description"].includes(key) ? [value] : [];
    });
  return [data.title, text, ...captions([data.components, files.map((f) => ({ ...f, bytes: 0 }))])]
    .join("\n");
}

const WALL = "#####";
const BAD_FILES = [
  "창고",
  `${WALL}\n# $.#\n${WALL}`,
  `${WALL}\n#@@$.#\n${WALL}`,
  `${WALL}\n#@$. \n${WALL}`,
  `${WALL}\n#@  #\n${WALL}`,
  `${WALL}\n#@$ #\n${WALL}`,
  `${WALL}\n#@$.#\n#?? #\n${WALL}`,
  "#########\n#@$.#$ .#\n#########",
  "201#|#@$.196-#|201#",
  "999(999#|)@#",
  `Game: Hexoban\n\n${ROOMS[0]}`,
  `${ROOMS[0]}\nSolution: r3\n\n${ROOMS[1]}\nSolution: l`,
  "11111\n13241\n11111",
  '<?xml version="1.0"?><SokobanLevels><Level></SokobanLevels>',
  '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><SokobanLevels></SokobanLevels>',
  '<?xml version="1.0"?><a></a>',
];

const FACTS = {
  width: 2,
  height: 2,
  square: "?",
  count: 2,
  boxes: 2,
  goals: 1,
  line: 2,
  levels: [2],
};
const withFacts = (codes: string) =>
  codes.split(" ").map((code) => ({ ...FACTS, code, name: "Hexoban", root: "a", detail: "Oops" }));

/** For the sentences that take a problem of a level file. */
const CASES: Record<string, any[]> = {
  level: withFacts(
    "too_large bad_square no_player many_players open_wall no_boxes walled_off unequal variant " +
      "bad_run_length",
  ),
  file: [
    ...withFacts("too_many_bytes too_many_levels expands_too_far xml_entities no_levels"),
    ...withFacts("other_xml bad_xml"),
    ...["lines", "elements", "boxes"].map((what) => ({ code: "too_many", what })),
  ],
  remark: ["unreadable", "not_winning", "over_limit"].map((cause) => ({ ...FACTS, cause })),
};

for (const [locale, t] of TRANSLATIONS) {
  Deno.test(`${locale}: every shipped pack has a name`, () => {
    assert.deepEqual(
      library.shipped.map(({ title }) => title).filter((it) => !t.packNames[it]),
      [],
    );
  });

  Deno.test(`${locale}: no sentence of the catalogue holds English`, () => {
    function check(value: any, path: string) {
      const cases = CASES[path.split("problems.")[1]];
      if (cases) { for (const each of cases) check(value(each), `${path} ${each.code}`); }
      else if (typeof value === "function") check(value(2, 2, 2, 2), path);
      else if (typeof value === "string") assert.deepEqual(englishIn(value), [], path);
      else for (const key in value) check(value[key], `${path}.${key}`);
    }
    check(t, locale);
  });

  Deno.test(`${locale}: no command, button or refusal answers in English`, async () => {
    await using chat = await openSmallWorld({ library, defaultTheme: "emoji" });
    const [ann, bob] = [new Person(chat, "101", "가"), new Person(chat, "102", "나")];
    ann.extra = bob.extra = { locale };
    ann.permissions = "32";

    const found = new Set<string>();
    const note = (text: string) => englishIn(text).forEach((word) => found.add(`${word}: ${text}`));
    const send = chat.send.bind(chat);
    const unused = new Set(commandDefinitions()[0].options.map(({ name }: any) => name));
    chat.send = async (payload, pressed) => {
      const shown = await send(payload, pressed);
      unused.delete(payload.data.options?.[0].name);
      for (const each of [shown, ...shown.followUps]) note(wordsOf(each));
      for (const { name } of shown.data.choices ?? []) note(name);
      return shown;
    };

    /** Presses each kind of button once, as its owner and as a stranger, and so on from there. */
    const pressed = new Set<string>();
    async function explore(message: Shown) {
      if (message.type === 9) return;
      for (const control of message.rows.flat()) {
        if (!control.custom_id || control.disabled) continue;
        const action = control.custom_id.split(":")[1];
        for (const values of control.options?.map(({ value }: any) => [value]) ?? [[]]) {
          const kind = `${action} ${control.label} ${action === "look" ? "" : values}`;
          if (pressed.has(kind)) continue;
          pressed.add(kind);
          await bob.press(message.copy(), control, values);
          await explore(await ann.press(message.copy(), control, values));
        }
      }
    }
    const run = async (name: string, values?: any) => explore(await ann.command(name, values));

    for (const name of ["move", "hint", "reset", "quit", "export", "share"]) {
      await ann.command(name);
    }
    for (const level of ["없음", "lessons/99", "lessons/9", "vault/1"]) {
      await ann.command("start", { level });
    }
    await ann.command("start", { theme: "없음" });
    await ann.command("start", { "없음": 1 });
    await ann.command("없음");
    await run("start");
    for (const moves of ["", "?", "wl", "0r", "(r", "99999(9r)", "d", "9u"]) {
      await run("move", { moves });
    }
    for (const { solution } of library.shipped[0].levels) {
      await ann.command("move", { moves: solution });
      await ann.command("start");
    }
    await explore(await ann.play("lessons/1", "9r"));
    await run("share");
    for (const file of BAD_FILES) {
      await ann.submit(await ann.command("create"), [file]);
      await ann.import(file, { filename: "창고.sok" });
    }
    await explore(await ann.submit(await ann.command("create"), [ROOMS[0]]));
    await bob.import(ROOMS[0], { server: true });
    for (const { id } of library.shipped) await ann.complete("start", "level", id);
    await ann.complete("start", "level", "창고");
    for (const name of ["daily", "random", "together", "race"]) {
      const first = await ann.command(name);
      await ann.command("move", { moves: "urd" });
      await explore(first);
    }
    await run("leaderboard", { level: "classics/1" });
    for (
      const name of ["levels", "stats", "export", "packs", "help", "gallery", "settings", "play"]
    ) {
      await run(name);
    }
    await explore(await ann.admin());
    await bob.admin();

    const race = await ann.command("race");
    chat.world.now += 31 * DAY;
    await ann.press(race, t.race.join);
    chat.world.isBusy = true;
    await ann.command("random");
    ann.extra = { locale, guild_id: undefined, app_permissions: "0" };
    for (const name of ["race", "leaderboard", "export"]) await ann.command(name);
    await run("forget");

    assert.deepEqual([...unused], []);
    assert.deepEqual([...found], []);
  });
}

Deno.test("a generated level is known by its title, and a short number is somebody's own", () => {
  assert.equal(dealtDifficulty(generate("easy", 402533340)), "easy");
  for (const title of ["Hard 2", "Room 402533340"]) {
    assert.equal(dealtDifficulty({ title }), undefined);
  }
});

Deno.test("no seed shows in a dealt game, its win, its race, its copies or its export", async () => {
  await using chat = await openChat();
  const { ann, bob } = chat;
  const seen: string[] = [];
  const see = (message: Shown) => (seen.push(wordsOf(message)), message);
  async function win(player: Person, game: Shown) {
    await player.command("settings", { controls: "push" });
    while (!game.text.includes("solved it")) {
      await player.pressAll(game, "💡");
      await player.press(game, game.rows.flat().find((button) => button.style === 3));
    }
    see(game);
  }
  await win(ann, see(await ann.command("random", { difficulty: "easy" })));
  see(await bob.press(see(await ann.command("share")), "Try this level"));
  see(await bob.press(see(await ann.command("race")), "Join"));
  see(await bob.command("quit"));
  see(await ann.command("together"));
  const file = new TextDecoder().decode((await bob.command("export")).files[0].bytes);
  for (const text of [...seen, file]) {
    assert.match(text, /Random, (easy|medium)/);
    assert.doesNotMatch(text, /(Easy|Medium) \d/);
  }
});
