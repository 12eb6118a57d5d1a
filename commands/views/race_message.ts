/** A race's standings: while it runs, and its final result. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { button, row } from "../../bot/discord/components.ts";
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { dotted, levelName, parLabel } from "../../bot/render/labels.ts";
import { escaped } from "../../bot/render/text.ts";
import { LIFE_DAYS, type RaceView } from "../../game/mod.ts";
import { endsLine } from "./contest_lines.ts";
import { joinRaceButton } from "./modes.ts";
import { pushesOf, standingLines } from "./standings.ts";

/** "3:07", or "26:03:07" */
function clock(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** Refresh goes only once the bot edits the message by itself, which shows that it can. */
export function raceMessage(t: Messages, race: RaceView, { isFollowed = false } = {}): Message {
  const { finished, running, isFinal, closesAt, scope } = race;
  const lines = [
    standingLines(t, finished, (t, runner) => dotted(pushesOf(t, runner), clock(runner.ms))),
    ...running.map((name) => (isFinal ? t.race.unfinished : t.race.running)(escaped(name, 32))),
  ];
  const buttons = row(
    !isFinal && joinRaceButton(t, race),
    !isFollowed && button(buttonId("standings", scope), { label: t.race.refresh }),
  );
  return {
    embeds: [{
      author: { name: t.race.title },
      title: dotted(levelName(t, race), parLabel(t, race.level)),
      description: lines.filter(Boolean).join("\n") || (isFinal ? t.race.nobody : t.race.empty),
      fields: [{
        name: isFinal ? t.race.final : t.race.open,
        value: endsLine(t, closesAt, isFinal),
      }],
      footer: { text: isFinal ? t.race.kept(LIFE_DAYS) : t.race.rules },
    }],
    components: buttons.components.length > 0 ? [buttons] : [],
  };
}
