/** What a board says while nothing has just happened: its lesson, and one control at a time. */
import type { Messages } from "../../bot/messages/mod.ts";
import type { GameView } from "../../game/mod.ts";

/** By the number of the lesson. */
const TIPS: Record<number, keyof Messages["tips"]> = {
  2: "par",
  4: "undo",
  5: "hint",
  6: "pushControls",
  7: "send",
};

function tipOf(t: Messages, { place, look }: GameView): string | undefined {
  const tip = place?.pack === "lessons" ? TIPS[place.number] : undefined;
  if (tip === "pushControls" && look.controls === "push") return t.push.explanation;
  if (tip === "send" && look.controls === "push") return t.tips.sendNow;
  return tip && t.tips[tip];
}

export function coachingOf(t: Messages, view: GameView): string {
  if (view.fromFile) return t.game.fromFile;
  const { title = "", lesson } = view.level;
  const line = lesson ? t.lessons[title] ?? lesson : view.isForNewcomer && t.game.aim;
  return [line, tipOf(t, view)].filter(Boolean).join("\n");
}
