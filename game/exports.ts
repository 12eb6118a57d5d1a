/** Everything that a player has solved, a level at a time, for a file that they can take elsewhere. */
import { z } from "zod";
import { currentMoves } from "../engine/history.ts";
import type { Level } from "../levels/level.ts";
import { requireCurrentGame } from "./access.ts";
import type { Actor } from "./actor.ts";
import { dayOf } from "./daily_scopes.ts";
import { SOLO } from "./modes/solo.ts";
import type { Key, World } from "./needs.ts";
import { peekPlayer } from "./players.ts";
import { type Pending, refuse, resultOf } from "./problem.ts";
import { loadProgress } from "./progress.ts";
import { ownGameKey } from "./records/attempts.ts";
import { importedPrefix, importedSchema, readImportedPlay } from "./records/imports.ts";
import { listAll, pagesOf, sortable } from "./records/listing.ts";
import { playerPrefix } from "./records/players.ts";
import { FIGURES } from "./records/scores.ts";
import { contestSolutionsKey, readSolution, soloSolutionsKey } from "./records/solutions.ts";
import { type Game, peekPuzzle } from "./stored_game.ts";

/** A player with fewer records than this is answered at once. */
const FEW_RECORDS = 300;

const LEVELS_AT_ONCE = 20;

export interface PlayedLevel {
  level: Level;
  /** Present if it was won as this day's level. */
  day?: number;
  /** The player's records, their imported solutions and a saved game, where they have them. */
  recordings: string[];
  /** Where an export would go on from, after this level. */
  cursor: string;
}

export interface Export {
  /** The first of the levels is that of the game which the player touched last. */
  startsWithCurrent: boolean;
  levels: AsyncIterable<PlayedLevel>;
}

/** Where one level's solutions are. */
interface Sources {
  id: string;
  /** The games that have won it, with the keys of their solutions. */
  games: { key: Key; solutions: Key }[];
  day?: number;
  isImported?: boolean;
  /** Text that sorts oldest first. Nothing that happens to a level makes it sort earlier. */
  order: string;
}

/** The keys of the games in which the player has won a race or a daily level, if only as practice. */
async function* contestWins({ db }: World, playerId: string): AsyncGenerator<Key> {
  for await (const page of pagesOf(db, [...playerPrefix(playerId), "game"], z.unknown())) {
    for (const { key } of page) {
      const [, , , scope, level] = key;
      // The contests' scopes sort before this one, which has most of the records.
      if (scope === SOLO) return;
      const gameKey = ownGameKey({ scope, owner: playerId, level });
      if (key.join() === contestSolutionsKey(gameKey).join()) yield gameKey;
    }
  }
}

/** The campaign in its order, the races, the dailies by date, then the rest as they were won or imported. */
async function sourcesOf(world: World, playerId: string): Promise<Map<string, Sources>> {
  const all = new Map<string, Sources>();
  function note(id: string, order: string): Sources {
    const sources = all.getOrInsert(id, { id, games: [], order });
    if (order > sources.order) sources.order = order;
    return sources;
  }
  for (const [id, { at }] of (await loadProgress(world.db, playerId)).bests) {
    const key = ownGameKey({ scope: SOLO, owner: playerId, level: id });
    note(id, `2${sortable(at, 13)}`).games.push({ key, solutions: soloSolutionsKey(playerId, id) });
  }
  for await (const key of contestWins(world, playerId)) {
    const [scope, id] = key.slice(-2);
    const sources = note(id, `1${dayOf(scope) ?? 0}`);
    sources.games.push({ key, solutions: contestSolutionsKey(key) });
    sources.day = dayOf(scope) ?? sources.day;
  }
  const imported = await listAll(world.db, importedPrefix(playerId), importedSchema);
  for (const [id, { at, number }] of imported) {
    note(id, `2${sortable(at, 13)}${sortable(number, 4)}`).isImported = true;
  }
  for (const [index, id] of [...world.library.listings.keys()].entries()) {
    const sources = all.get(id);
    if (sources) sources.order = `0${sortable(index, 4)}`;
  }
  return all;
}

function cursorOf({ order, id }: Sources): string {
  return `${order}-${id}`;
}

/** Nothing if the level itself is no longer known. */
async function read(
  world: World,
  playerId: string,
  sources: Sources,
  current?: Game,
): Promise<PlayedLevel | undefined> {
  const { db } = world;
  const { id, games, day, isImported } = sources;
  const [puzzle, imported, played] = await Promise.all([
    games[0] && peekPuzzle(world, id, games[0].key),
    isImported ? readImportedPlay(db, playerId, id) : undefined,
    Promise.all(
      games.flatMap(({ solutions }) => FIGURES.map((by) => readSolution(db, solutions, by))),
    ),
  ]);
  const level = current?.level ?? puzzle?.level ?? imported?.level;
  const inPlay = current && currentMoves(current.attempt);
  const all = [...played, ...imported?.solutions ?? [], inPlay || imported?.savedGame];
  const recordings = [...new Set(all.flatMap((moves) => moves ? moves.toLowerCase() : []))];
  return level && { level, day, recordings, cursor: current ? "" : cursorOf(sources) };
}

async function currentGame(world: World, playerId: string): Promise<Game | undefined> {
  const player = await peekPlayer(world.db, playerId);
  const found = player && await resultOf(
    world.db.transact(playerId, (tx) => requireCurrentGame(world, tx, playerId, player)),
  );
  return found?.ok ? found : undefined;
}

async function gather(world: World, playerId: string, after?: string): Promise<Export> {
  const current = after === undefined ? await currentGame(world, playerId) : undefined;
  const all = await sourcesOf(world, playerId);
  const rest = [...all.values()]
    .filter((sources) => sources.id !== current?.level.id && cursorOf(sources) > (after ?? ""))
    .sort((a, b) => cursorOf(a) < cursorOf(b) ? -1 : 1);
  if (!current && rest.length === 0) refuse({ code: "no_game" });

  async function* levels(): AsyncGenerator<PlayedLevel> {
    if (current) {
      const { id } = current.level;
      const first = await read(
        world,
        playerId,
        all.get(id) ?? { id, games: [], order: "" },
        current,
      );
      if (first) yield first;
    }
    for (let from = 0; from < rest.length; from += LEVELS_AT_ONCE) {
      const some = rest.slice(from, from + LEVELS_AT_ONCE);
      const found = await Promise.all(some.map((sources) => read(world, playerId, sources)));
      yield* found.flatMap((level) => level ?? []);
    }
  }
  return { startsWithCurrent: current !== undefined, levels: levels() };
}

/** The current level and then all others or, with `after`, those that come after that cursor. */
export async function exportSolutions(
  world: World,
  { id }: Actor,
  after?: string,
): Promise<Export | Pending<Export>> {
  await peekPlayer(world.db, id);
  const records = await world.db.list(playerPrefix(id), z.unknown(), { limit: FEW_RECORDS });
  const finish = () => gather(world, id, after);
  return records.length < FEW_RECORDS ? finish() : { finish };
}
