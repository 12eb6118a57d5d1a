/** A runner's game in a race. It changes nobody's stars. */
import type { Level } from "../../levels/level.ts";
import { hasEnded, noteMember, refuseEnded } from "../group_games.ts";
import type { World } from "../needs.ts";
import { refuse } from "../problem.ts";
import { saveRunners } from "../race_changes.ts";
import { ownGameKey } from "../records/attempts.ts";
import { type Race, raceLevelSlot, raceSlot } from "../records/group_games.ts";
import { rankOf, rankRunners } from "../standings.ts";
import type { Turn } from "../turn.ts";
import { CONTEST, recordContestWin } from "./contest.ts";
import type { OpenableMode } from "./mode.ts";

/** As many as one message can list. */
const MAX_RUNNERS = 30;

export function raceScope(id: string): string {
  return `r${id}`;
}

export function hasClosed({ closesAt }: Race, now: number): boolean {
  return now >= closesAt;
}

export async function requireRace(
  { db, now }: World,
  scope: string,
): Promise<{ race: Race; level: Level }> {
  const [race, level] = await Promise.all([
    db.peek(raceSlot(scope)),
    db.peek(raceLevelSlot(scope)),
  ]);
  return race && level && !hasEnded(race, now()) ? { race, level } : refuseEnded();
}

async function join({ world, tx, actor: { id, name }, game }: Turn): Promise<void> {
  const slot = raceSlot(game.ref.scope);
  const race = await tx.read(slot) ?? refuseEnded();
  game.attempt.endsAt = race.endsAt;
  game.attempt.closesAt = race.closesAt;
  if (race.runners.some((runner) => runner.id === id)) return;
  if (hasClosed(race, world.now())) refuse({ code: "race_closed" });
  if (race.runners.length >= MAX_RUNNERS) refuse({ code: "race_full", limit: MAX_RUNNERS });
  race.runners.push({ id, name, joinedAt: world.now() });
  saveRunners(tx, game.ref.scope, race);
  noteMember(tx, id, game.ref);
}

export const race: OpenableMode<{ scope: string }> = {
  ...CONTEST,
  scopes: /^r\d{1,20}$/,
  deadlineOf: ({ attempt }) => attempt.closesAt,

  async choose(world, _actor, { scope }) {
    const { race: { place }, level } = await requireRace(world, scope);
    return { scope, puzzle: { level, place }, prepare: join };
  },

  async onWin(turn, score, lurd) {
    const { world, tx, actor, game: { ref: { scope } } } = turn;
    const bests = await recordContestWin(turn, score, lurd);
    const stored = await tx.read(raceSlot(scope));
    const runner = stored?.runners.find(({ id }) => id === actor.id);
    // Without its moves: in a race, equal pushes go to whoever was first.
    const result = { score: score.pushes, hinted: Number(score.hinted), at: world.now() };
    if (!stored || !runner || hasClosed(stored, result.at)) {
      return [...bests, { kind: "race_missed" }];
    }
    if (!runner.result || rankOf(scope, result) < rankOf(scope, runner.result)) {
      runner.result = result;
      saveRunners(tx, scope, stored);
    }
    const { finished } = await rankRunners(
      tx,
      stored.guildId ?? actor.guildId,
      scope,
      stored.runners,
    );
    const rank = finished.findIndex(({ id }) => id === actor.id) + 1;
    return [...bests, { kind: "rank", rank: rank || undefined }];
  },

  group: {
    endsAt: async (reader, { scope }) => (await reader.peek(raceSlot(scope)))?.endsAt,

    keysOf: (group, memberIds) => [
      ...memberIds.map((owner) => ownGameKey({ ...group, owner })),
      raceSlot(group.scope).key,
    ],

    leave: (step, { scope }, playerId) =>
      step(async (tx) => {
        const stored = await tx.read(raceSlot(scope));
        if (!stored) return;
        const runners = stored.runners.filter(({ id }) => id !== playerId);
        saveRunners(tx, scope, { ...stored, runners });
      }),
  },
};
