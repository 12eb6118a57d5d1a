/** Showing a win to others: its result, or the moves that made it. */
import { requireAccess, requireGame } from "./access.ts";
import type { Actor, Request } from "./actor.ts";
import { mayName, mayShow } from "./gallery/posting.ts";
import type { WinRef } from "./game_ref.ts";
import { HELP_DAYS, noteHelp } from "./help.ts";
import { modeOf } from "./modes/mod.ts";
import type { Transaction, World } from "./needs.ts";
import { enrol } from "./players.ts";
import { postOnce } from "./post_once.ts";
import { refuse } from "./problem.ts";
import { bestSlot, lastWinSlot, playerSlot } from "./records/players.ts";
import { readWin, readWinningMoves, type Win } from "./records/wins.ts";
import { type Game, saveGame } from "./stored_game.ts";
import { requirePublic } from "./venue.ts";
import { type GameOutline, outlineOf } from "./view.ts";

/** The win on a message, or the one that the actor made last, in any mode. */
export type WinTarget = WinRef | "last";

export interface SharedWin {
  game: GameOutline;
  win: Win;
  /** The winner's choice, or a shared board's own, whoever it is that asks. */
  character?: string;
  /** Others may still be playing it, so the board must not be shown. */
  hidesSolution: boolean;
}

export interface Replay extends SharedWin {
  lurd: string;
  /** Only a winner's own request shows their moves to everybody. */
  isPublic: boolean;
}

export interface FoundWin {
  ref: WinRef;
  game: Game;
  win: Win;
  /** Its entry among the game's wins. */
  kept: { posted?: boolean };
}

async function lastWinOf(tx: Transaction, actor: Actor): Promise<WinRef> {
  const { scope, level, id } = await tx.peek(lastWinSlot(actor.id)) ?? refuse({ code: "no_win" });
  return { game: { scope, owner: actor.id, level }, id };
}

export async function findWin(
  world: World,
  tx: Transaction,
  actor: Actor,
  target: WinTarget,
): Promise<FoundWin> {
  const ref = target === "last" ? await lastWinOf(tx, actor) : target;
  const game = await requireGame(world, tx, ref.game);
  const kept = game.attempt.wins?.find(({ id }) => id === ref.id);
  const win = kept && await readWin(tx, game.key, ref.id);
  return kept && win ? { ref, game, win, kept } : refuse({ code: "win_gone" });
}

export function isWinner({ id }: Actor, { game, win }: FoundWin): boolean {
  return win.crew?.some((member) => member.id === id) ?? game.ref.owner === id;
}

export async function sharedWin(tx: Transaction, { game, win }: FoundWin): Promise<SharedWin> {
  const look = game.attempt.shared ?? await tx.peek(playerSlot(game.ref.owner));
  return {
    game: outlineOf(game),
    win,
    character: look?.character,
    hidesSolution: modeOf(game.ref).hidesSolution,
  };
}

/** A win for its winner to keep, which is posted nowhere. */
export function viewWin(world: World, actor: Actor, target: WinRef): Promise<SharedWin> {
  requireAccess(actor, target.game);
  return world.db.transact(
    actor.id,
    async (tx) => sharedWin(tx, await findWin(world, tx, actor, target)),
  );
}

export async function share(
  world: World,
  actor: Actor,
  target: WinTarget,
  request: Request,
): Promise<SharedWin> {
  if (target !== "last") requireAccess(actor, target.game);
  await requirePublic(world.db, actor);
  return world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    await enrol(tx, { actor, request });
    const found = await findWin(world, tx, actor, target);
    if (await isRepeat) refuse({ code: "already_posted" });
    const isFit = modeOf(found.game.ref).hidesSolution ? mayName : mayShow;
    if (!await isFit(world, actor, outlineOf(found.game))) refuse({ code: "not_showable" });
    // A command that is typed twice is no double tap.
    if (target !== "last") postOnce(found.game.attempt, actor, `win ${target.id}`, world.now());
    found.kept.posted = true;
    saveGame(tx, found.game);
    return sharedWin(tx, found);
  });
}

/** Anybody may watch a win that was posted, and that is help unless it is their own. */
export function replay(
  world: World,
  actor: Actor,
  target: WinTarget,
  { warned }: { warned: boolean },
  request: Request,
): Promise<Replay> {
  return world.db.transactOnce(actor.id, request, async (tx, isRepeat) => {
    await enrol(tx, { actor, request });
    const found = await findWin(world, tx, actor, target);
    const { ref, game, win, kept } = found;
    const shown = await sharedWin(tx, found);
    const lurd = await readWinningMoves(tx, game.key, win.id) || refuse({ code: "win_gone" });
    if (await isRepeat) refuse({ code: "already_posted" });

    const isOwn = isWinner(actor, found);
    if (!isOwn) {
      if (shown.hidesSolution || !kept.posted) refuse({ code: "not_offered" });
      if (!warned && !await tx.peek(bestSlot(actor.id, game.level.id))) {
        refuse({ code: "counts_as_help", win: ref, days: HELP_DAYS });
      }
    }
    // A crew's win may hold the hints that another of them took.
    if (!isOwn || (win.crew && win.hinted)) {
      noteHelp(tx, actor.id, game.level.id, { kind: "replay", at: world.now() });
    }
    const isPublic = isOwn && !shown.hidesSolution && await mayShow(world, actor, shown.game);
    if (isPublic && target !== "last") {
      postOnce(game.attempt, actor, `replay ${win.id}`, world.now());
      saveGame(tx, game);
    }
    return { ...shown, lurd, isPublic };
  });
}
