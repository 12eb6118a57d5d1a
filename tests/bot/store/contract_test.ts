/** What the game relies on from a store, asked of each back end through two separate handles. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { openKvStore } from "../../../bot/store/kv_store.ts";
import { type Key, scan, type Store, writeAll } from "../../../bot/store/store.ts";
import { openPostgresStore } from "../../../bot/store/postgres_store.ts";
import {
  skipWithoutPgBouncer,
  skipWithoutPostgres,
  startPgBouncer,
  startPostgres,
} from "../../support/postgres.ts";

const put = (store: Store, key: Key, value: string | null) =>
  store.commit({ checks: [], writes: [{ key, value }] });
const read = async (store: Store, key: Key) => (await store.get([key]))[0];
const range = (length: number) => Array.from({ length }, (_, index) => String(index));

function compareKeys(a: Key, b: Key) {
  for (let part = 0; part < Math.min(a.length, b.length); part++) {
    const order = Buffer.compare(Buffer.from(a[part]), Buffer.from(b[part]));
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

const CONTRACT: Record<string, (one: Store, other: Store) => Promise<void>> = {
  async "values come back as written, in the order asked"(one, other) {
    const values = ["", "\0", "\ufeffa", "'; drop table sokoban; --", "NULL", "🟫".repeat(16_000)];
    await writeAll(one, values.map((value, index) => ({ key: ["value", `${index}`], value })));
    const asked = [...range(25).reverse(), "0"];
    const found = await other.get(asked.map((name) => ["value", name]));
    assert.deepEqual(found.map((entry) => entry?.value), asked.map((name) => values[+name]));
    assert.deepEqual(await one.get([]), []);
  },

  async "keys of any text list in byte order or its reverse, by prefix and by page"(one) {
    const unit = fc.constantFrom(..."\0\x01aB,\\'%éÿ\ufeff\uffff🟫");
    const key = fc.array(fc.string({ unit, maxLength: 2 }), { minLength: 1, maxLength: 3 });
    const keys = fc.uniqueArray(key, {
      selector: (key) => JSON.stringify(key),
      size: "medium",
      minLength: 1,
    });
    await fc.assert(
      fc.asyncProperty(keys, async (tails) => {
        const root = crypto.randomUUID();
        const keys = tails.map((tail) => [root, ...tail]);
        await writeAll(one, keys.map((key) => ({ key, value: "" })));
        for (const prefix of [[root], [root, ""], keys[0].slice(0, 2)]) {
          const expected = keys.toSorted(compareKeys).filter((key) =>
            key.length > prefix.length && prefix.every((part, index) => key[index] === part)
          );
          for (const reverse of [undefined, true]) {
            const listed: Key[] = [];
            while (true) {
              const page = await one.list(prefix, { after: listed.at(-1), reverse, limit: 7 });
              listed.push(...page.map(({ key }) => key));
              if (page.length !== 7) break;
            }
            assert.deepEqual(listed, reverse ? expected.toReversed() : expected);
          }
        }
      }),
      { seed: 1, numRuns: 15 },
    );
  },

  async "a failed check writes and deletes nothing"(one) {
    await put(one, ["kept"], "1");
    const writes = [{ key: ["kept"], value: null }, { key: ["new"], value: "1" }];
    assert.equal(await one.commit({ checks: [{ key: ["kept"], version: null }], writes }), false);
    const found = await one.get([["kept"], ["new"]]);
    assert.deepEqual(found.map((entry) => entry?.value), ["1", undefined]);
  },

  async "a version never returns, even after a delete"(one) {
    const key = ["again"];
    await put(one, key, "same");
    const checks = [{ key, version: (await read(one, key))!.version }];
    for (const value of ["same", null, "same"]) {
      await put(one, key, value);
      assert.equal(await one.commit({ checks, writes: [{ key, value: "late" }] }), false);
    }
  },

  async "the last write to a key in a commit stands"(one) {
    const writes = ["1", null, "2"].map((value) => ({ key: ["twice"], value }));
    await one.commit({ checks: [], writes });
    assert.equal((await read(one, ["twice"]))?.value, "2");
  },

  async "of two who create a key at once, one succeeds"(...stores) {
    for (const round of range(30)) {
      const key = ["first", round];
      const commit = { checks: [{ key, version: null }], writes: [{ key, value: "" }] };
      const outcomes = await Promise.all(stores.map((store) => store.commit(commit)));
      assert.deepEqual(outcomes.sort(), [false, true]);
    }
  },

  async "of two who each write the key that the other only read, one succeeds"(...stores) {
    for (const round of range(40)) {
      const keys = [["skew", round, "a"], ["skew", round, "b"]];
      if (+round % 2) await writeAll(stores[0], keys.map((key) => ({ key, value: "" })));
      const seen = await stores[0].get(keys);
      const outcomes = await Promise.all(stores.map((store, side) =>
        store.commit({
          checks: [{ key: keys[side], version: seen[side]?.version ?? null }],
          writes: [{ key: keys[1 - side], value: "mine" }],
        })
      ));
      assert.deepEqual(outcomes.sort(), [false, true]);
    }
  },

  async "commits that write the same keys in opposite orders both land whole"(one, other) {
    const keys = range(100).map((name) => ["crossed", name]);
    for (const round of range(10)) {
      await Promise.all([
        writeAll(one, keys.map((key) => ({ key, value: `one ${round}` }))),
        writeAll(other, keys.toReversed().map((key) => ({ key, value: `other ${round}` }))),
      ]);
      assert.equal(new Set((await one.get(keys)).map((entry) => entry!.value)).size, 1);
    }
  },

  async "one commit that is refused fails no other"(one) {
    const huge = range(200).map(() => crypto.randomUUID()).join();
    const outcomes = await Promise.allSettled(
      ["a", "b", huge, "c"].map((name) => put(one, ["mixed", name], "")),
    );
    assert.deepEqual(outcomes.map(({ status }) => status === "rejected"), [
      false,
      false,
      true,
      false,
    ]);
  },

  async "a value holds 64 KiB of UTF-8, and one byte more fails the whole commit"(one) {
    for (const full of ["a".repeat(65_536), `${"箱".repeat(21_845)}a`]) {
      await put(one, ["full"], full);
      const writes = [{ key: ["beside"], value: "" }, { key: ["full"], value: `${full}a` }];
      await assert.rejects(one.commit({ checks: [], writes }), /too large/i);
      const found = await one.get([["full"], ["beside"]]);
      assert.deepEqual(found.map((entry) => entry?.value), [full, undefined]);
    }
  },

  async "a key holds 2 KiB, in which each part and each NUL count for more"(one) {
    const longest = [
      ["a".repeat(2046)],
      ["箱".repeat(682)],
      ["\0".repeat(1023)],
      Array(1024).fill(""),
    ];
    for (const key of longest) {
      await put(one, key, "fits");
      assert.equal((await read(one, key))?.value, "fits");
      await assert.rejects(put(one, key.with(0, `${key[0]}a`), ""), /too large/i);
    }
    await assert.rejects(put(one, [], ""), /empty/);
  },

  async "hundreds of the longest keys are written together"(one) {
    const keys = range(300).map((name) => ["long", name.padEnd(2040)]);
    await writeAll(one, keys.map((key) => ({ key, value: "" })));
    assert.equal((await one.list(["long"], { limit: 500 })).length, 300);
  },

  async "thousands of keys are written, scanned and cleared"(one) {
    await writeAll(one, range(2100).map((value) => ({ key: ["many", value], value })));
    assert.equal((await Array.fromAsync(scan(one, ["many"]))).flat().length, 2100);
    await writeAll(one, range(2100).map((value) => ({ key: ["many", value], value: null })));
    assert.deepEqual(await one.list(["many"], { limit: 1 }), []);
  },
};

async function meetsContract(t: Deno.TestContext, open: () => Promise<Store>) {
  const [one, other] = await Promise.all([open(), open()]);
  for (const [name, check] of Object.entries(CONTRACT)) await t.step(name, () => check(one, other));
  await Promise.all([one.close(), other.close()]);
}

Deno.test("a KV file", async (t) => {
  const folder = await Deno.makeTempDir();
  await meetsContract(t, () => openKvStore(`${folder}/sokoban.db`));
  await Deno.remove(folder, { recursive: true });
});

Deno.test("PostgreSQL", { ignore: skipWithoutPostgres() }, async (t) => {
  await using server = await startPostgres();
  await meetsContract(t, () => openPostgresStore(server.url));
});

Deno.test("PostgreSQL through PgBouncer", { ignore: skipWithoutPgBouncer() }, async (t) => {
  await using server = await startPostgres();
  await using pooler = await startPgBouncer(server);
  await meetsContract(t, () => openPostgresStore(pooler.url));
});
