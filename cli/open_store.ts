/** From SOKOBAN_STORE to a back end, and from a back end's failure to words that a host can act on. */
import { getLogger } from "@logtape/logtape";
import { dirname, resolve } from "node:path";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { claim, UnfinishedRestoreError } from "../bot/store/format_marker.ts";
import { openKvStore } from "../bot/store/kv_store.ts";
import { NewerFormatError } from "../game/records/format.ts";
import type { Store } from "../bot/store/store.ts";
import { within } from "../bot/within.ts";

const log = getLogger(["sokoban", "store"]);

export interface StorePlace {
  kind: "file" | "kv_connect" | "postgres";
  /** An absolute path, or a URL that may hold a password. */
  address: string;
  /** Safe to print. */
  shown: string;
}

export function placeOf(location: string): StorePlace {
  // A login without its postgres:// must not become a file's name, which would be printed.
  if (!/:\/\/|^postgres(ql)?:|^[^/\\]+:[^/\\]+@|\bpassword=/i.test(location)) {
    return { kind: "file", address: resolve(location), shown: resolve(location) };
  }
  if (!/^(https?|postgres(ql)?):\/\//.test(location)) {
    throw new SetupError(
      "SOKOBAN_STORE is not a kind of store. Use a file, a postgres:// URL or a KV Connect URL.",
    );
  }
  const url = URL.parse(location);
  // An @ after the host means that part of the password was taken for the host.
  if (!url || (url.pathname + url.search + url.hash).includes("@")) {
    throw new SetupError(
      "SOKOBAN_STORE is not a valid URL. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40.",
    );
  }
  return {
    kind: url.protocol.startsWith("http") ? "kv_connect" : "postgres",
    address: location,
    shown: `${url.protocol}//${url.host}${url.pathname}`,
  };
}

/** The first pattern that matches an error's code and message gives the fix. */
const FIXES: Record<StorePlace["kind"], [RegExp, string][]> = {
  file: [
    [
      /not a database|malformed/,
      "The file is damaged or is not a store. Check SOKOBAN_STORE, or move the file away and run sokoban restore.",
    ],
    [/is locked/, "Another program is writing to it. A file serves one bot: stop the other."],
    [/disk is full|No space/, "Free some space on its disk."],
    [/^/, "Set SOKOBAN_STORE to a file in a folder that this user can write to."],
  ],
  kv_connect: [[/^/, "Check the URL in SOKOBAN_STORE, and DENO_KV_ACCESS_TOKEN."]],
  postgres: [
    [/pg_hba/, "Allow this machine in pg_hba.conf, or add ?sslmode=require to SOKOBAN_STORE."],
    [
      /^(ENOENT|EACCES|EISDIR).* (open|read)/,
      "Check the file that PGSSLROOTCERT, PGSSLCERT or PGSSLKEY names, or the same option in SOKOBAN_STORE.",
    ],
    [
      /unsupported startup parameter/,
      "The pooler refuses that option: take it out of SOKOBAN_STORE.",
    ],
    [/^28|password|authentication failed/, "Check the user and the password in SOKOBAN_STORE."],
    [
      /^3D000|no such database/,
      "Create the database with createdb, or correct its name in SOKOBAN_STORE.",
    ],
    [
      /^42501/,
      "Make the user in SOKOBAN_STORE the owner of the database and of its sokoban table.",
    ],
    [/^42/, "The database has another table named sokoban. Give the bot a database of its own."],
    [/^25006/, "The server is read-only. Point SOKOBAN_STORE at the primary."],
    [/^53/, "The server is short of connections, memory or disk: see its log."],
    [
      /certificate|TLS|SSL/i,
      "Check sslmode and sslrootcert in SOKOBAN_STORE, or PGSSLMODE and PGSSLROOTCERT.",
    ],
    [/^/, "Check that PostgreSQL is running, and the host and the port in SOKOBAN_STORE."],
  ],
};

export function storeError(
  verb: "read" | "write to",
  place: StorePlace,
  error: unknown,
): SetupError {
  if (error instanceof SetupError) return error;
  if (error instanceof NewerFormatError || error instanceof UnfinishedRestoreError) {
    return new SetupError(`Cannot use ${place.shown}. ${error.message}`);
  }
  const code = error instanceof Error && "code" in error ? error.code : "";
  // A failure to reach each of a name's addresses has a code and no message.
  const reason = reasonOf(error) || code;
  const fix = FIXES[place.kind].find(([pattern]) => pattern.test(`${code} ${reason}`))?.[1];
  return new SetupError(`Cannot ${verb} the store at ${place.shown}: ${reason}. ${fix}`);
}

/** A KV Connect client tries again for ever. */
const FIRST_ANSWER_MS = 10_000;

/** Opens the back end, creating its file or table, whatever it holds. */
export async function openBackEnd({ kind, address }: StorePlace): Promise<Store> {
  if (kind === "postgres") {
    return (await import("../bot/store/postgres_store.ts")).openPostgresStore(address);
  }
  if (kind === "file") await Deno.mkdir(dirname(address), { recursive: true, mode: 0o700 });
  const store = await openKvStore(address);
  if (await within(FIRST_ANSWER_MS, store.list([], { limit: 1 }))) return store;
  await store.close();
  throw new Error(`no answer in ${FIRST_ANSWER_MS / 1000} seconds`);
}

/** Opens what SOKOBAN_STORE names, and proves that it takes writes before a player finds out. */
export async function openStore(location: string): Promise<Store> {
  const place = placeOf(location);
  let store: Store | undefined;
  try {
    store = await openBackEnd(place);
    await claim(store);
  } catch (error) {
    await store?.close();
    throw storeError("write to", place, error);
  }
  log.info("Games are saved in {shown}", { shown: place.shown });
  return store;
}
