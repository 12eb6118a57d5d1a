import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { readBackup, type Saved } from "../bot/store/backup_format.ts";
import { holdsData, replaceData } from "../bot/store/contents.ts";
import type { Store } from "../bot/store/store.ts";
import type { Config } from "./config.ts";
import { openBackEnd, placeOf, storeError } from "./open_store.ts";

const UNCHANGED = "The store was not changed.";
const UNFINISHED = "The store cannot be used until a restore finishes.";

/** `consequence` says what a fault in the file means for the store. */
async function* recordsIn(file: string, consequence: string): AsyncGenerator<Saved> {
  try {
    if (!(await Deno.stat(file)).isFile) throw new Error("it is not a plain file");
    yield* readBackup((await Deno.open(file)).readable);
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound
      ? "there is no such file"
      : reasonOf(error);
    throw new SetupError(`Cannot restore ${file}: ${reason}. ${consequence}`);
  }
}

/** Reads the file twice: all of it is checked before the store is so much as opened. */
export async function restore(
  file: string,
  { force }: { force?: boolean },
  config: Config,
): Promise<void> {
  const place = placeOf(config.SOKOBAN_STORE);
  let count = 0;
  for await (const _ of recordsIn(file, UNCHANGED)) count++;

  let store: Store | undefined;
  try {
    store = await openBackEnd(place);
    if (!force && await holdsData(store)) {
      throw new SetupError(
        `The store at ${place.shown} is not empty. To replace all that it holds, stop the bot and add --force.`,
      );
    }
    await replaceData(store, recordsIn(file, UNFINISHED));
  } catch (error) {
    throw storeError("write to", place, error);
  } finally {
    await store?.close();
  }
  console.log(`Restored ${count} records from ${file} to ${place.shown}.`);
}
