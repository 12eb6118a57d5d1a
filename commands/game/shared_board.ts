/** What is different about a turn on a board that several people move. */
import { Refusal } from "../../bot/discord/refusal.ts";
import type { GameRef } from "../../bot/store/attempts.ts";
import { noteJoined } from "../../bot/store/gatherings.ts";
import { isIn } from "../../bot/store/scopes.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import type { Context } from "../command.ts";
import type { Game } from "./game.ts";
import type { Turn } from "./turn.ts";

/** Keeps the record within one value. */
const MAX_CREW = 200;

/**
 * A press counts only if the presser saw the board as it is, apart from their own presses since.
 * Otherwise two people who both press ➡️ once would move twice.
 */
export function sharedTurn({ user }: Context, game: Game): Turn {
  const { revision, shared } = game.attempt;
  const { seen = revision } = game.ref;
  const onlyOwnSince = shared?.last?.id === user.id && seen >= shared.last.since;
  const player = {
    theme: shared?.theme,
    controls: shared?.controls,
    solved: 0,
    wins: 0,
    guilds: [],
  };
  return { game, player, outdated: seen !== revision && !onlyOwnSince };
}

/** Credits the presser if the turn changed the board, which stood at `revision` before it. */
export function creditMover(
  { user }: Context,
  tx: Transaction,
  { game, player }: Turn,
  revision: number,
): void {
  const { shared } = game.attempt;
  if (!shared) return;
  shared.controls = player.controls;
  if (game.attempt.revision === revision) return;
  if (shared.last?.id !== user.id) shared.last = { ...user, since: revision };
  if (shared.crew.length < MAX_CREW && !shared.crew.some(({ id }) => id === user.id)) {
    shared.crew.push(user);
  }
  noteJoined(tx, user.id, game.ref);
}

/** Resetting or folding away a shared board is for its starter and for moderators. */
export function requireAuthority({ t, user, may }: Context, ref: GameRef): void {
  if (isIn("together", ref) && ref.owner !== user.id && !may.moderate) {
    throw new Refusal(t.together.notStarter);
  }
}
