import assert from "node:assert/strict";
import { getPriority } from "node:os";

Deno.test("a worker that gives way leaves the main thread's priority as it was", async () => {
  const before = getPriority();
  const source = `
    import { getPriority } from "node:os";
    import { giveWay } from "${import.meta.resolve("../../../bot/jobs/give_way.ts")}";
    giveWay();
    postMessage(getPriority());`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  const { data } = await new Promise<MessageEvent>((resolve) => worker.onmessage = resolve);
  worker.terminate();
  assert.equal(data, Deno.build.os === "linux" ? Math.min(before + 5, 19) : before);
  assert.equal(getPriority(), before);
});
