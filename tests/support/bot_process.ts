/** The bot as a host runs it: a process of its own, with only the environment that it is given. */
import { fileURLToPath } from "node:url";
import project from "../../deno.json" with { type: "json" };
import { until } from "./until.ts";

export const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const installed = Deno.env.get("SOKOBAN_INSTALLED");
const [, ...task] = project.tasks.sokoban.split(" ");

/** The launcher of the checkout or, with SOKOBAN_INSTALLED, an installed `sokoban` command. */
export const LAUNCHER = installed
  ? [installed]
  : [Deno.execPath(), ...task.slice(0, -1), inPackage(task.at(-1)!)];

export const RUN = ["run", "--quiet", "--no-prompt", `--config=${inPackage("deno.json")}`];

/** What Deno needs to find its cache. */
const INHERITED = ["PATH", "HOME", "DENO_DIR", "XDG_CACHE_HOME", "NPM_CONFIG_REGISTRY"];

export interface ProcessOptions {
  /** The working folder, which also holds the default store. */
  folder: string;
  env?: Record<string, string>;
  /** A program and its first arguments, to start the bot through a launcher. */
  launcher?: string[];
}

/** The flags that the launcher would start the bot with. */
export function plannedFlags(args: string[], options: Deno.CommandOptions): string[] {
  const plan = new Deno.Command(Deno.execPath(), {
    ...options,
    args: [...RUN, "-A", inPackage("bin/plan.ts"), ...args],
  }).outputSync();
  const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
  if (!plan.success) throw new Error(decode(plan.stderr));
  return JSON.parse(decode(plan.stdout));
}

function withDescendants(pid: number): number[] {
  const children = [...Deno.readDirSync("/proc")].filter(({ name }) => {
    try {
      return Deno.readTextFileSync(`/proc/${Number(name)}/status`).includes(`\nPPid:\t${pid}\n`);
    } catch {
      // It is not a process, or has just ended.
      return false;
    }
  });
  return [pid, ...children.flatMap(({ name }) => withDescendants(Number(name)))];
}

export class BotProcess {
  stdout = "";
  stderr = "";
  /** The exit code, once all output has been read. */
  readonly exited: Promise<number>;
  readonly #child: Deno.ChildProcess;
  #isOver = false;

  constructor(args: string[], { folder, env, launcher }: ProcessOptions) {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => INHERITED.includes(name.toUpperCase()));
    const options = {
      cwd: folder,
      clearEnv: true,
      env: {
        ...Object.fromEntries(inherited),
        NO_COLOR: "1",
        PORT: "0",
        SOKOBAN_HOST: "127.0.0.1",
        SOKOBAN_STORE: `${folder}/sokoban.db`,
        ...env,
      },
    };
    // Without a launcher, SIGKILL reaches the bot itself. A missing permission still fails a test.
    const [program, ...rest] = launcher ??
      [Deno.execPath(), ...RUN, ...plannedFlags(args, options), inPackage("bin/launched.ts")];
    this.#child = new Deno.Command(program, {
      ...options,
      args: [...rest, ...args],
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.exited = Promise.all([this.#child.status, this.#read("stdout"), this.#read("stderr")])
      .then(([{ code }]) => {
        this.#isOver = true;
        return code;
      });
  }

  async #read(name: "stdout" | "stderr") {
    for await (const text of this.#child[name].pipeThrough(new TextDecoderStream())) {
      this[name] += text;
    }
  }

  get pid() {
    return this.#child.pid;
  }

  /** This process and all below it. Linux only. */
  get pids() {
    return withDescendants(this.pid);
  }

  get output() {
    return this.stdout + this.stderr;
  }

  /** Resolves to the first text in the output that matches. */
  async prints(pattern: RegExp) {
    const what = () => `${pattern} in:\n${this.output}`;
    await until(what, () => this.#isOver || pattern.test(this.output));
    const match = this.output.match(pattern);
    if (!match) throw new Error(`The process ended without ${what()}`);
    return match[0];
  }

  stop(signal: Deno.Signal) {
    try {
      this.#child.kill(signal);
    } catch {
      // It has already ended.
    }
    return this.exited;
  }

  async [Symbol.asyncDispose]() {
    await this.stop("SIGKILL");
  }
}
