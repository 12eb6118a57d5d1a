/** `/sokoban together`: one board that anyone in the channel may move. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, update } from "../bot/discord/reply.ts";
import { headSlot } from "../bot/store/attempts.ts";
import { loadProgress, playerSlot } from "../bot/store/players.ts";
import { scopeOf } from "../bot/store/scopes.ts";
import { action, type Context } from "./command.ts";
import { deferred } from "./deferred.ts";
import { boardMessage } from "./game/board_message.ts";
import { openGame, type Puzzle } from "./game/game.ts";
import { gameRefSchema } from "./game/game_id.ts";
import { sharedTurn } from "./game/shared_board.ts";
import { takeTurn } from "./game/turn.ts";
import { generateLevel } from "./generate_level.ts";
import { groupCommand } from "./group_level.ts";
import { findShelf } from "./shelves.ts";
import { requirePublic } from "./venue.ts";

/** The board keeps the look of whoever opens it, so that it does not change with every presser. */
async function open(
  ctx: Context,
  scope: string,
  starter: string,
  puzzle: Puzzle,
): Promise<Message> {
  const { theme, controls } = await ctx.db.peek(playerSlot(ctx.user.id)) ?? {};
  const turn = await takeTurn(ctx, async (tx) => {
    const game = await openGame(ctx, tx, scope, starter, puzzle);
    game.attempt.shared ??= { theme, controls, crew: [] };
    return sharedTurn(ctx, game);
  });
  return boardMessage(ctx, turn);
}

export const togetherCommand = groupCommand(
  "together",
  (ctx, puzzle) => open(ctx, scopeOf("together", ctx.id), ctx.user.id, puzzle),
);

export const togetherActions = [
  // Next under a shared win: the following level of its pack, or else a fresh one.
  action("onward", z.tuple([gameRefSchema]), async (ctx, [ref]) => {
    await requirePublic(ctx);
    const head = await ctx.db.peek(headSlot(ref));
    if (!head?.shared) throw new Refusal(ctx.t.game.gone);
    const { place, difficulty = "medium" } = head;
    // The pack may be the starter's own.
    const shelf = await findShelf({ ...ctx, user: { ...ctx.user, id: ref.owner } }, place?.pack);
    const [next] = shelf && place
      ? await shelf.statuses(await loadProgress(ctx.db, ctx.user.id), place.number + 1, 1)
      : [];
    if (next) return update(await open(ctx, ref.scope, ref.owner, next));
    // The seed comes from the level just won, so two people pressing Next get the same board.
    const generating = generateLevel(
      ctx,
      ctx.user.id,
      difficulty,
      parseInt(ref.level.slice(0, 8), 16),
    );
    return deferred(
      ctx,
      "edit",
      async (show) =>
        show(await open(ctx, ref.scope, ref.owner, { level: await generating, difficulty })),
    );
  }),
];
