import type { Actor, Request } from "./actor.ts";
import type { GameEvent } from "./events.ts";
import type { Mode } from "./modes/mode.ts";
import type { Transaction, World } from "./needs.ts";
import { type Player, playerSlot } from "./records/players.ts";
import type { SearchedWayBack } from "./rewinding.ts";
import { type Game, saveGame } from "./stored_game.ts";

/** One request's work on one game. It may be done more than once, each time on a fresh turn. */
export interface Turn {
  world: World;
  tx: Transaction;
  actor: Actor;
  request: Request;
  mode: Mode;
  /** The actor's profile. */
  player: Player;
  game: Game;
  events: GameEvent[];
  /** For a rewind: what a search found before the transaction began. */
  searched?: SearchedWayBack;
}

/** Saves the game and the profile. A game of the player's own becomes the one touched last. */
export function saveTurn({ tx, actor, mode, player, game }: Turn): void {
  const { ref: { scope, level }, attempt } = game;
  if (!mode.isShared) player.current = { scope, level, pack: attempt.place?.pack };
  if (mode.isResumed) player.solo = level;
  tx.write(playerSlot(actor.id), player);
  saveGame(tx, game);
}
