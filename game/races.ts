/** Starting a race, and its standings. A runner's game in it follows `modes/race.ts`. */
import { HOUR_MS } from "../levels/daily.ts";
import type { Actor, Request } from "./actor.ts";
import { groupPuzzle, refuseEnded, registerGroup } from "./group_games.ts";
import { hasClosed, raceScope, requireRace } from "./modes/race.ts";
import type { World } from "./needs.ts";
import { type Asker, prepareThenCommit, readPlayer } from "./players.ts";
import type { Pending } from "./problem.ts";
import { askForRedraw, AT_ONCE } from "./race_changes.ts";
import { type Race, raceLevelSlot, raceSlot } from "./records/group_games.ts";
import { storable } from "./records/levels.ts";
import type { Standing } from "./records/standings.ts";
import { rankRunners } from "./standings.ts";
import type { Puzzle } from "./stored_game.ts";

/** From a race's start to its deadline. */
const RACE_MS = HOUR_MS;

export interface RaceView extends Puzzle, Pick<Race, "closesAt" | "locale"> {
  scope: string;
  /** Best first. `ms` is the time from the race's start, which is what settles a tie. */
  finished: (Standing & { ms: number })[];
  /** The names of those who have not won. */
  running: string[];
  isFinal: boolean;
}

/** `askedIn` is the asker's server, which stands in where a race from format 1 has none. */
export async function viewRace(world: World, scope: string, askedIn?: string): Promise<RaceView> {
  // Taken first, so that no standings from before the deadline are called final.
  const now = world.now();
  const { race, level } = await requireRace(world, scope);
  const { place, runners, startedAt, closesAt, locale, guildId = askedIn } = race;
  const { finished, running } = await rankRunners(world.db, guildId, scope, runners);
  return {
    scope,
    level,
    place,
    closesAt,
    locale,
    finished: finished.map((standing) => ({ ...standing, ms: standing.at - startedAt })),
    running: running.map(({ name }) => name),
    isFinal: hasClosed(race, now),
  };
}

/**
 * Notes the language of a race's public message and, if the bot can edit it, where it is. What was
 * noted first stays.
 */
export async function noteRaceMessage(
  world: World,
  actor: Actor,
  scope: string,
  { locale, posted }: Pick<Race, "locale" | "posted">,
): Promise<RaceView> {
  await world.db.transact(scope, async (tx) => {
    const before = await tx.read(raceSlot(scope)) ?? refuseEnded();
    const race = { guildId: actor.guildId, locale, posted, ...before };
    if (before.guildId && before.locale && (before.posted || !posted)) return;
    tx.write(raceSlot(scope), race);
    if (before.posted) return;
    askForRedraw(tx, scope, race, race.closesAt);
    // Somebody may have joined while the message was being looked up.
    if (race.revision > 0) askForRedraw(tx, scope, race, AT_ONCE);
  });
  return viewRace(world, scope);
}

export function startRace(
  world: World,
  actor: Actor,
  levelName: string | undefined,
  request: Request,
  locale?: string,
): Promise<RaceView | Pending<RaceView>> {
  const scope = raceScope(request.id);

  async function save({ level, place }: Puzzle, asker: Asker): Promise<RaceView> {
    await world.db.transactOnce(actor.id, request, async (tx) => {
      const [race] = await Promise.all([tx.read(raceSlot(scope)), readPlayer(tx, asker)]);
      if (race) return;
      const endsAt = await registerGroup(world, tx, actor, { scope, level: level.id });
      const startedAt = world.now();
      tx.write(raceSlot(scope), {
        place,
        runners: [],
        revision: 0,
        startedAt,
        closesAt: startedAt + RACE_MS,
        endsAt,
        guildId: actor.guildId,
        locale,
      });
      tx.write(raceLevelSlot(scope), storable(level));
    });
    return viewRace(world, scope);
  }

  const choose = () => groupPuzzle(world, actor, levelName, request);
  return prepareThenCommit(world, actor, request, choose, save);
}
