/** Starting a race, and its standings. A runner's game in it follows `modes/race.ts`. */
import type { Actor, Request } from "./actor.ts";
import { groupPuzzle, registerGroup } from "./group_games.ts";
import { raceScope, requireRace } from "./modes/race.ts";
import type { World } from "./needs.ts";
import { type Asker, prepareThenCommit, readPlayer } from "./players.ts";
import type { Pending } from "./problem.ts";
import { raceLevelSlot, raceSlot } from "./records/group_games.ts";
import { storable } from "./records/levels.ts";
import type { Standing } from "./records/standings.ts";
import { rankOf } from "./standings.ts";
import type { Puzzle } from "./stored_game.ts";

export interface RaceView extends Puzzle {
  scope: string;
  /** Best first. `ms` is the time from joining. */
  finished: (Standing & { ms: number })[];
  /** The names of those who have not won yet. */
  running: string[];
  endsAt?: number;
}

export async function viewRace(world: World, scope: string): Promise<RaceView> {
  const { race: { place, runners, endsAt }, level } = await requireRace(world, scope);
  const finished = runners
    .flatMap(({ name, joinedAt, result }) =>
      result ? [{ name, ...result, ms: result.at - joinedAt }] : []
    )
    .sort((a, b) => rankOf(scope, a).localeCompare(rankOf(scope, b)) || a.at - b.at);
  const running = runners.filter(({ result }) => !result).map(({ name }) => name);
  return { scope, level, place, finished, running, endsAt };
}

export function startRace(
  world: World,
  actor: Actor,
  levelName: string | undefined,
  request: Request,
): Promise<RaceView | Pending<RaceView>> {
  const scope = raceScope(request.id);

  async function save({ level, place }: Puzzle, asker: Asker): Promise<RaceView> {
    await world.db.transactOnce(actor.id, request, async (tx) => {
      const [race] = await Promise.all([tx.read(raceSlot(scope)), readPlayer(tx, asker)]);
      if (race) return;
      const endsAt = await registerGroup(world, tx, actor, { scope, level: level.id });
      tx.write(raceSlot(scope), { place, runners: [], endsAt });
      tx.write(raceLevelSlot(scope), storable(level));
    });
    return viewRace(world, scope);
  }

  const choose = () => groupPuzzle(world, actor, levelName, request);
  return prepareThenCommit(world, actor, request, choose, save);
}
