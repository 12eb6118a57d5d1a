/** Words for each way in which the server can say no. */
import type { Refusal } from "../protocol.ts";
import { type Catalogues, plain } from "./words.ts";

export function wordsFor({ t, shell }: Catalogues, refusal: Refusal): string {
  const { code, limit = 0, days = 0 } = refusal;
  const words: Record<string, string> = {
    ...shell.refusals,
    ...t.gallery.problems,
    needs_role: t.gallery.lacksRole,
    too_fast: t.faults.tooFast,
    busy: t.faults.busy,
    no_game: t.game.none,
    game_gone: t.game.gone,
    ended: t.together.ended(days),
    not_yours: t.game.notYours,
    server_only: t.faults.serverOnly,
    needs_manager: t.faults.needsManageServer,
    needs_starter: t.together.notStarter,
    not_your_press: t.together.notYourPress,
    outdated: t.together.outdated,
    too_many_moves: t.together.tooManyMoves(limit),
    race_closed: t.race.closed,
    race_full: t.race.full(limit),
    game_full: t.game.full(limit),
    no_win: t.share.noWin,
    win_gone: t.share.winGone,
    not_your_win: t.shorter.notYours,
    already_posted: t.share.alreadyPosted,
    counts_as_help: t.share.countsAsHelp(days),
    unsolvable: t.create.unsolvable,
    creation_gone: t.create.gone,
    draft_gone: t.drafts.gone(limit, days),
    pack_gone: t.packs.gone,
    being_forgotten: t.forget.underWay,
    forgotten: t.forget.meanwhile,
  };
  return plain(words[code] ?? t.faults.failed);
}
