/**
 * How much shorter a player's own win could be. The figures say no more than par does, so they are
 * free. A look at the shorter solution is help.
 */
import { type Solution, verify } from "../engine/rules.ts";
import { queueOf, requireAccess } from "./access.ts";
import type { Actor, Request } from "./actor.ts";
import { bestsAmong, byLength } from "./bests.ts";
import type { WinRef } from "./game_ref.ts";
import { HELP_DAYS, noteHelp } from "./help.ts";
import type { Transaction, World } from "./needs.ts";
import { type Asker, enrol, readPlayer } from "./players.ts";
import { type Pending, refuse, startedEarly } from "./problem.ts";
import type { Length } from "./records/scores.ts";
import { readSolutions, writeSolutions } from "./records/solutions.ts";
import { readWinningMoves, shorterKey } from "./records/wins.ts";
import { findWin, type FoundWin, isWinner, type SharedWin, sharedWin } from "./sharing.ts";

export interface Shortened {
  own: Length;
  /** One with fewer pushes and another with fewer moves, one that is best in both, or none. */
  shorter: Length[];
  /** For how long a look at one marks the player's wins. */
  days: number;
}

async function findOwnWin(
  world: World,
  tx: Transaction,
  asker: Asker,
  ref: WinRef,
): Promise<FoundWin> {
  const [found] = await Promise.all([findWin(world, tx, asker.actor, ref), readPlayer(tx, asker)]);
  return isWinner(asker.actor, found) ? found : refuse({ code: "not_your_win" });
}

/** What a search has found for this win. It is kept, so that a player sees what they were told of. */
async function knownShorter(tx: Transaction, { game, win }: FoundWin): Promise<Solution[]> {
  const stored = await readSolutions(tx, shorterKey(game.key, win.id));
  return stored.flatMap((moves) => verify(game.board, moves) ?? []);
}

function improvementsOn(own: Length, found: Solution[]): Solution[] {
  const { byPushes, byMoves } = bestsAmong(found) ?? {};
  const isShorter = (each: Length) =>
    byLength(each, own, "pushes") < 0 || byLength(each, own, "moves") < 0;
  return [byPushes, byMoves].flatMap((each) => each && isShorter(each) ? each : []);
}

function figuresOf(own: Length, shorter: Solution[]): Shortened {
  const lengthOf = ({ pushes, moves }: Length) => ({ pushes, moves });
  return { own: lengthOf(own), shorter: shorter.map(lengthOf), days: HELP_DAYS };
}

export async function shorten(
  world: World,
  actor: Actor,
  ref: WinRef,
  request: Request,
): Promise<Shortened | Pending<Shortened>> {
  const { db, searches } = world;
  requireAccess(actor, ref.game);
  const queue = queueOf(actor, ref.game);
  const { asker, game, win, known, lurd } = await db.transact(queue, async (tx) => {
    const found = await findOwnWin(world, tx, { actor, request }, ref);
    return {
      ...found,
      asker: await enrol(tx, { actor, request }),
      known: await knownShorter(tx, found),
      lurd: await readWinningMoves(tx, found.game.key, ref.id) || refuse({ code: "win_gone" }),
    };
  });
  if (known.length > 0) return figuresOf(win, known);

  const search = startedEarly(searches.shorten(actor.id, game.level.text, lurd));
  async function finish(): Promise<Shortened> {
    const shorter = improvementsOn(win, await search);
    return db.transact(queue, async (tx) => {
      // Another of a crew may have been told of theirs meanwhile.
      const told = await knownShorter(tx, await findOwnWin(world, tx, asker, ref));
      if (told.length > 0) return figuresOf(win, told);
      await writeSolutions(tx, shorterKey(game.key, win.id), shorter.map((each) => each.lurd));
      return figuresOf(win, shorter);
    });
  }
  return { finish };
}

/** `index` is its place among those that `shorten` told of. */
export function showShorter(
  world: World,
  actor: Actor,
  ref: WinRef,
  index: number,
  request: Request,
): Promise<SharedWin & { solution: Solution }> {
  requireAccess(actor, ref.game);
  return world.db.transactOnce(actor.id, request, async (tx) => {
    const found = await findOwnWin(world, tx, { actor, request }, ref);
    const solution = (await knownShorter(tx, found))[index] ?? refuse({ code: "not_offered" });
    noteHelp(tx, actor.id, ref.game.level, { kind: "replay", at: world.now() });
    return { ...await sharedWin(tx, found), solution };
  });
}
