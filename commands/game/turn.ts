/** One interaction's work on a game: load it, act, record a win, commit once, then draw. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { button, row } from "../../bot/discord/components.ts";
import { Refusal } from "../../bot/discord/refusal.ts";
import { type GameRef, SOLO } from "../../bot/store/attempts.ts";
import { type Player, playerSlot } from "../../bot/store/players.ts";
import type { Transaction } from "../../bot/store/transaction.ts";
import { isWon } from "../../engine/rules.ts";
import type { Context } from "../command.ts";
import { type Game, loadGame, readPlayer, saveGame } from "./game.ts";
import { gameButtonId } from "./game_id.ts";
import { recordWin } from "./record_win.ts";

/** Everything needed to draw a game. */
export interface Turn {
  game: Game;
  player: Player;
  /** One line about what just happened. */
  notice?: string;
  /** The number of moves that a hint offers to rewind to. */
  back?: number;
  /** Push controls show the buttons under 🧰. */
  toolsOpen?: boolean;
}

/** Changes the turn in place. It may run more than once, each time on a fresh turn. */
export type Act = (turn: Turn, tx: Transaction) => void | Promise<void>;

/** Finds or makes the game that an interaction is about. */
export type Begin = (tx: Transaction) => Promise<Turn>;

export function noGame(ctx: Context, reason: string): Refusal {
  const start = button(buttonId("start"), { label: ctx.t.game.playOwn, colour: "blue" });
  return new Refusal(reason, [row(start)]);
}

export function requireOwner({ user, t }: Context, ref: GameRef): void {
  if (ref.owner === user.id) return;
  throw new Refusal(t.game.notYours, [row(
    button(buttonId("start"), { label: t.game.playOwn, colour: "blue" }),
    button(gameButtonId("try", ref), { label: t.win.tryLevel }),
  )]);
}

/** The game that a button names. */
export function pressedGame(ctx: Context, ref: GameRef): Begin {
  requireOwner(ctx, ref);
  return async (tx) => {
    const [player, game] = await Promise.all([readPlayer(tx, ctx.user.id), loadGame(ctx, tx, ref)]);
    if (!game) throw noGame(ctx, ctx.t.game.gone);
    return { game, player };
  };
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

export function takeTurn(ctx: Context, begin: Begin, act?: Act): Promise<Turn> {
  return ctx.db.transactOnce(ctx.user.id, ctx.id, async (tx, isRepeat) => {
    const turn = await begin(tx);
    if (await isRepeat) return turn;
    turn.game.attempt.folded = undefined;
    await act?.(turn, tx);
    const { game, player } = turn;
    if (isWon(game.state) && !game.attempt.win) await recordWin(ctx, tx, game, player);
    const { scope, level } = game.ref;
    player.current = { scope, level, pack: game.attempt.place?.pack };
    if (scope === SOLO) player.solo = level;
    saveGame(tx, game);
    tx.write(playerSlot(ctx.user.id), player);
    return turn;
  });
}

/** Reads a game again when slow work on it is done. It does not count as touching the game. */
export function lateTurn(ctx: Context, ref: GameRef, act: Act): Promise<Turn> {
  return ctx.db.transact(ctx.user.id, async (tx) => {
    const turn = await pressedGame(ctx, ref)(tx);
    await act(turn, tx);
    saveGame(tx, turn.game);
    return turn;
  });
}

/** Leaves a won game as it is, so that a late press only draws the win again. */
export function unlessWon(act: Act): Act {
  return (turn, tx) => isWon(turn.game.state) ? undefined : act(turn, tx);
}
