/** Finding the game that a request is about, and whether its asker may touch it. */
import type { Actor } from "./actor.ts";
import type { GameRef } from "./game_ref.ts";
import { hasEnded, refuseEnded } from "./group_games.ts";
import { modeOf } from "./modes/mod.ts";
import { SOLO } from "./modes/solo.ts";
import type { Transaction, World } from "./needs.ts";
import { refuse } from "./problem.ts";
import type { Player } from "./records/players.ts";
import { type Game, loadGame } from "./stored_game.ts";

export function requireAccess(actor: Actor, ref: GameRef): void {
  if (ref.owner !== actor.id && !modeOf(ref).isShared) refuse({ code: "not_yours", ref });
}

async function findGame(world: World, tx: Transaction, ref: GameRef): Promise<Game | undefined> {
  const game = await loadGame(world, tx, ref, modeOf(ref).keyOf(ref));
  return game && !hasEnded(game.attempt, world.now()) ? game : undefined;
}

export async function requireGame(world: World, tx: Transaction, ref: GameRef): Promise<Game> {
  return await findGame(world, tx, ref) ??
    (modeOf(ref).group ? refuseEnded() : refuse({ code: "game_gone" }));
}

/** The game that the player touched last or, if that was a race that has ended, their own. */
export async function requireCurrentGame(
  world: World,
  tx: Transaction,
  owner: string,
  { current, solo }: Player,
): Promise<Game> {
  const game = current &&
    await findGame(world, tx, { scope: current.scope, owner, level: current.level });
  return game || (solo && await findGame(world, tx, { scope: SOLO, owner, level: solo })) ||
    refuse({ code: "no_game" });
}

/** Presses on a shared board wait for each other. Any others wait for the player's own. */
export function queueOf(actor: Actor, ref: GameRef): string {
  return modeOf(ref).isShared ? ref.scope : actor.id;
}
