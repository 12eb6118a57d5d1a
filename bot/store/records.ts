/** How a typed record is tied to a key, and its stored form: JSON with a format version. */
import { z } from "zod";
import type { Key } from "./store.ts";

/** The format that this release writes. Raise it, with a migration, when a record changes shape. */
export const FORMAT_VERSION = 1;

/** A key, and the shape of the record that lives there. */
export interface Slot<T> {
  key: Key;
  schema: z.ZodType<T>;
}

/** A record was written by a later release. Saving over it could lose what that release added. */
export class NewerFormatError extends Error {
  constructor(version: number) {
    super(
      `The store has data in format ${version}, and this release reads up to ${FORMAT_VERSION}. ` +
        "Upgrade the bot, or restore a backup made by this release.",
    );
  }
}

const envelopeSchema = z.object({ v: z.int().positive(), data: z.unknown() });

export function encode<T>(record: T): string {
  return JSON.stringify({ v: FORMAT_VERSION, data: record });
}

export function decode<T>(schema: z.ZodType<T>, value: string): T {
  const { v, data } = envelopeSchema.parse(JSON.parse(value));
  if (v > FORMAT_VERSION) throw new NewerFormatError(v);
  return schema.parse(data);
}
