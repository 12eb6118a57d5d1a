/** A throwaway PostgreSQL cluster on loopback. It syncs its commits, as a host's would. */
import { existsSync, globSync } from "node:fs";
import { delimiter, join } from "node:path";
import { skipWithout } from "./needs.ts";
import { until } from "./until.ts";

export const POSTGRES_PASSWORD = "crates-and-walls";

const BIN = [
  ...globSync("/usr/lib/postgresql/*/bin").sort().reverse(),
  ...(Deno.env.get("PATH") ?? "").split(delimiter),
].find((folder) => existsSync(join(folder, "initdb")));

export function skipWithoutPostgres(): boolean {
  return skipWithout("PostgreSQL", BIN !== undefined);
}

const PGBOUNCER = [...(Deno.env.get("PATH") ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer")).find((path) => existsSync(path));

export function skipWithoutPgBouncer(): boolean {
  return skipWithoutPostgres() || skipWithout("PgBouncer", PGBOUNCER !== undefined);
}

export interface Postgres extends AsyncDisposable {
  url: string;
  /** Holds the server's `log` and, with TLS, `authority.crt` and an unrelated `stranger.crt`. */
  folder: string;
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

/** PostgreSQL and PgBouncer refuse to run as root. */
async function account() {
  if (Deno.uid() !== 0) return undefined;
  const id = async (flag: string) => Number(await output("id", [flag, "postgres"]));
  return { uid: await id("-u"), gid: await id("-g") };
}

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Makes two authorities, and a certificate for localhost that the first has signed. */
async function makeCertificates(options: Deno.CommandOptions) {
  const make = (name: string, more = "") => {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
    const line = `req -x509 ${key} -days 2 -subj /CN=${name} -out ${name}.crt ${more}`;
    return output("openssl", line.trim().split(" "), options);
  };
  await Promise.all([make("authority"), make("stranger")]);
  await make(
    "server",
    "-CA authority.crt -CAkey authority.key " +
      "-addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
  );
}

/** With `tls`, the server takes no connection without it. */
export async function startPostgres({ tls = false } = {}): Promise<Postgres> {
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
  if (tls) {
    await makeCertificates({ cwd: folder, ...user });
    await Deno.writeTextFile(
      join(folder, "data", "postgresql.conf"),
      "ssl = on\nssl_cert_file = '../server.crt'\nssl_key_file = '../server.key'\n",
      { append: true },
    );
    const rule = "hostssl all all 127.0.0.1/32 scram-sha-256\n";
    await Deno.writeTextFile(join(folder, "data", "pg_hba.conf"), rule);
  }

  const start = () => run("pg_ctl", "start", "-w", "-l", "log");
  const stop = (mode = "fast") => run("pg_ctl", "stop", "-w", "-m", mode);
  await start();
  return {
    url: `postgres://sokoban:${POSTGRES_PASSWORD}@127.0.0.1:${port}/postgres`,
    folder,
    start,
    stop,
    restart: () => stop().then(start),
    async [Symbol.asyncDispose]() {
      if (existsSync(join(folder, "data", "postmaster.pid"))) await stop("immediate");
      await Deno.remove(folder, { recursive: true });
    },
  };
}

/** PgBouncer in transaction mode. It has few server connections, and hands them round in turn. */
export async function startPgBouncer(server: Postgres) {
  const port = freePort();
  const settings = `[databases]
postgres = host=127.0.0.1 port=${new URL(server.url).port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
logfile = pgbouncer.log
`;
  const write = (name: string, text: string) =>
    Deno.writeTextFile(join(server.folder, name), text, { mode: 0o644 });
  await write("pgbouncer.ini", settings);
  await write("users.txt", `"sokoban" "${POSTGRES_PASSWORD}"\n`);
  const child = new Deno.Command(PGBOUNCER!, {
    args: ["--quiet", "pgbouncer.ini"],
    cwd: server.folder,
    ...await account(),
  }).spawn();
  const path = join(server.folder, "pgbouncer.log");
  const log = () => existsSync(path) ? Deno.readTextFileSync(path) : "";
  await until(() => `PgBouncer to start:\n${log()}`, () => log().includes("process up"));
  return {
    url: server.url.replace(/:\d+\//, `:${port}/`),
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await child.status;
    },
  };
}
