/**
 * What the solver says of a board that a player is drawing. It shows no moves. Even so, hearing
 * whether a position from the middle of a level can be won, and in how many pushes, is as good as a
 * hint, and so it is help on that level, however the copy was turned or mirrored.
 */
import type { Board } from "../engine/board.ts";
import { dayAt } from "../levels/daily.ts";
import { roomOf, shapeOf } from "../levels/generator/symmetry.ts";
import { boardOf, type Level, type Par } from "../levels/level.ts";
import type { Actor, Request } from "./actor.ts";
import { HELP_DAYS, noteHelp } from "./help.ts";
import { modeOf } from "./modes/mod.ts";
import type { World } from "./needs.ts";
import { enrol, peekPlayer, readPlayer } from "./players.ts";
import { groupRefSchema, joinedPrefix } from "./records/group_games.ts";
import { dailySlot } from "./records/levels.ts";
import { listAll } from "./records/listing.ts";
import { peekPuzzle } from "./stored_game.ts";

export interface SolverVerdict {
  /** "unknown" if time ran out. */
  verdict: "solvable" | "unsolvable" | "unknown";
  par?: Par;
  /** Present if it counted as help: for how many days. */
  helpDays?: number;
}

/** The shipped levels, today's daily, and those of the player's current, shared and race games. */
async function levelsInPlay(world: World, actor: Actor): Promise<Level[]> {
  const { db, library, now } = world;
  const [player, daily, joined] = await Promise.all([
    peekPlayer(db, actor.id),
    db.peek(dailySlot(dayAt(now()))),
    listAll(db, joinedPrefix(actor.id), groupRefSchema),
  ]);
  const games = [...joined.values(), ...player?.current ? [player.current] : []];
  const puzzles = await Promise.all(games.map(({ scope, level }) => {
    const ref = { scope, level, owner: actor.id };
    return peekPuzzle(world, level, modeOf(ref).keyOf(ref));
  }));
  return [
    ...daily ? [daily] : [],
    ...[...library.listings.values(), ...puzzles].flatMap((puzzle) => puzzle?.level ?? []),
  ];
}

/** The start itself tells nothing, as its par is on show anyway. */
function isMidGameOf(board: Board): (level: Level) => boolean {
  const [room, shape] = [roomOf(board), shapeOf(board)];
  return (level) => {
    const other = boardOf(level);
    return other.start.boxes.length === board.start.boxes.length && roomOf(other) === room &&
      shapeOf(other) !== shape;
  };
}

export async function askSolver(
  world: World,
  actor: Actor,
  level: Level,
  request: Request,
): Promise<SolverVerdict> {
  const { db, searches, now } = world;
  const helped = (await levelsInPlay(world, actor)).filter(isMidGameOf(boardOf(level)));
  const asker = helped.length > 0 &&
    await db.transact(actor.id, (tx) => enrol(tx, { actor, request }));
  const solved = await searches.findPar(actor.id, level);
  if (solved && !solved.par) return { verdict: "unknown" };
  if (asker) {
    await db.transact(actor.id, async (tx) => {
      await readPlayer(tx, asker);
      for (const { id } of helped) noteHelp(tx, actor.id, id, { kind: "hint", at: now() });
    });
  }
  const helpDays = asker ? HELP_DAYS : undefined;
  return { verdict: solved ? "solvable" : "unsolvable", par: solved?.par, helpDays };
}
