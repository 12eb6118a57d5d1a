/** How a player stands with today's level, without opening it. */
import { currentLength, dayAt, difficultyOn } from "../levels/daily.ts";
import type { Difficulty } from "../levels/generator/difficulty.ts";
import type { Actor } from "./actor.ts";
import { dailyScope } from "./daily_scopes.ts";
import type { World } from "./needs.ts";
import { peekPlayer } from "./players.ts";
import { headSlot, ownGameKey } from "./records/attempts.ts";
import { dailySlot } from "./records/levels.ts";
import type { Bests } from "./records/scores.ts";

export interface DailyOutline {
  day: number;
  difficulty: Difficulty;
  /** The player's days in a row. */
  streak: number;
  /** XSB rows. Absent until the player has opened it. */
  board?: string;
  best?: Bests;
}

export async function dailyOutline({ db, now }: World, actor: Actor): Promise<DailyOutline> {
  const day = dayAt(now());
  const [player, level] = await Promise.all([peekPlayer(db, actor.id), db.peek(dailySlot(day))]);
  const game = level &&
    await db.peek(
      headSlot(ownGameKey({ scope: dailyScope(day), owner: actor.id, level: level.id })),
    );
  return {
    day,
    difficulty: difficultyOn(day),
    streak: currentLength(player?.streak, day),
    board: game && level.text,
    best: game?.best,
  };
}
