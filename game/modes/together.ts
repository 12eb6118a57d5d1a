/** One board that anyone may move. It changes nobody's stars. `crew.ts` says who may do what. */
import { mayActOnShared, noteChange, withoutPlayer } from "../crew.ts";
import { deal, withPar } from "../dealing.ts";
import { mayShow } from "../gallery/posting.ts";
import {
  endOfLife,
  groupPuzzle,
  noteMember,
  registerGroup,
  requireRoomForGroup,
} from "../group_games.ts";
import { markOf } from "../help.ts";
import { postOnce } from "../post_once.ts";
import { refuse } from "../problem.ts";
import { headSlot, type Shared, sharedGameKey } from "../records/attempts.ts";
import { helpSlot, lookOf, playerSlot } from "../records/players.ts";
import { winSlot } from "../records/wins.ts";
import { levelOn, shelfOf } from "../shelves.ts";
import type { Turn } from "../turn.ts";
import { type OpenableMode, openingOf } from "./mode.ts";

/** Any level can be typed in a few goes, and no one go can bury the others' moves. */
const MAX_TYPED_MOVES = 100;

/** A board keeps its starter's look, so that it does not change with every presser. */
async function setUp(turn: Turn, from: Partial<Shared>): Promise<void> {
  const { world, tx, actor, player, game: { ref, attempt } } = turn;
  if (attempt.shared) return;
  const { starter } = from;
  attempt.shared = { ...lookOf(from), starter, crew: [], runs: [] };
  attempt.endsAt = await registerGroup(world, tx, actor, ref);
  if (!starter) return;
  const profile = starter === actor.id ? player : await tx.read(playerSlot(starter));
  if (profile && !profile.forgetting) noteMember(tx, starter, ref);
  else attempt.shared.starter = "";
}

export const together: OpenableMode<{ level?: string }> = {
  scopes: /^t\d{1,20}$/,
  visibility: "public",
  hidesSolution: false,
  isShared: true,
  isResumed: false,
  maxTypedMoves: MAX_TYPED_MOVES,
  keyOf: sharedGameKey,
  mayAct: mayActOnShared,
  onWin: () => Promise.resolve([]),

  choose: async (world, actor, { level }, request) =>
    openingOf(await groupPuzzle(world, actor, level, request), {
      scope: `t${request.id}`,
      prepare: (turn) => setUp(turn, { ...turn.player, starter: actor.id }),
    }),

  afterAct(turn, action, before) {
    const { world, game: { attempt } } = turn;
    if (attempt.revision !== before.revision) {
      attempt.endsAt = endOfLife(world.now());
      noteChange(turn, action, before);
    }
    // A reset starts a new try, even where there was no move to take back.
    if (action.kind === "reset" && attempt.shared) {
      attempt.hint = attempt.verdict = attempt.shared.hinted = undefined;
    }
    if (attempt.shared && (attempt.hint || attempt.verdict?.kind === "lost")) {
      attempt.shared.hinted = true;
    }
  },

  /** A hint in this try, or help that anybody in the crew has had on the board. */
  async helpBehind({ world, tx, game: { level, attempt: { shared } } }) {
    if (shared?.hinted) return { kind: "helped", by: "hint" };
    const helps = await Promise.all(
      (shared?.crew ?? []).map(({ id }) => tx.peek(helpSlot(id, level.id))),
    );
    return helps.map((help) => markOf(help, world.now())).find(Boolean);
  },

  /** The following level of a pack that is not retired, or a fresh one. The starter stays in charge. */
  async next(world, actor, last, request) {
    const { ref, key, attempt: { place, difficulty = "medium", shared, wins } } = last;
    if (!wins) refuse({ code: "not_offered" });
    await requireRoomForGroup(world, actor);
    // The pack may be the starter's own.
    const starter = shared?.starter ?? ref.owner;
    const forStarter = { ...actor, id: starter };
    const shelf = await shelfOf(world, forStarter, last);
    const inPack = shelf && place && !shelf.pack?.retired && await levelOn(shelf, place.number + 1);
    const puzzle = inPack && await mayShow(world, forStarter, inPack)
      ? await withPar(world, actor, inPack)
      : deal(world, actor, difficulty, `${ref.scope} ${ref.level}`);
    await world.db.transact(ref.scope, async (tx) => {
      const head = await tx.read(headSlot(key));
      if (!head || request.postsNothing) return;
      postOnce(head, actor, "next", world.now());
      tx.write(headSlot(key), head);
    });
    return openingOf(puzzle, {
      scope: ref.scope,
      owner: ref.owner,
      // Read again, so that a starter who has been forgotten meanwhile is not written back.
      prepare: async (turn) => setUp(turn, (await turn.tx.read(headSlot(key)))?.shared ?? {}),
    });
  },

  group: {
    endsAt: async (reader, group) => (await reader.peek(headSlot(sharedGameKey(group))))?.endsAt,

    keysOf: (group) => [sharedGameKey(group)],

    async leave(step, group, playerId) {
      const key = sharedGameKey(group);
      let winIds: string[] = [];
      await step(async (tx) => {
        const head = await tx.read(headSlot(key));
        if (!head?.shared) return;
        tx.write(headSlot(key), { ...head, shared: withoutPlayer(head.shared, playerId) });
        winIds = head.wins?.map(({ id }) => id) ?? [];
      });
      for (const slot of winIds.map((id) => winSlot(key, id))) {
        await step(async (tx) => {
          const win = await tx.read(slot);
          if (win) tx.write(slot, { ...win, crew: win.crew?.filter(({ id }) => id !== playerId) });
        });
      }
    },
  },
};
