import assert from "node:assert/strict";
import { openKvStore } from "../../../bot/store/kv_store.ts";
import { mergeCommits } from "../../../bot/store/merge_commits.ts";

const put = (name: string, value = "x", version: string | null = null) => ({
  checks: [{ key: [name], version }],
  writes: [{ key: [name], value }],
});

Deno.test("commits that wait together share one write to the disk", async () => {
  const store = await openKvStore(":memory:");
  const names = Array.from({ length: 250 }, (_, n) => `k${n}`);
  const results = await Promise.all(names.map((name) => store.commit(put(name))));
  assert.ok(results.every(Boolean));
  const versions = (await store.get(names.map((name) => [name]))).map((entry) => entry!.version);
  assert.equal(new Set(versions).size, 4, "the first alone, then 100 checks at a time");
  await store.close();
});

Deno.test("one commit's conflict or error never fails another", async () => {
  const store = await openKvStore(":memory:");
  const commits = [
    put("a"),
    put("b"),
    put("a"),
    put("c"),
    put("huge", "x".repeat(70_000)),
    put("d"),
    put("d"),
  ];
  const results = await Promise.all(
    commits.map((commit) => store.commit(commit).catch(() => "error")),
  );
  assert.deepEqual(results, [true, true, false, true, "error", true, false]);
  await store.close();
});

Deno.test("only full batches overlap, up to a limit, and closing waits for them all", async () => {
  const kv = await openKvStore(":memory:");
  const disk = Promise.withResolvers<void>();
  const sizes: number[] = [];
  const slow = {
    ...kv,
    async commit(commit) {
      sizes.push(commit.checks.length);
      await disk.promise;
      return kv.commit(commit);
    },
  };
  const store = mergeCommits(slow, { checks: 4, writes: 100, bytes: 10_000 }, 3);
  const send = (from, length) =>
    Array.from({ length }, (_, n) => store.commit(put(`k${from + n}`)));
  const commits = send(0, 4);
  assert.deepEqual(sizes, [1]);
  commits.push(...send(4, 11));
  assert.deepEqual(sizes, [1, 4, 4]);
  disk.resolve();
  await store.close();
  assert.deepEqual(sizes, [1, 4, 4, 4, 2]);
  assert.ok((await Promise.all(commits)).every(Boolean));
});
