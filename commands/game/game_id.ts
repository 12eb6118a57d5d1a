/** How a button names its game: scope, owner and level, joined by dots. */
import { z } from "zod";
import { buttonId } from "../../bot/discord/button_id.ts";
import type { GameRef } from "../../bot/store/attempts.ts";

export const gameRefSchema = z.string().regex(/^[a-z]\d{0,20}\.\d{1,20}\.[0-9a-f]{20}$/)
  .transform((text): GameRef => {
    const [scope, owner, level] = text.split(".");
    return { scope, owner, level };
  });

/** The arguments of a button that names a game and nothing else. */
export const gameArgs = z.tuple([gameRefSchema]);

export function gameButtonId(action: string, ref: GameRef, ...args: (string | number)[]): string {
  return buttonId(action, `${ref.scope}.${ref.owner}.${ref.level}`, ...args);
}
