import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { writeBackup } from "../bot/store/backup_format.ts";
import { isData, isMarker } from "../bot/store/contents.ts";
import { checkMarker } from "../bot/store/format_marker.ts";
import { kvFileSnapshot } from "../bot/store/kv_snapshot.ts";
import { type Entry, scan } from "../bot/store/store.ts";
import type { Config } from "./config.ts";
import { openBackEnd, placeOf, storeError, type StorePlace } from "./open_store.ts";

function noStore({ shown }: StorePlace): SetupError {
  return new SetupError(`There is no store at ${shown}. Set SOKOBAN_STORE as it is for the bot.`);
}

async function* entriesAt(place: StorePlace, scratch: string): AsyncGenerator<Entry[]> {
  if (place.kind === "file") return yield* kvFileSnapshot(place.address, scratch);
  if (place.kind === "postgres") {
    return yield* (await import("../bot/store/postgres_store.ts")).postgresSnapshot(place.address);
  }
  console.error(
    "KV Connect has no snapshots: this backup is consistent only if no bot is running.",
  );
  const store = await openBackEnd(place);
  try {
    yield* scan(store, []);
  } finally {
    await store.close();
  }
}

async function* dataAt(place: StorePlace, scratch: string): AsyncGenerator<Entry[]> {
  let isStore = false;
  try {
    for await (const entries of entriesAt(place, scratch)) {
      isStore = true;
      for (const { key, value } of entries) if (isMarker(key)) checkMarker(value);
      yield entries.filter(({ key }) => isData(key));
    }
  } catch (error) {
    throw storeError("read", place, error);
  }
  if (!isStore) throw noStore(place);
}

/** The path to write. What is there now will be replaced. */
function targetOf(file: string, place: StorePlace): string {
  if (!existsSync(file)) return resolve(file);
  if (!statSync(file).isFile()) {
    throw new SetupError(`${file} is not a file. Name the file to write.`);
  }
  const real = realpathSync(file);
  if (place.kind === "file" && real.replace(/-(wal|shm)$/, "") === realpathSync(place.address)) {
    throw new SetupError(`${file} is the store itself. Give the backup another name.`);
  }
  return resolve(file);
}

/** Writes beside the target and renames, so that the target is always a whole backup. */
async function save(place: StorePlace, target: string): Promise<number> {
  const scratch = await Deno.makeTempDir({
    dir: dirname(target),
    prefix: `.${basename(target).replace(/\W/g, "-")}-partial-`,
  });
  const clean = (): void => rmSync(scratch, { recursive: true, force: true });
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    Deno.addSignalListener(signal, () => {
      clean();
      Deno.exit(1);
    });
  }
  try {
    const draft = join(scratch, "backup");
    const output = await open(draft, "ax", 0o600);
    let count: number;
    try {
      count = await writeBackup(dataAt(place, scratch), (text) => output.appendFile(text));
      await output.sync();
    } finally {
      await output.close();
    }
    await Deno.rename(draft, target);
    return count;
  } finally {
    clean();
  }
}

export async function backup(file: string, config: Config): Promise<void> {
  const place = placeOf(config.SOKOBAN_STORE);
  if (place.kind === "file" && !existsSync(place.address)) throw noStore(place);
  try {
    const count = await save(place, targetOf(file, place));
    console.log(`Saved ${count} records from ${place.shown} in ${file}.`);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot write ${file}: ${
        reasonOf(error)
      }. Choose a folder with room that this user can write to.`,
    );
  }
}
