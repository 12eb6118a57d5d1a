/**
 * What importing each of the worst files costs. Each is read in a process of its own, which has
 * already read a small file. Memory is the rise in peak resident size, and so needs Linux.
 */
import { V8_FLAGS } from "../bin/plan.ts";
import { importFile } from "../levels/imported.ts";
import { WORST_FILES } from "./worst_files.ts";

function megabytes(field: "VmRSS" | "VmHWM"): number {
  const status = Deno.readTextFileSync("/proc/self/status");
  return parseInt(status.slice(status.indexOf(field) + field.length + 1)) / 1024;
}

function measure(path: string): void {
  importFile("small", Uint8Array.from("Caf\xe9\n#####\n#@$.#\n#####", (c) => c.charCodeAt(0)));
  const before = megabytes("VmRSS");
  const began = performance.now();
  // The copy stands for the one that a worker sends to the main thread.
  const result = structuredClone(importFile("worst", Deno.readFileSync(path)));
  console.log(JSON.stringify({
    ms: Math.round(performance.now() - began),
    "extra MB": Math.round(megabytes("VmHWM") - before),
    "result MB": Number((JSON.stringify(result).length / 2 ** 20).toFixed(1)),
    outcome: result.ok
      ? `${result.levels.length} good, ${result.badLevels.length} bad`
      : result.problem.code,
  }));
}

function measureAll(): void {
  const path = Deno.makeTempFileSync();
  const rows = Object.entries(WORST_FILES).map(([name, make]) => {
    Deno.writeFileSync(path, make());
    const args = ["run", "-A", V8_FLAGS, import.meta.url, path];
    const { stdout } = new Deno.Command(Deno.execPath(), { args, stderr: "inherit" }).outputSync();
    return [name, JSON.parse(new TextDecoder().decode(stdout))];
  });
  Deno.removeSync(path);
  console.table(Object.fromEntries(rows));
}

if (Deno.args[0]) measure(Deno.args[0]);
else measureAll();
