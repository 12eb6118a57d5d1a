/** The message of a won game: one screenshot of it tells the whole story. */
import type { APIEmbed } from "discord-api-types/v10";
import { buttonId } from "../../bot/discord/button_id.ts";
import { type Button, button, row } from "../../bot/discord/components.ts";
import type { Message, Row } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import { clip, escaped } from "../../bot/render/text.ts";
import type { Theme } from "../../bot/render/themes.ts";
import type { Win } from "../../bot/store/attempts.ts";
import { isIn } from "../../bot/store/scopes.ts";
import { starsFor } from "../../levels/level.ts";
import type { Context } from "../command.ts";
import type { Game } from "./game.ts";
import { gameButtonId } from "./game_id.ts";
import { creditOf, dotted, gameName, parLabel, windowLabel } from "./labels.ts";
import type { Turn } from "./turn.ts";

const GOLD = 0xf1c40f;

/** Who won, as plain text. */
export function winnerOf({ t, user }: Context, { attempt: { shared } }: Game): string {
  return shared ? t.together.crew(shared.crew.length) : clip(user.name, 80);
}

/** The story of a win, without its board. `more` adds lines that only the winner cares about. */
export function winEmbed(
  ctx: Context,
  game: Game,
  win: Win,
  more: (string | false | undefined)[] = [],
): APIEmbed {
  const { t } = ctx;
  const { level, attempt: { shared } } = game;
  const lines = [
    dotted(t.win.result(win.pushes, win.moves), parLabel(t, level), win.hinted && t.win.hinted),
    win.beatParBy !== undefined && t.win.beatPar(win.beatParBy),
    dotted(
      win.streak !== undefined && t.daily.streak(win.streak),
      win.serverStreak !== undefined && t.daily.serverStreak(win.serverStreak),
    ),
    ...more,
  ];
  // A footer reads no markdown and holds the most names.
  const footer = dotted(
    creditOf(t, level),
    shared && clip(shared.crew.map(({ name }) => name).join(", "), 1700),
  );
  return {
    color: GOLD,
    author: { name: t.win.solvedBy(winnerOf(ctx, game)) },
    title: gameName(t, game),
    fields: [{
      name: "⭐".repeat(starsFor(win.pushes, level.par)),
      value: lines.filter(Boolean).join("\n"),
    }],
    footer: footer ? { text: footer } : undefined,
  };
}

function recordLine(t: Messages, { record, best }: Win): string {
  return record === "first"
    ? t.win.firstBest
    : `${t.win.records[record]}: ${t.win.result(best.pushes, best.moves)}`;
}

function nextButton(t: Messages, { ref, attempt: { difficulty } }: Game): Button | undefined {
  if (isIn("daily", ref) || isIn("race", ref)) return undefined;
  const solo = difficulty ? gameButtonId("another", ref, difficulty) : gameButtonId("next", ref);
  const id = isIn("together", ref) ? gameButtonId("onward", ref) : solo;
  return button(id, { emoji: "⏭️", label: t.win.next, colour: "green" });
}

function winButtons(t: Messages, game: Game): Row[] {
  const { ref } = game;
  const next = nextButton(t, game);
  const share = button(gameButtonId("share", ref), {
    emoji: "📤",
    label: t.share.share,
    colour: next ? "grey" : "green",
  });
  const retry = button(gameButtonId("retry", ref), { emoji: "🔄", label: t.win.retry });
  const last = isIn("race", ref)
    ? button(buttonId("standings", ref.scope), { label: t.race.standings })
    : next && button(gameButtonId("try", ref), { label: t.win.tryLevel });
  return [row(next, retry, share, last)];
}

export function winMessage(ctx: Context, { game, notice }: Turn, win: Win, theme: Theme): Message {
  const { t } = ctx;
  const { board, state, attempt: { place, shared } } = game;
  const embed = winEmbed(ctx, game, win, [
    !shared && recordLine(t, win),
    win.finishedPack && place && t.win.finishedPack(escaped(place.title, 40), place.size),
    win.openedPack && t.win.openedPack(win.openedPack),
    win.tip && t.push.tip,
    notice,
  ]);
  const footer = dotted(!theme.pictured && windowLabel(t, board, state.player), embed.footer?.text);
  return {
    embeds: [{
      ...embed,
      description: drawGrid(board, state, theme),
      footer: footer ? { text: footer } : undefined,
    }],
    components: winButtons(t, game),
  };
}
