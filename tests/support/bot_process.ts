/** The bot as a host runs it: a process of its own, with only the environment that it is given. */
import { fileURLToPath } from "node:url";
import project from "../../deno.json" with { type: "json" };
import { until } from "./until.ts";

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The flags of `deno task sokoban`, so that what is tested and measured is what hosts run. */
const FLAGS = project.tasks.sokoban.split(" ").filter((word) => word.startsWith("-"));

/** What Deno needs to find its cache. */
const INHERITED = ["PATH", "HOME", "DENO_DIR", "XDG_CACHE_HOME", "NPM_CONFIG_REGISTRY"];

export interface ProcessOptions {
  /** The working folder, which also holds the default store. */
  folder: string;
  env?: Record<string, string>;
  /** Relative to the project. */
  script?: string;
}

export class BotProcess {
  stdout = "";
  stderr = "";
  /** The exit code, once all output has been read. */
  readonly exited: Promise<number>;
  readonly #child: Deno.ChildProcess;
  #isOver = false;

  constructor(args: string[], { folder, env, script = "main.ts" }: ProcessOptions) {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => INHERITED.includes(name.toUpperCase()));
    this.#child = new Deno.Command(Deno.execPath(), {
      args: ["run", ...FLAGS, "--quiet", "-c", inProject("deno.json"), inProject(script), ...args],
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
