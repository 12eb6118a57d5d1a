/** `/sokoban race`: everyone plays one level privately, and one message shows the standings. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, update } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { escaped } from "../bot/render/text.ts";
import { noteJoined, type Race, raceLevelSlot, raceSlot } from "../bot/store/gatherings.ts";
import { storable } from "../bot/store/levels.ts";
import { scopeOf } from "../bot/store/scopes.ts";
import { meritOf } from "../bot/store/standings.ts";
import type { Level } from "../levels/level.ts";
import { action, type Context } from "./command.ts";
import { boardMessage } from "./game/board_message.ts";
import { dotted, levelName, parLabel } from "./game/labels.ts";
import { openPrivately } from "./game/open_game.ts";
import { takeTurn } from "./game/turn.ts";
import { groupCommand } from "./group_level.ts";
import { standingLines } from "./leaderboard.ts";

/** As many as one embed can list. */
const MAX_RUNNERS = 30;

/** "3:07" */
function clock(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function standingsMessage(
  t: Messages,
  scope: string,
  { place, runners }: Race,
  level: Level,
): Message {
  const finished = runners.flatMap(({ name, joinedAt, result }) =>
    result ? [{ name, joinedAt, ...result }] : []
  )
    .sort((a, b) => meritOf(scope, a).localeCompare(meritOf(scope, b)) || a.at - b.at);
  const lines = [
    ...standingLines(t, scope, finished, 1).map((line, index) =>
      dotted(line, clock(finished[index].at - finished[index].joinedAt))
    ),
    ...runners.filter(({ result }) => !result).map(({ name }) => t.race.running(escaped(name, 32))),
  ];
  return {
    embeds: [{
      author: { name: t.race.title },
      title: dotted(levelName(t, { level, place }), parLabel(t, level)),
      description: lines.join("\n") || t.race.empty,
      footer: { text: t.race.rules },
    }],
    components: [row(
      button(buttonId("join", scope), { emoji: "🏁", label: t.race.join, colour: "green" }),
      button(buttonId("standings", scope), { label: t.race.refresh }),
    )],
  };
}

async function loadRace({ db, t }: Context, scope: string): Promise<[Race, Level]> {
  const [race, level] = await Promise.all([
    db.peek(raceSlot(scope)),
    db.peek(raceLevelSlot(scope)),
  ]);
  if (!race || !level) throw new Refusal(t.game.gone);
  return [race, level];
}

export const raceCommand = groupCommand("race", async (ctx, { level, place }) => {
  const scope = scopeOf("race", ctx.id);
  await ctx.db.transact(scope, async (tx) => {
    if (await tx.read(raceSlot(scope))) return;
    tx.write(raceSlot(scope), { place, runners: [] });
    tx.write(raceLevelSlot(scope), storable(level));
  });
  return standingsMessage(ctx.t, scope, ...await loadRace(ctx, scope));
});

const raceArgs = z.tuple([z.string().regex(/^r\d{1,20}$/)]);

export const raceActions = [
  action(
    "standings",
    raceArgs,
    async (ctx, [scope]) => update(standingsMessage(ctx.t, scope, ...await loadRace(ctx, scope))),
  ),

  action("join", raceArgs, async (ctx, [scope]) => {
    const { t, user } = ctx;
    const [{ place }, level] = await loadRace(ctx, scope);
    const turn = await takeTurn(
      ctx,
      openPrivately(ctx, scope, { level, place }),
      async ({ game }, tx) => {
        const { runners = [] } = await tx.read(raceSlot(scope)) ?? {};
        if (runners.some(({ id }) => id === user.id)) return;
        if (runners.length >= MAX_RUNNERS) throw new Refusal(t.race.full(MAX_RUNNERS));
        tx.write(raceSlot(scope), {
          place,
          runners: [...runners, { ...user, joinedAt: ctx.now() }],
        });
        noteJoined(tx, user.id, game.ref);
      },
    );
    return post(await boardMessage(ctx, turn));
  }),
];
