/** `/sokoban race`: everyone plays one level privately, and one message shows the standings. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { type Message, update } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { escaped } from "../bot/render/text.ts";
import { LIFE_DAYS, modeOfScope, type RaceView } from "../game/mod.ts";
import { answerWith } from "./answer.ts";
import { action, subcommand } from "./command.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { postGame } from "./show_game.ts";
import { dotted, levelName, parLabel } from "../bot/render/labels.ts";
import { joinRaceButton } from "./views/modes.ts";
import { accepted } from "./views/problems.ts";
import { pushesOf, standingLines } from "./views/standings.ts";

/** "3:07" */
function clock(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function raceMessage(t: Messages, race: RaceView): Message {
  const lines = [
    standingLines(t, race.finished, (t, runner) => dotted(pushesOf(t, runner), clock(runner.ms))),
    ...race.running.map((name) => t.race.running(escaped(name, 32))),
  ];
  return {
    embeds: [{
      author: { name: t.race.title },
      title: dotted(levelName(t, race), parLabel(t, race.level)),
      description: lines.filter(Boolean).join("\n") || t.race.empty,
      footer: { text: `${t.race.rules} ${t.race.kept(LIFE_DAYS)}` },
    }],
    components: [row(
      joinRaceButton(t, race),
      button(buttonId("standings", race.scope), { label: t.race.refresh }),
    )],
  };
}

export const raceCommand = subcommand({
  name: "race",
  options: z.strictObject({ level: levelOption }),
  complete: suggestLevels,
  async run(ctx, { level }) {
    const started = await ctx.game.startRace(ctx.actor, level, ctx.ticket);
    return answerWith(ctx, "public", started, (race) => raceMessage(ctx.t, race));
  },
});

const raceArgs = z.tuple([z.string().refine((scope) => modeOfScope(scope) === "race")]);

export const raceActions = [
  action(
    "standings",
    raceArgs,
    async ({ t, game }, [scope]) => update(raceMessage(t, accepted(t, await game.viewRace(scope)))),
  ),
  action("join", raceArgs, (ctx, [scope]) => postGame(ctx, { mode: "race", scope })),
];
