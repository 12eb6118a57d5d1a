/** Everything that a command may touch. None may start a program or load native code. */
// Imported so that it is in the cache, where npmCache finds it.
import "env-paths";
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { SetupError } from "../bot/setup_error.ts";
import type { Config } from "../cli/config.ts";

interface Needs {
  read?: string[];
  write?: string[];
  /** Host names, on any port. */
  net?: string[];
}

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const ANY_HOST = "*";
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
const DISCORD_HOSTS = ["*.discord.gg", "cdn.discordapp.com", "media.discordapp.net"];

/** The second is read only to tell the host that it is misnamed. */
const ENV_FILES: Needs = { read: [".env", ".env.txt"] };

const VARIABLES = [
  ["DISCORD_*", "SOKOBAN_*", "PORT"],
  // Looked at only to tell the host that the token is misnamed.
  ["TOKEN", "BOT_TOKEN"],
  ["PG*", "USER", "DENO_KV_ACCESS_TOKEN"],
  // These place the default store.
  ["HOME", "XDG_DATA_HOME", "LOCALAPPDATA"],
  ["NO_COLOR", "TERM"],
].flat();

const SYSTEM = ["cpus", "homedir", "getPriority", "setPriority"];

/** Fonts, WebAssembly and the browser's libraries are read from Deno's cache of npm packages. */
function npmCache(): string {
  // The file is at <cache>/<registry>/env-paths/<version>/.
  return fileURLToPath(new URL("../../..", import.meta.resolve("env-paths")));
}

/** A name that is no host is left out, for the bot to refuse in its own words. */
function hosts(...names: string[]): Needs {
  const net = names.map((name) => /^[\da-f]*:[\da-f.]*:/i.test(name) ? `[${name}]` : name)
    .filter((name) =>
      /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/.test(name) && URL.canParse(`http://${name}`)
    );
  return { net: net.some((name) => LOOPBACK.includes(name)) ? [...net, ...LOOPBACK] : net };
}

/** A path and, if it passes through a link, where it leads. */
function withTarget(path: string): string[] {
  try {
    return [resolve(path), realpathSync(path)];
  } catch {
    return [resolve(path)];
  }
}

function beside(file: string): Needs {
  const folders = withTarget(file).flatMap((path) => withTarget(dirname(path)));
  return { read: folders, write: folders };
}

function postgres(location: string): Needs {
  const url = URL.parse(location);
  const setting = (name: string): string | undefined =>
    url?.searchParams.get(name) || Deno.env.get(`PG${name.toUpperCase()}`);
  const certificates = ["sslrootcert", "sslcert", "sslkey"].flatMap((name) => setting(name) || []);
  const read = [...certificates, setting("passfile") ?? join(homedir(), ".pgpass")];
  const names = [url?.hostname.replace(/^%2F.*/i, decodeURIComponent), setting("host")]
    .flatMap((list) => list ? list.split(",") : []);
  const sockets = names.filter((name) => name.startsWith("/"));
  if (sockets.length > 0) return { read: [...read, ...sockets], write: sockets, net: [ANY_HOST] };
  return { read, ...hosts(...names.length > 0 ? names : ["localhost"]) };
}

function store({ SOKOBAN_STORE: location }: Config): Needs {
  if (/^postgres(ql)?:/i.test(location)) return postgres(location);
  // A KV Connect server names the hosts that hold its data only once it is asked.
  if (location.includes("://")) return { net: [ANY_HOST] };
  return beside(location);
}

function discord(config: Config): Needs {
  return hosts(new URL(config.DISCORD_API_URL).hostname);
}

function publicHost({ SOKOBAN_PUBLIC_URL: url }: Config): Needs {
  return url ? hosts(new URL(url).hostname) : {};
}

function bot(config: Config): Needs[] {
  return [
    store(config),
    discord(config),
    { net: DISCORD_HOSTS, read: config.SOKOBAN_PACKS ? [config.SOKOBAN_PACKS] : [] },
    hosts(...config.SOKOBAN_HOST ? [config.SOKOBAN_HOST] : ["0.0.0.0", "127.0.0.1"]),
    hosts(config.SOKOBAN_METRICS_HOST),
  ];
}

async function configured(needs: (config: Config) => Needs[]): Promise<Needs[]> {
  const { loadConfig } = await import("../cli/config.ts");
  try {
    return [ENV_FILES, ...needs(loadConfig())];
  } catch (error) {
    // The command meets the same error, and reports it.
    if (error instanceof SetupError) return [ENV_FILES];
    throw error;
  }
}

async function needsOf([command, ...rest]: string[]): Promise<Needs[]> {
  const files = rest.filter((word, at) =>
    word && (!word.startsWith("-") || rest.slice(0, at).includes("--"))
  );
  switch (command) {
    case "start":
    case "serve":
      return await configured(bot);
    case "register":
      return await configured((config) => [discord(config)]);
    case "doctor":
      return await configured((config) => [discord(config), store(config), publicHost(config)]);
    case "backup":
      // The backup is written beside its file and then renamed.
      return await configured((config) => [store(config), ...files.map(beside)]);
    case "restore":
      return await configured((config) => [store(config), { read: files }]);
    default:
      return [{ read: files }];
  }
}

/** A flag cannot hold a path with a comma, so the nearest folder without one stands for it. */
function nameable(path: string): string {
  const full = resolve(path);
  return full.includes(",") ? nameable(dirname(full)) : full;
}

function allow(kind: string, names: string[]): string[] {
  return names.length > 0 ? [`--allow-${kind}=${[...new Set(names)].join(",")}`] : [];
}

export async function permissionFlags(args: string[]): Promise<string[]> {
  const needs = [{ read: [PACKAGE, npmCache()] }, ...await needsOf(args)];
  const all = (kind: keyof Needs) => needs.flatMap((need: Needs) => need[kind] ?? []);
  return [
    ...allow("read", all("read").flatMap(withTarget).map(nameable)),
    ...allow("write", all("write").map(nameable)),
    ...all("net").includes(ANY_HOST) ? ["--allow-net"] : allow("net", all("net")),
    ...allow("sys", SYSTEM),
    ...allow("env", VARIABLES),
    // Libraries look for many other variables, and are told that those are not set.
    "--ignore-env",
  ];
}
