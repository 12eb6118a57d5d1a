/** How a button names its game: scope, owner, level and the revision shown. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { type GameRef, modeOfScope } from "../game/mod.ts";

export const gameRefSchema = z.string().regex(/^\w{1,21}\.\d{1,20}\.[0-9a-f]{20}(\.\d{1,15})?$/)
  .transform((text): GameRef => {
    const [scope, owner, level, seen] = text.split(".");
    return { scope, owner, level, seen: seen === undefined ? undefined : Number(seen) };
  })
  .refine(({ scope }) => modeOfScope(scope));

export const numberArg = z.string().regex(/^\d{1,15}$/).transform(Number);

/** The arguments of a button that names a game and nothing else. */
export const gameArgs = z.tuple([gameRefSchema]);

export function gameButtonId(action: string, ref: GameRef, ...args: (string | number)[]): string {
  const name = `${ref.scope}.${ref.owner}.${ref.level}`;
  return buttonId(action, ref.seen === undefined ? name : `${name}.${ref.seen}`, ...args);
}
