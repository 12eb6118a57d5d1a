/** The bot as a host runs it: a process of its own, with only the environment that it is given. */
import { inPackage, planArguments, RUN, V8_FLAGS } from "../../bin/deno_arguments.mjs";
import { until } from "./until.ts";

/** What Deno needs to find its cache. */
const INHERITED = ["PATH", "HOME", "DENO_DIR", "XDG_CACHE_HOME", "NPM_CONFIG_REGISTRY"];

export interface ProcessOptions {
  /** The working folder, which also holds the default store. */
  folder: string;
  env?: Record<string, string>;
  /** Relative to the project. */
  script?: string;
  /** A program and its first arguments, to start the bot through a launcher. */
  launcher?: string[];
}

/** The bot gets what its launcher would give it, so a missing permission fails a test. */
function denoArguments(script: string, args: string[], options: Deno.CommandOptions): string[] {
  if (script !== "main.ts") return [...RUN, V8_FLAGS, "-A", "--quiet", inPackage(script), ...args];
  const plan = new Deno.Command(Deno.execPath(), { ...options, args: planArguments(args) })
    .outputSync();
  const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
  if (!plan.success) throw new Error(decode(plan.stderr));
  return JSON.parse(decode(plan.stdout));
}

export class BotProcess {
  stdout = "";
  stderr = "";
  /** The exit code, once all output has been read. */
  readonly exited: Promise<number>;
  readonly #child: Deno.ChildProcess;
  #isOver = false;

  constructor(args: string[], { folder, env, script = "main.ts", launcher }: ProcessOptions) {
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
    const [program, ...rest] = launcher
      ? [...launcher, ...args]
      : [Deno.execPath(), ...denoArguments(script, args, options)];
    this.#child = new Deno.Command(program, {
      ...options,
      args: rest,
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
