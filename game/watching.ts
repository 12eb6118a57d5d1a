/** Games and races as they change, for a front end that shows them live. */
import { requireAccess, requireGame } from "./access.ts";
import type { Actor } from "./actor.ts";
import { Feeds } from "./feeds.ts";
import type { GameRef } from "./game_ref.ts";
import { modeOf } from "./modes/mod.ts";
import type { World } from "./needs.ts";
import { type Result, resultOf } from "./problem.ts";
import { headSlot, ownGameKey } from "./records/attempts.ts";
import { raceSlot } from "./records/group_games.ts";
import { newPlayer, playerSlot } from "./records/players.ts";
import { listedRunners } from "./standings.ts";
import { peekGame } from "./stored_game.ts";
import { type Played, playedOf } from "./view.ts";

/** How far somebody is in a race. It says nothing of how they got there. */
export interface RunnerProgress {
  id: string;
  name: string;
  placed: number;
  pushes: number;
  /** As the race's standings have it, so never a win from after the deadline. */
  result?: { pushes: number; hinted: boolean };
}

/** The same for everybody who may look: the look is the owner's, or a shared board's own. */
function viewForAll(world: World, ref: GameRef): Promise<Played> {
  const mode = modeOf(ref);
  return world.db.transact(mode.keyOf(ref).join(), async (tx) => {
    const [game, owner] = await Promise.all([
      requireGame(world, tx, ref),
      tx.peek(playerSlot(ref.owner)),
    ]);
    return playedOf({ tx, mode, game, player: owner ?? newPlayer(""), events: [] });
  });
}

async function runnersOf(world: World, { scope, level }: GameRef): Promise<RunnerProgress[]> {
  const race = await world.db.peek(raceSlot(scope));
  const listed = await listedRunners(world.db, race?.guildId, race?.runners ?? []);
  return Promise.all(listed.map(async ({ id, name, result: won }) => {
    const ref = { scope, level, owner: id };
    const game = await peekGame(world, ref, ownGameKey(ref));
    const { placed = 0, pushes = 0 } = game?.state ?? {};
    const result = won && { pushes: won.score, hinted: won.hinted > 0 };
    return { id, name, placed, pushes, result };
  }));
}

export class Watching {
  readonly #games = new Feeds<Result<Played>>();
  readonly #races = new Feeds<RunnerProgress[]>();

  constructor(readonly world: World) {}

  /** Call after a commit that may have changed the game. */
  announce(ref: GameRef): void {
    this.#games.announce(modeOf(ref).keyOf(ref).join());
    this.#races.announce(ref.scope);
  }

  /** The game now and after each change, until `signal` aborts or it ends in a problem. */
  async *game(actor: Actor, ref: GameRef, signal: AbortSignal): AsyncGenerator<Result<Played>> {
    const { world } = this;
    const access = await resultOf(Promise.try(() => (requireAccess(actor, ref), {})));
    if (!access.ok) return yield access;
    const key = modeOf(ref).keyOf(ref);
    const source = {
      isUrgent: modeOf(ref).isShared,
      async stamp(): Promise<string> {
        const head = await world.db.peek(headSlot(key));
        return JSON.stringify([head?.revision, head?.hint, head?.verdict]);
      },
      load: () => resultOf(viewForAll(world, ref)),
    };
    for await (const news of this.#games.follow(key.join(), source, signal)) {
      yield news;
      if (!news.ok) return;
    }
  }

  /** Everybody's progress in the race that `ref` is a run of. Nothing unless the actor is in it. */
  async *race(actor: Actor, ref: GameRef, signal: AbortSignal): AsyncGenerator<RunnerProgress[]> {
    const { world } = this;
    if (!await world.db.peek(headSlot(ownGameKey({ ...ref, owner: actor.id })))) return;
    const source = {
      isUrgent: true,
      async stamp(): Promise<string> {
        const { runners = [], revision } = await world.db.peek(raceSlot(ref.scope)) ?? {};
        const heads = await Promise.all(
          runners.map(({ id }) => world.db.peek(headSlot(ownGameKey({ ...ref, owner: id })))),
        );
        return [revision, ...heads.map((head) => head?.revision)].join();
      },
      load: () => runnersOf(world, ref),
    };
    yield* this.#races.follow(ref.scope, source, signal);
  }
}
