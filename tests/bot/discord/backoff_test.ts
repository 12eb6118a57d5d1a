import assert from "node:assert/strict";
import { Backoff } from "../../../bot/discord/backoff.ts";

Deno.test("pauses double up to a limit, and start over after a calm spell", () => {
  const backoff = new Backoff(500, 3000);
  let now = 0;
  const pauses = [0, 10, 10, 10, 10, 2900, 3100, 10].map((uptime) => {
    const pause = backoff.pause(now += uptime);
    now += pause;
    return pause;
  });
  assert.deepEqual(pauses, [0, 500, 1000, 2000, 3000, 3000, 0, 500]);
});
