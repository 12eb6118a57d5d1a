/** A throwaway PostgreSQL cluster on loopback. It syncs its commits, as a host's would. */
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";
import { skipWithout } from "./needs.ts";

export const POSTGRES_PASSWORD = "crates-and-walls";

const BIN = [
  ...globSync("/usr/lib/postgresql/*/bin").sort().reverse(),
  ...(Deno.env.get("PATH") ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

export function skipWithoutPostgres(): boolean {
  return skipWithout("PostgreSQL", BIN !== undefined);
}

export interface Postgres extends AsyncDisposable {
  url: string;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode?: "fast" | "immediate"): Promise<void>;
  start(): Promise<void>;
  restart(): Promise<void>;
}

async function output(command: string, args: string[], options: Deno.CommandOptions = {}) {
  const { success, stdout, stderr } = await new Deno.Command(command, { ...options, args })
    .output();
  if (!success) throw new Error(`${command} failed: ${new TextDecoder().decode(stderr)}`);
  return new TextDecoder().decode(stdout);
}

/** PostgreSQL refuses to run as root. */
async function account() {
  if (Deno.uid() !== 0) return undefined;
  const id = async (flag: string) => Number(await output("id", [flag, "postgres"]));
  return { uid: await id("-u"), gid: await id("-g") };
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

export async function startPostgres(): Promise<Postgres> {
  const folder = await Deno.makeTempDir({ prefix: "sokoban-postgres-" });
  const user = await account();
  if (user) await Deno.chown(folder, user.uid, user.gid);
  const run = async (program: string, ...args: string[]) =>
    void await output(join(BIN!, program), ["-D", "data", ...args], { cwd: folder, ...user });

  await Deno.writeTextFile(join(folder, "password"), POSTGRES_PASSWORD, { mode: 0o644 });
  // --no-sync is about initdb's own files only.
  const flags = "-U sokoban --pwfile=password -A scram-sha-256 -E UTF8 --no-locale --no-sync";
  await run("initdb", ...flags.split(" "));
  const port = freePort();
  await Deno.writeTextFile(
    join(folder, "data", "postgresql.conf"),
    `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n`,
    { append: true },
  );

  const start = () => run("pg_ctl", "start", "-w", "-l", "log");
  const stop = (mode = "fast") => run("pg_ctl", "stop", "-w", "-m", mode);
  await start();
  return {
    url: `postgres://sokoban:${POSTGRES_PASSWORD}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    restart: () => stop().then(start),
    async [Symbol.asyncDispose]() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) await stop("immediate");
      await Deno.remove(folder, { recursive: true });
    },
  };
}
