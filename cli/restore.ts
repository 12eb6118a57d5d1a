import { reasonOf, SetupError } from "../bot/setup_error.ts";
import { readBackup, type Saved } from "../bot/store/backup_format.ts";
import { holdsData, replaceData } from "../bot/store/contents.ts";
import { type Fitted, fitted } from "../bot/store/oversized.ts";
import type { Store } from "../bot/store/store.ts";
import type { Config } from "./config.ts";
import { openBackEnd, placeOf, storeError } from "./open_store.ts";

const UNCHANGED = "The store was not changed.";
const UNFINISHED = "The store cannot be used until a restore finishes.";

/** `consequence` says what a fault in the file means for the store. */
async function* fittedFrom(file: string, consequence: string): AsyncGenerator<Fitted> {
  try {
    if (!(await Deno.stat(file)).isFile) throw new Error("it is not a plain file");
    for await (const record of readBackup((await Deno.open(file)).readable)) yield fitted(record);
  } catch (error) {
    const reason = error instanceof Deno.errors.NotFound
      ? "there is no such file"
      : reasonOf(error);
    throw new SetupError(`Cannot restore ${file}: ${reason}. ${consequence}`);
  }
}

async function* recordsToWrite(file: string): AsyncGenerator<Saved> {
  for await (const { record } of fittedFrom(file, UNFINISHED)) if (record) yield record;
}

/** Reads the file twice: all of it is checked before the store is so much as opened. */
export async function restore(
  file: string,
  { force }: { force?: boolean },
  config: Config,
): Promise<void> {
  const place = placeOf(config.SOKOBAN_STORE);
  const counts = { whole: 0, title_cut: 0, plan_dropped: 0 };
  for await (const { outcome } of fittedFrom(file, UNCHANGED)) counts[outcome]++;

  let store: Store | undefined;
  try {
    store = await openBackEnd(place);
    if (!force && await holdsData(store)) {
      throw new SetupError(
        `The store at ${place.shown} is not empty. To replace all that it holds, stop the bot and add --force.`,
      );
    }
    await replaceData(store, recordsToWrite(file));
  } catch (error) {
    throw storeError("write to", place, error);
  } finally {
    await store?.close();
  }
  console.log(
    `Restored ${counts.whole + counts.title_cut} records from ${file} to ${place.shown}.`,
  );
  if (counts.plan_dropped > 0) {
    console.error(
      `Hint plans left out for their size: ${counts.plan_dropped}. Their games are whole, and the next hint searches again.`,
    );
  }
  if (counts.title_cut > 0) {
    console.error(`Games and races whose pack title was shortened to fit: ${counts.title_cut}.`);
  }
}
