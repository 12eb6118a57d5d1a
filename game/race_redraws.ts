/**
 * Keeps races' messages up to date. Joins, finishes and deadlines leave notes in the store, whichever
 * front end or replica they came through, and any replica works through those notes.
 */
import type { PostOutcome } from "./daily_posts.ts";
import type { World } from "./needs.ts";
import { resultOf } from "./problem.ts";
import { AT_ONCE } from "./race_changes.ts";
import { type RaceView, viewRace } from "./races.ts";
import {
  pauseSlot,
  raceSlot,
  type Redraw,
  REDRAWS,
  redrawSchema,
  redrawSlot,
} from "./records/group_games.ts";

/** How long a channel is left alone. Discord limits edits by channel, and publishes no figure. */
const PAUSE_MS = {
  /** Longer than an edit can take, so that no replica overtakes another with older standings. */
  whileEditing: 15_000,
  afterEdit: 3_000,
  afterOutage: 30_000,
};

/** For one round. The edits are made one at a time, far below Discord's 50 requests a second. */
const MOST = { notes: 500, edits: 20 };

export type RedrawRace = (
  race: RaceView,
  posted: { channel: string; message: string },
) => Promise<PostOutcome>;

/** The store may drop a pause once it is over. */
const PAUSE_LIFE_MS = 2 * PAUSE_MS.afterOutage;

/** Takes the channel for this replica, unless it is paused or another has dealt with the note. */
function claim({ db, now }: World, { scope, channel, at }: Redraw): Promise<boolean> {
  return db.transact(scope, async (tx) => {
    const [note, pausedUntil = 0] = await Promise.all([
      tx.read(redrawSlot(scope, at)),
      tx.read(pauseSlot(channel)),
    ]);
    if (!note || now() < pausedUntil) return false;
    tx.write(pauseSlot(channel), now() + PAUSE_MS.whileEditing, PAUSE_LIFE_MS);
    return true;
  });
}

async function carryOut(world: World, note: Redraw, redraw: RedrawRace): Promise<void> {
  const { db, now } = world;
  const { scope, channel } = note;
  const before = await db.peek(raceSlot(scope));
  const view = await resultOf(viewRace(world, scope));
  const outcome = view.ok && before?.posted ? await redraw(view, before.posted) : "gone";

  await db.transact(scope, async (tx) => {
    const pause = outcome === "outage" ? PAUSE_MS.afterOutage : PAUSE_MS.afterEdit;
    tx.write(pauseSlot(channel), now() + pause, PAUSE_LIFE_MS);
    if (outcome === "outage") return;
    const race = await tx.read(raceSlot(scope));
    // Discord counts refusals against a bot, so one is the last. The message keeps what it has.
    const isLost = outcome !== "sent";
    if (isLost && race?.posted) {
      tx.write(raceSlot(scope), { ...race, posted: { ...race.posted, lost: true } });
    }
    if (isLost || race?.revision === before?.revision) tx.delete(redrawSlot(scope, AT_ONCE).key);
    if (isLost || (view.ok && view.isFinal)) {
      tx.delete(redrawSlot(scope, race?.closesAt ?? note.at).key);
    }
  });
}

export async function redrawRaces(world: World, redraw: RedrawRace): Promise<void> {
  const notes = await world.db.list(REDRAWS, redrawSchema, { limit: MOST.notes });
  const due = notes.map(({ record }) => record).filter(({ at }) => at <= world.now());
  let edits = 0;
  for (const inChannel of Map.groupBy(due, ({ channel }) => channel).values()) {
    // By chance, so that one busy race cannot keep the others in its channel waiting.
    const note = inChannel[Math.floor(Math.random() * inChannel.length)];
    if (!await claim(world, note)) continue;
    await carryOut(world, note, redraw);
    if (++edits === MOST.edits) return;
  }
}
