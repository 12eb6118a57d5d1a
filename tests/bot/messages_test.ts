import assert from "node:assert/strict";
import { en } from "../../bot/messages/en.ts";
import { type Messages, TRANSLATIONS } from "../../bot/messages/mod.ts";
import { commandDefinitions } from "../../commands/mod.ts";
import { loadLibrary } from "../../levels/library.ts";
import { type Chat, openChat, type Shown } from "../support/chat.ts";
import { checkCommands, type Json } from "../support/discord_rules.ts";

const SCRIPTS = {
  "ko": /\p{Script=Hangul}/u,
  "zh-CN": /\p{Script=Han}/u,
  "zh-TW": /\p{Script=Han}/u,
};

/** Every plain string in `value`, by its path. */
function strings(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, each]) => strings(each, `${path}.${key}`));
}

/** What a player reads in a message or a modal. */
function wordsOf(shown: Shown) {
  const labels = strings(shown.data.components)
    .filter(([path]) => /\.(label|placeholder|description)$/.test(path));
  return [shown.data.title, shown.text, ...labels.map(([, text]) => text)].join("\n");
}

/** Uses every subcommand, both modals and the admin panel. Gives the words of each step. */
async function tour({ ann, bob }: Chat, t: Messages) {
  const seen: [string, string][] = [];
  async function see(step: string, answer: Promise<Shown>, expected: string) {
    const shown = await answer;
    const words = wordsOf(shown);
    assert.ok(words.includes(expected), `${step} lacks “${expected}”:\n${words}`);
    seen.push([step, words]);
    return shown;
  }
  const run = (name: string, expected: string, values = {}) =>
    see(name, ann.command(name, values), expected);

  const game = await run("start", t.lessons["Straight Ahead"], { level: "lessons/1" });
  await run("hint", t.game.directions.r);
  await run("move", t.game.obstacles.wall, { moves: "5u" });
  await run("reset", t.game.moves(0));
  await run("quit", t.game.resume);
  await see("resume", ann.press(game, t.game.resume), t.game.moves(0));
  const moves = await see("moves modal", ann.press(game, "⌨️"), t.typed.explanation);
  await see("win", ann.submit(moves, ["3r"], game), t.win.solvedBy("Ann"));
  await run("share", t.win.tryLevel);
  await run("export", t.export.done(0));
  await run("levels", t.levels.choosePack);
  await run("leaderboard", t.leaderboard.title);
  await run("stats", t.stats.streak(0, 0));
  await run("daily", t.game.pushes(0));
  await run("random", t.game.random(t.choices.easy), { difficulty: "easy" });
  await run("together", t.together.anyone, { level: "classics/1" });
  await run("race", t.race.rules, { level: "classics/1" });
  const form = await run("create", t.create.squares);
  await see("created", ann.submit(form, ["#####\n#@$.#\n#####"]), t.create.madeBy("Ann"));
  await run("gallery", t.gallery.counts(0, 0));
  const file = "#####\n#@$.#\n#####\n\n#####\n# $.#\n#####";
  await see("import", ann.import(file), t.problems.level({ code: "no_player" }));
  await run("play", t.realTime.inBrowser);
  await run("packs", t.packs.remove);
  await run("settings", t.settings.pads.push);
  await run("help", t.help.rules);
  await see("refusal", bob.admin(), t.faults.needsManageServer);
  ann.permissions = "32";
  const panel = await see("admin", ann.admin(), t.admin.title);
  await see("admin press", ann.press(panel, t.admin.makePrivate), t.admin.makePublic);
  const question = await run("forget", t.forget.question);
  await see("forgotten", ann.press(question, t.forget.confirm), t.forget.done);
  return seen;
}

const definitions: Json[] = commandDefinitions();

for (const [locale, script] of Object.entries(SCRIPTS)) {
  const t = TRANSLATIONS.get(locale)!;

  Deno.test(`${locale}: every lesson has its line`, async () => {
    const levels = (await loadLibrary()).shipped.flatMap((pack) => pack.levels);
    const titles = levels.filter(({ lesson }) => lesson).map(({ title }) => title);
    assert.deepEqual(Object.keys(t.lessons), titles);
  });

  Deno.test(`${locale}: no words are left in English, and code and emoji are kept`, () => {
    const translated = new Map(strings(t));
    for (const [path, text] of translated) assert.match(text, script, path);
    const kept = (text = "") => text.match(/`[^`]+`|\p{Extended_Pictographic}/gu)?.sort();
    for (const [path, english] of strings(en)) {
      assert.ok(translated.has(path), path);
      assert.deepEqual(kept(translated.get(path)), kept(english), path);
    }
  });

  Deno.test(`${locale}: every command and modal answers in the player's language`, async () => {
    await using chat = await openChat({
      realTime: { url: "https://a.example", hasActivity: true },
    });
    chat.ann.extra = chat.bob.extra = { locale };
    const seen = await tour(chat, t);
    const steps = seen.map(([step]) => step);
    for (const { name } of definitions[0].options) assert.ok(steps.includes(name), name);
    // A single word may also be in a command's name or a level's title.
    const phrases = strings(en).map(([, text]) => text).filter((text) => text.includes(" "));
    for (const [step, words] of seen) {
      assert.deepEqual(phrases.filter((phrase) => words.includes(phrase)), [], step);
    }
  });

  Deno.test(`${locale}: Discord's command list describes every command, option and choice`, () => {
    checkCommands(definitions);
    const subcommands = definitions[0].options;
    const options = subcommands.flatMap((each: Json) => each.options);
    const choices = options.flatMap((each: Json) => each.choices ?? []);
    const sections: [Json[], Json][] = [
      [[...definitions, ...subcommands], t.commands],
      [options, t.options],
    ];
    for (const [described, words] of sections) {
      for (const each of described) {
        assert.equal(each.description_localizations[locale], words[each.name]);
      }
    }
    assert.deepEqual(
      Object.fromEntries(
        choices.map((each: Json) => [each.value, each.name_localizations[locale]]),
      ),
      t.choices,
    );
  });
}

Deno.test("a player whose language has no translation reads English", async () => {
  await using chat = await openChat();
  for (const locale of ["fr", "en-GB", "zh", "constructor", undefined]) {
    chat.ann.extra = { locale };
    assert.ok((await chat.ann.command("help")).text.includes(en.help.rules), locale);
  }
});
