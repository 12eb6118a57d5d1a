/** The record that says which format a whole store is in, and whether a restore has finished. */
import { z } from "zod";
import { decode, encode } from "../../game/records/format.ts";
import type { Key, Store, Write } from "./store.ts";

export const MARKER_KEY: Key = ["format"];

/** The format is the version that every record carries. */
const markerSchema = z.enum(["whole", "restoring"]);

export class UnfinishedRestoreError extends Error {
  constructor() {
    super(
      "The store holds part of a backup. Let the restore finish, or run sokoban restore again.",
    );
  }
}

export function marker(state: z.infer<typeof markerSchema>): Write {
  return { key: MARKER_KEY, value: encode(state) };
}

/** Throws unless this release can use a store with this marker. */
export function checkMarker(value: string): void {
  if (decode(markerSchema, value).record === "restoring") throw new UnfinishedRestoreError();
}

/** Checks the marker and writes it again, which proves that the store takes writes. */
export async function claim(store: Store): Promise<void> {
  while (true) {
    const [entry] = await store.get([MARKER_KEY]);
    if (entry) checkMarker(entry.value);
    const checks = [{ key: MARKER_KEY, version: entry?.version ?? null }];
    if (await store.commit({ checks, writes: [marker("whole")] })) return;
  }
}
