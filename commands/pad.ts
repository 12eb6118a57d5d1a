/** The arrows, and the buttons that travel through a game's history. */
import { z } from "zod";
import { movesBeforeDeadlock } from "../engine/deadlock.ts";
import { canRedo, canUndo, currentMoves, redo, rewind, undo } from "../engine/history.ts";
import { DIRECTIONS } from "../engine/rules.ts";
import { action } from "./command.ts";
import { showBoard } from "./game/board_message.ts";
import { setHistory } from "./game/game.ts";
import { gameRefSchema } from "./game/game_id.ts";
import { gameAction } from "./game/game_action.ts";
import { playMoves } from "./game/play_moves.ts";
import { pressedGame, takeTurn, unlessWon } from "./game/turn.ts";

const moveArgs = z.tuple([gameRefSchema, z.enum(DIRECTIONS)]);

export const padActions = [
  action("move", moveArgs, async (ctx, [ref, direction]) => {
    const { t } = ctx;
    const move = unlessWon((turn) => {
      const { obstacle } = playMoves(t, turn.game, direction);
      if (!obstacle) return;
      turn.notice = t.game.blocked(t.game.directions[direction], t.game.obstacles[obstacle]);
    });
    return showBoard(ctx, await takeTurn(ctx, pressedGame(ctx, ref), move));
  }),

  gameAction("undo", ({ t }, turn) => {
    if (canUndo(turn.game.attempt)) setHistory(turn.game, undo(turn.game.attempt));
    else turn.notice = t.game.nothingToUndo;
  }),

  gameAction("redo", ({ t }, turn) => {
    if (canRedo(turn.game.attempt)) setHistory(turn.game, redo(turn.game.attempt));
    else turn.notice = t.game.nothingToRedo;
  }),

  gameAction("rewind", ({ t }, turn) => {
    const { game } = turn;
    const moves = currentMoves(game.attempt);
    const keep = movesBeforeDeadlock(game.board, moves);
    setHistory(game, rewind(game.attempt, keep));
    turn.notice = keep < moves.length ? t.game.rewound : t.game.nothingToRewind;
  }),
];
