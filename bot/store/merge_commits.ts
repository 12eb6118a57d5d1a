/**
 * Deno KV syncs the disk once for each commit, however small. Commits that wait while one is being
 * written are therefore sent on as one, and each is acknowledged only when that one is durable.
 */
import type { Commit, Store } from "./store.ts";

/** What one commit of the back end can hold. */
export interface CommitLimits {
  checks: number;
  writes: number;
  bytes: number;
}

interface Waiting extends CommitLimits {
  commit: Commit;
  /** Every key that it checks or writes. */
  keys: string[];
  outcome: PromiseWithResolvers<boolean>;
}

/** The most that a UTF-16 unit takes in a stored key or value. */
const BYTES_PER_UNIT = 3;

function measure(commit: Commit): Waiting {
  const keys = [...commit.checks, ...commit.writes].map(({ key }) => key.join("\0"));
  let units = 0;
  for (const key of keys) units += key.length;
  for (const { value } of commit.writes) units += value?.length ?? 0;
  return {
    commit,
    keys,
    checks: commit.checks.length,
    writes: commit.writes.length,
    bytes: units * BYTES_PER_UNIT,
    outcome: Promise.withResolvers(),
  };
}

/** Takes commits from the front while they fit and share no key, so their order cannot matter. */
function takeBatch(queue: Waiting[], limits: CommitLimits): Waiting[] {
  const room = { ...limits };
  const taken = new Set<string>();
  let count = 0;
  for (const { checks, writes, bytes, keys } of queue) {
    room.checks -= checks;
    room.writes -= writes;
    room.bytes -= bytes;
    const fits = Math.min(room.checks, room.writes, room.bytes) >= 0;
    if (count > 0 && (!fits || keys.some((key) => taken.has(key)))) break;
    for (const key of keys) taken.add(key);
    count++;
  }
  return queue.splice(0, count);
}

/** `atOnce` is above 1 for a back end that queues commits itself, so that it never stands idle. */
export function mergeCommits(store: Store, limits: CommitLimits, atOnce = 1): Store {
  const queue: Waiting[] = [];
  const sending = new Set<Promise<void>>();
  let waitingChecks = 0;

  /** A merged commit that fails is split until the failure is with the commit that caused it. */
  async function send(batch: Waiting[]): Promise<void> {
    if (batch.length === 1) {
      const [{ commit, outcome }] = batch;
      return store.commit(commit).then(outcome.resolve, outcome.reject);
    }
    const committed = await store.commit({
      checks: batch.flatMap(({ commit }) => commit.checks),
      writes: batch.flatMap(({ commit }) => commit.writes),
    }).catch(() => false);
    if (committed) return batch.forEach(({ outcome }) => outcome.resolve(true));
    const half = batch.length >> 1;
    await send(batch.slice(0, half));
    await send(batch.slice(half));
  }

  /** A batch is sent beside another only if enough wait to fill one. Checks keep any order safe. */
  function dispatch(): void {
    while (queue.length > 0 && sending.size < (waitingChecks < limits.checks ? 1 : atOnce)) {
      const batch = takeBatch(queue, limits);
      for (const { checks } of batch) waitingChecks -= checks;
      const sent = send(batch).then(() => {
        sending.delete(sent);
        dispatch();
      });
      sending.add(sent);
    }
  }

  return {
    ...store,
    commit(commit) {
      const waiting = measure(commit);
      queue.push(waiting);
      waitingChecks += waiting.checks;
      dispatch();
      return waiting.outcome.promise;
    },
    async close() {
      while (sending.size > 0) await Promise.all(sending);
      await store.close();
    },
  };
}
