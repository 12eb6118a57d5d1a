/** Words for what a press has just done. A win's own events are told in `win_message.ts`. */
import type { Messages } from "../../bot/messages/mod.ts";
import type { GameEvent } from "../../game/mod.ts";

function wordsFor(t: Messages, event: GameEvent): string | undefined {
  const { directions, obstacles } = t.game;
  switch (event.kind) {
    case "blocked":
      return t.game.blocked(directions[event.direction], obstacles[event.obstacle]);
    case "stopped":
      return t.typed.stopped(event.step, directions[event.direction], obstacles[event.obstacle]);
    case "notation_assumed":
      return t.typed.assumed[event.notation];
    case "left_unplayed":
      return t.typed.afterWin(event.moves);
    case "reset":
      return t.game.wasReset;
    case "nothing_to_undo":
      return t.game.nothingToUndo;
    case "nothing_to_redo":
      return t.game.nothingToRedo;
    case "nothing_to_rewind":
      return t.game.nothingToRewind;
    case "rewound":
      return t.game.rewound;
    case "went_back":
      return t.hint.wentBack;
    case "still_thinking":
      return t.hint.thinking;
    case "moved_on":
      return t.hint.movedOn;
    case "push_impossible":
      return t.push.impossible;
    case "send_impossible":
      return t.push.unreachable;
    case "played_elsewhere":
      return t.game.movedOn;
    case "push_controls_on":
      return t.push.explanation;
    case "outdated":
      return t.together.outdated;
    default:
      return undefined;
  }
}

export function noticeOf(t: Messages, events: GameEvent[]): string {
  return events.flatMap((event) => wordsFor(t, event) ?? []).join(" ");
}
