import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { replaceData } from "../../bot/store/contents.ts";
import { writeBackup } from "../../bot/store/backup_format.ts";
import { encode } from "../../game/records/format.ts";
import { scan, type Store, writeAll } from "../../bot/store/store.ts";
import { openBackEnd, openStore, placeOf } from "../../cli/open_store.ts";
import { Host } from "../support/host.ts";
import { skipWithoutPostgres, startPostgres } from "../support/postgres.ts";

const PLAYERS = Array.from({ length: 3000 }, (_, n) => ({
  key: ["player", String(n).padStart(4, "0"), "Zoë\0🟫"],
  value: encode(`line\n"${n}" ♀`),
}));

async function withStore<T>(location: string, use: (store: Store) => Promise<T>) {
  const store = await openBackEnd(placeOf(location));
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

const fill = (location: string, writes = PLAYERS) =>
  withStore(location, (store) => writeAll(store, writes));

const dump = (location: string) =>
  withStore(location, async (store) =>
    (await Array.fromAsync(scan(store, []))).flat()
      .filter(({ key }) => key[0] !== "format").map(({ key, value }) => ({ key, value })));

async function exits(host: Host, store: string, line: string, code: number, words: RegExp) {
  const process = host.run(line.split(" "), { SOKOBAN_STORE: store });
  assert.equal(await process.exited, code, process.output);
  assert.match(process.output, words);
  const lines = process.output.trim().split("\n").filter((line) => !line.includes(".env"));
  assert.equal(lines.length, 1, process.output);
}

/** Backs up while the first and the last key of the store keep changing together. */
async function backUpWhileWriting(host: Host, location: string) {
  await fill(location);
  const store = await openStore(location);
  const tick = (n: number) =>
    writeAll(store, ["a", "z"].map((name) => ({ key: [name], value: encode(n) })));
  await tick(0);
  let [ticks, done] = [0, false];
  const backup = exits(host, location, "backup live", 0, /Saved 3002 /).finally(() => done = true);
  while (!done) await tick(++ticks);
  await Promise.all([backup, store.close()]);
  const copy = `${host.folder}/copy.db`;
  await exits(host, copy, "restore live", 0, /Restored 3002 /);
  const entries = await dump(copy);
  assert.equal(entries[0].value, entries.at(-1)!.value);
  assert.notEqual(entries[0].value, encode(0));
  assert.deepEqual(entries.slice(1, -1), PLAYERS);
}

Deno.test("a backup of a KV file in use shows one moment, and fails no commit", async () => {
  await using host = new Host();
  await backUpWhileWriting(host, `${host.folder}/sokoban.db`);
});

Deno.test("PostgreSQL", { ignore: skipWithoutPostgres() }, async (t) => {
  await using host = new Host();
  await using server = await startPostgres();
  await t.step("without the bot's table is not backed up", async () => {
    await exits(host, server.url, "backup none", 1, /no store at postgres:\/\/127/);
  });
  await t.step("is backed up at one moment", () => backUpWhileWriting(host, server.url));
  await t.step("is replaced by a KV file's backup, and gives the same file back", async () => {
    const file = `${host.folder}/small.db`;
    await fill(file, PLAYERS.slice(0, 700));
    await exits(host, file, "backup first", 0, /700/);
    await exits(host, server.url, "restore first --force", 0, /700/);
    await exits(host, server.url, "backup second", 0, /700/);
    const read = (name: string) => Deno.readTextFile(`${host.folder}/${name}`);
    assert.equal(await read("second"), await read("first"));
  });
});

Deno.test("a backup that fails leaves the last one, and nothing else", async () => {
  await using host = new Host();
  const at = (name: string) => `${host.folder}/${name}`;
  await Deno.writeTextFile(at("last"), "last night's");
  await Deno.writeTextFile(at("text"), "This is not a database. ".repeat(50));
  await fill(at("good.db"));
  await fill(at("newer.db"), [{ key: ["format"], value: '{"v":99,"data":0}' }]);
  await exits(host, "absent.db", "backup last", 1, /no store at .*absent\.db/);
  await exits(host, "text", "backup last", 1, /damaged or is not a store/);
  await exits(host, "newer.db", "backup last", 1, /format 99.*Upgrade/);
  await exits(host, "good.db", "backup good.db", 1, /the store itself/);
  await exits(host, "good.db", "backup .", 1, /not a file/);
  await exits(host, "good.db", "backup absent/last", 1, /Cannot write absent\/last/);
  assert.equal(await Deno.readTextFile(at("last")), "last night's");
  assert.deepEqual(readdirSync(host.folder).filter((name) => /absent|partial/.test(name)), []);
  assert.deepEqual(await dump(at("good.db")), PLAYERS);
});

Deno.test("restore", async (t) => {
  await using host = new Host();
  const at = (name: string) => `${host.folder}/${name}`;
  await fill(at("source.db"), [...PLAYERS, { key: ["receipt", "1"], value: encode(true) }]);
  await exits(host, "source.db", "backup whole", 0, /Saved 3000 /);
  const whole = await Deno.readTextFile(at("whole"));
  const store = at("target.db");
  const before = [{ key: ["player", "other"], value: encode(1) }];
  await fill(store, before);

  const faults: [string, string, RegExp][] = [
    ["cut within a line", whole.slice(0, -200), /cut short/],
    ["cut after a line", whole.slice(0, whole.lastIndexOf("{")), /cut short/],
    ["with a changed letter", whole.replace("2999", "2990"), /checksum/],
    ["with a broken line", whole.replace('[["player","0001"', "?"), /damaged at line 3/],
    ["with text after its end", whole + whole, /after its end/],
    ["from a newer release", whole.replace(/"format":\d+/, '"format":99'), /format 99.*newer/],
    ["of another kind", "#####\n#@$.#\n#####\n", /not a file that sokoban backup made/],
  ];
  for (const [name, text, words] of faults) {
    await t.step(`changes nothing for a file ${name}`, async () => {
      await Deno.writeTextFile(at("bad"), text);
      await exits(host, store, "restore bad --force", 1, words);
      assert.deepEqual(await dump(store), before);
    });
  }

  await t.step("makes no store for a file that is not there", async () => {
    await exits(host, "new.db", "restore absent", 1, /no such file/);
    assert.ok(!existsSync(at("new.db")));
  });

  await t.step("replaces a store that is not empty only when told", async () => {
    await exits(host, store, "restore whole", 1, /not empty.*--force/);
    assert.deepEqual(await dump(store), before);
    await exits(host, store, "restore whole --force", 0, /Restored 3000 /);
    assert.deepEqual(await dump(store), PLAYERS);
  });

  await t.step("once interrupted, keeps the store out of use until it is run again", async () => {
    async function* interrupted() {
      yield* PLAYERS.slice(0, 1200);
      throw new Error("Interrupted");
    }
    await assert.rejects(withStore(store, (store) => replaceData(store, interrupted())));
    await exits(host, store, "start", 1, /part of a backup.*restore again/);
    await exits(host, store, "backup other", 1, /part of a backup/);
    await exits(host, store, "restore whole", 0, /Restored 3000 /);
    await (await openStore(store)).close();
    assert.deepEqual(await dump(store), PLAYERS);
  });
});

Deno.test("a backup with records above 64 KiB", { ignore: skipWithoutPostgres() }, async (t) => {
  await using host = new Host();
  await using server = await startPostgres();
  const save = async (records: typeof PLAYERS) => {
    const parts: string[] = [];
    await writeBackup([records], (text) => Promise.resolve(void parts.push(text)));
    await Deno.writeTextFile(`${host.folder}/large`, parts.join(""));
  };
  const format1 = (key: string, data: unknown) => ({
    key: key.split("/"),
    value: JSON.stringify({ v: 1, data }),
  });
  const titled = (title: string) => {
    const place = { pack: "host", title, number: 1, size: 1 };
    return [
      format1("player/1/game/s/abc", { place, presses: { pages: 0, tail: "RU" }, private: false }),
      format1("race/r1", { place, runners: [{ id: "1", name: "Ann", joinedAt: 1 }] }),
    ];
  };
  const plan = { from: { player: 1, boxes: Array(12_871).fill(20_000) }, lurd: "R" };
  const plans = ["player/1/game/s/abc/plan", "together/t1/abc/plan"].map((key) =>
    format1(key, plan)
  );
  const parsed = (records: typeof PLAYERS) =>
    records.map(({ key, value }) => [key, JSON.parse(value)]);

  await t.step("restores into every store, and says what it mended", async () => {
    await save([...titled("箱".repeat(1_700_000)), ...plans]);
    for (const store of [`${host.folder}/new.db`, server.url]) {
      const restore = host.run(["restore", "large"], { SOKOBAN_STORE: store });
      assert.equal(await restore.exited, 0, restore.output);
      assert.match(restore.stdout, /Restored 2 records/);
      assert.match(restore.stderr, /plans left out.*: 2\.[^]*title was shortened.*: 2\./);
      assert.deepEqual(parsed(await dump(store)), parsed(titled(`${"箱".repeat(99)}…`)));
    }
  });

  await t.step("changes nothing if one is of no kind that a release wrote", async () => {
    await save([format1("daily/1", "a".repeat(70_000))]);
    await exits(
      host,
      server.url,
      "restore large --force",
      1,
      /"daily","1".*too large.*not changed/,
    );
    assert.equal((await dump(server.url)).length, 2);
  });
});
