/** How each mode of play looks in a message. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { type Button, button } from "../../bot/discord/components.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import type { GameRef, ModeName } from "../../game/mod.ts";
import { gameButtonId } from "../game_id.ts";

interface ModeView {
  /** Next posts a new message, because the win is not the presser's alone to replace. */
  winStays?: boolean;
  /** The last button under a win. */
  afterWin(t: Messages, ref: GameRef): Button | undefined;
  /** The button under a shared win, with which others join in. */
  invitation(t: Messages, ref: GameRef): Button;
}

export function playDailyButton(t: Messages): Button {
  return button(buttonId("daily"), { emoji: "▶️", label: t.daily.play, colour: "green" });
}

export function joinRaceButton(t: Messages, { scope }: { scope: string }): Button {
  return button(buttonId("join", scope), { emoji: "🏁", label: t.race.join, colour: "green" });
}

const OPEN_TO_ALL: ModeView = {
  afterWin: (t, ref) => button(gameButtonId("try", ref), { label: t.win.tryIt }),
  invitation: (t, ref) =>
    button(gameButtonId("try", ref), { label: t.win.tryLevel, colour: "green" }),
};

export const MODE_VIEWS: Record<ModeName, ModeView> = {
  solo: OPEN_TO_ALL,
  together: { ...OPEN_TO_ALL, winStays: true },
  daily: {
    afterWin: () => undefined,
    invitation: playDailyButton,
  },
  race: {
    afterWin: (t, { scope }) => button(buttonId("standings", scope), { label: t.race.standings }),
    invitation: joinRaceButton,
  },
};
