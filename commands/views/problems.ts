/** Words and buttons for each of the game's problems. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { type Button, button, row } from "../../bot/discord/components.ts";
import { Refusal } from "../../bot/discord/refusal.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { escaped } from "../../bot/render/text.ts";
import type { Problem, Result } from "../../game/mod.ts";
import { dateOf } from "../../levels/daily.ts";
import { gameButtonId } from "../game_id.ts";
import { playButton } from "./level_post.ts";
import {
  levelName,
  mentionChannels,
  mentionRole,
  packName,
  timestamp,
} from "../../bot/render/labels.ts";

export function wordsFor(t: Messages, problem: Problem): string {
  switch (problem.code) {
    case "no_game":
      return t.game.none;
    case "game_gone":
      return t.game.gone;
    case "ended":
      return t.together.ended(problem.days);
    case "not_yours":
      return t.game.notYours;
    case "not_offered":
    case "signed_out":
      return t.faults.unknownButton;
    case "all_solved":
      return t.win.allSolved;
    case "server_only":
      return t.faults.serverOnly;
    case "needs_manager":
      return t.faults.needsManageServer;
    case "needs_starter":
      return t.together.notStarter;
    case "not_your_press":
      return t.together.notYourPress;
    case "outdated":
      return t.together.outdated;
    case "too_many_moves":
      return t.together.tooManyMoves(problem.limit);
    case "over_quota":
      return t.together.quotas[problem.whose](problem.limit, timestamp(problem.until, "R"));
    case "race_closed":
      return t.race.closed;
    case "race_full":
      return t.race.full(problem.limit);
    case "game_full":
      return t.game.full(problem.limit);
    case "bad_moves":
      return problem.cause.code === "unknown"
        ? t.typed.unknown(escaped(problem.cause.character, 4))
        : t.typed.problems[problem.cause.code];
    case "no_win":
      return t.share.noWin;
    case "win_gone":
      return t.share.winGone;
    case "not_your_win":
      return t.shorter.notYours;
    case "already_posted":
      return t.share.alreadyPosted;
    case "counts_as_help":
      return t.share.countsAsHelp(problem.days);
    case "unknown_level":
      return t.levels.unknown(escaped(problem.typed, 60));
    case "no_such_daily":
      return t.daily.unknown(
        escaped(problem.typed, 40),
        dateOf(problem.first),
        dateOf(problem.last),
      );
    case "out_of_range":
      return t.levels.outOfRange(escaped(packName(t, problem.pack), 40), problem.size);
    case "locked": {
      const { level, lock } = problem;
      return t.levels.locked(levelName(t, level), t.levels.solve[lock.where](lock.solve));
    }
    case "not_public_here":
      return t.admin.notHere(mentionChannels(problem.channels));
    case "unsolvable":
      return t.create.unsolvable;
    case "creation_gone":
      return t.create.gone;
    case "level_removed":
    case "level_waits":
    case "level_changed":
    case "in_gallery":
    case "not_in_gallery":
    case "not_maker":
    case "own_level":
    case "solve_first":
    case "barred":
    case "posting_closed":
    case "not_showable":
      return t.gallery.problems[problem.code];
    case "needs_role":
      return t.gallery.needsRole(mentionRole(problem.role));
    case "too_many_sanctions":
      return t.moderation.full(problem.limit);
    case "draft_gone":
      return t.drafts.gone(problem.limit, problem.days);
    case "pack_gone":
      return t.packs.gone;
    case "offer_gone":
      return t.import.offerGone;
    case "no_room_for_solutions":
      return t.import.noRoomForSolutions(problem.limit);
    case "no_room_for_pack":
      return t.import.full(problem.limit);
    case "being_forgotten":
      return t.forget.underWay;
    case "forgotten":
      return t.forget.meanwhile;
  }
}

function buttonsFor(t: Messages, problem: Problem): Button[] {
  const start = button(buttonId("start"), { label: t.game.playOwn, colour: "blue" });
  const tryLevel = { label: t.win.tryLevel };
  switch (problem.code) {
    case "no_game":
    case "game_gone":
    case "ended":
    case "no_win":
    case "creation_gone":
      return [start];
    case "not_yours":
      return [start, button(gameButtonId("try", problem.ref), tryLevel)];
    case "solve_first":
      return [playButton(problem.creation.creator, problem.creation.level, t.create.play)];
    case "counts_as_help": {
      const { game, id } = problem.win;
      return [
        button(gameButtonId("try", game), { ...tryLevel, colour: "green" }),
        button(gameButtonId("watch", game, id), { emoji: "🎞️", label: t.share.watchAnyway }),
      ];
    }
    default:
      return [];
  }
}

export function refusalFor(t: Messages, problem: Problem): Refusal {
  const buttons = buttonsFor(t, problem);
  return new Refusal(wordsFor(t, problem), buttons.length > 0 ? [row(...buttons)] : []);
}

/** The result, unless the game has said no. That ends the command, and the player is told why. */
export function accepted<T>(t: Messages, result: Result<T>): T {
  if (result.ok) return result;
  throw refusalFor(t, result.problem);
}
