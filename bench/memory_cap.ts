/** A limit on memory that the kernel enforces: a control group inside this process's own. */
import { existsSync } from "node:fs";

const NAMES = {
  1: { limit: "memory.limit_in_bytes", swap: "memory.swappiness", events: "memory.oom_control" },
  2: { limit: "memory.max", swap: "memory.swap.max", events: "memory.events" },
};

/** Needs Linux, and the right to make a group, which root has. */
export function capMemory(megabytes: number) {
  const groups = Deno.readTextFileSync("/proc/self/cgroup");
  const legacy = /^\d+:memory:(.*)$/m.exec(groups)?.[1];
  const parent = legacy ? `memory${legacy}` : /^0::(.*)$/m.exec(groups)![1];
  const folder = `/sys/fs/cgroup/${parent}/sokoban-bench-${Deno.pid}`;
  const names = NAMES[legacy ? 1 : 2];
  Deno.mkdirSync(folder);
  if (!existsSync(`${folder}/${names.limit}`)) {
    Deno.removeSync(folder);
    throw new Error(`No memory controller is delegated to ${folder}`);
  }
  Deno.writeTextFileSync(`${folder}/${names.limit}`, String(megabytes * 1e6));
  Deno.writeTextFileSync(`${folder}/${names.swap}`, "0");
  return {
    /** Put before a command, it runs that command and all its children under the limit. */
    prefix: ["sh", "-c", `echo $$ > ${folder}/cgroup.procs && exec "$@"`, "sh"],
    kills: () =>
      Number(/^oom_kill (\d+)/m.exec(Deno.readTextFileSync(`${folder}/${names.events}`))![1]),
    [Symbol.dispose]: () => Deno.removeSync(folder),
  };
}
