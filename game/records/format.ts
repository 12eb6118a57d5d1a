/** The stored form of every record: JSON with the number of its format. */
import { z } from "zod";

/** The format that this release writes. Raise it together with a step in `migrations/`. */
export const FORMAT_VERSION = 2;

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

export function decode<T>(schema: z.ZodType<T>, value: string): { record: T; format: number } {
  const { v: format, data } = envelopeSchema.parse(JSON.parse(value));
  if (format > FORMAT_VERSION) throw new NewerFormatError(format);
  return { record: schema.parse(data), format };
}
