/** One interaction's work on a game: load it, act, record a win, commit once, then draw. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { button, row } from "../../bot/discord/components.ts";
import { Refusal } from "../../bot/discord/refusal.ts";
import type { GameRef } from "../../bot/store/attempts.ts";
import { type Player, playerSlot } from "../../bot/store/players.ts";
import { isIn } from "../../bot/store/scopes.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { isWon } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { type Game, loadGame, readPlayer, saveGame } from "./game.ts";
import { gameButtonId } from "./game_id.ts";
import { recordWin } from "./record_win.ts";
import { creditMover, sharedTurn } from "./shared_board.ts";

/** Everything needed to draw a game. */
export interface Turn {
  game: Game;
  player: Player;
  /** One line about what just happened. */
  notice?: string;
  /** Push controls show the buttons under 🧰. */
  toolsOpen?: boolean;
  /** Somebody else has moved this shared board since the presser saw it. */
  outdated?: boolean;
}

/** Changes the turn in place. It may run more than once, each time on a fresh turn. */
export type Act = (turn: Turn, tx: Transaction) => void | Promise<void>;

/** Finds or makes the game that an interaction is about. */
export interface Begin {
  (tx: Transaction): Promise<Turn>;
  /** Whose presses it waits behind, if not the player's own. */
  queue?: string;
}

export function noGame(ctx: Context, reason: string): Refusal {
  const start = button(buttonId("start"), { label: ctx.t.game.playOwn, colour: "blue" });
  return new Refusal(reason, [row(start)]);
}

export function requireOwner({ user, t }: Context, ref: GameRef): void {
  if (ref.owner === user.id || isIn("together", ref)) return;
  throw new Refusal(t.game.notYours, [row(
    button(buttonId("start"), { label: t.game.playOwn, colour: "blue" }),
    button(gameButtonId("try", ref), { label: t.win.tryLevel }),
  )]);
}

/** The game that a button names. */
export function pressedGame(ctx: Context, ref: GameRef): Begin {
  requireOwner(ctx, ref);
  const isShared = isIn("together", ref);
  const begin: Begin = async (tx) => {
    const [player, game] = await Promise.all([
      isShared ? undefined : readPlayer(tx, ctx.user.id),
      loadGame(ctx, tx, ref),
    ]);
    if (!game) throw noGame(ctx, ctx.t.game.gone);
    return player ? { game, player } : sharedTurn(ctx, game);
  };
  begin.queue = isShared ? ref.scope : undefined;
  return begin;
}

/** The game that a slash command is about: the one that the player touched last. */
export function currentGame(ctx: Context): Begin {
  return async (tx) => {
    const player = await readPlayer(tx, ctx.user.id);
    const { current } = player;
    const game = current &&
      await loadGame(ctx, tx, { scope: current.scope, level: current.level, owner: ctx.user.id });
    if (!game) throw noGame(ctx, ctx.t.game.none);
    return { game, player };
  };
}

/** Makes this the game that the player touched last. */
function savePlayer(tx: Transaction, { game: { ref, attempt }, player }: Turn): void {
  player.current = { scope: ref.scope, level: ref.level, pack: attempt.place?.pack };
  if (isIn("solo", ref)) player.solo = ref.level;
  tx.write(playerSlot(ref.owner), player);
}

export function takeTurn(ctx: Context, begin: Begin, act?: Act): Promise<Turn> {
  return ctx.db.transactOnceHopefully(
    begin.queue ?? ctx.user.id,
    ctx.ticket,
    async (tx, isRepeat) => {
      const turn = await begin(tx);
      if (await isRepeat) return turn;
      if (turn.outdated) {
        // Drawing the win again could replace a next level that the crew has already opened.
        if (isWon(turn.game.state)) throw new Refusal(ctx.t.together.outdated);
        return { ...turn, notice: ctx.t.together.outdated };
      }
      const { game, player } = turn;
      const { revision } = game.attempt;
      game.attempt.folded = undefined;
      await act?.(turn, tx);
      if (game.justWon) await recordWin(ctx, tx, game, player);
      if (game.attempt.shared) creditMover(ctx, tx, turn, revision);
      else savePlayer(tx, turn);
      saveGame(tx, game);
      return turn;
    },
  );
}

/** Reads a game again when slow work on it is done. It does not count as touching the game. */
export function lateTurn(ctx: Context, ref: GameRef, act: Act): Promise<Turn> {
  const begin = pressedGame(ctx, { ...ref, seen: undefined });
  return ctx.db.transact(begin.queue ?? ctx.user.id, async (tx) => {
    const turn = await begin(tx);
    await act(turn, tx);
    saveGame(tx, turn.game);
    return turn;
  });
}

/** Leaves a won game as it is, so that a late press only draws the win again. */
export function unlessWon(act: Act): Act {
  return (turn, tx) => isWon(turn.game.state) ? undefined : act(turn, tx);
}
