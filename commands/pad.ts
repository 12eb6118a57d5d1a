/** The arrows, and the buttons that travel through a game's history. */
import { z } from "zod";
import { movesBeforeDeadlock } from "../engine/deadlock.ts";
import { canRedo, canUndo, currentMoves, redo, rewind, undo } from "../engine/history.ts";
import { DIRECTIONS } from "../engine/rules.ts";
import { setHistory } from "./game/game.ts";
import { gameAction, NO_ARGS } from "./game/game_action.ts";
import { playMoves } from "./game/play_moves.ts";

export const padActions = [
  gameAction("move", z.tuple([z.enum(DIRECTIONS)]), ({ t }, turn, [direction]) => {
    const { obstacle } = playMoves(t, turn.game, direction);
    if (!obstacle) return;
    turn.notice = t.game.blocked(t.game.directions[direction], t.game.obstacles[obstacle]);
  }),

  gameAction("undo", NO_ARGS, ({ t }, turn) => {
    if (canUndo(turn.game.attempt)) setHistory(turn.game, undo(turn.game.attempt));
    else turn.notice = t.game.nothingToUndo;
  }),

  gameAction("redo", NO_ARGS, ({ t }, turn) => {
    if (canRedo(turn.game.attempt)) setHistory(turn.game, redo(turn.game.attempt));
    else turn.notice = t.game.nothingToRedo;
    // With push controls ↪️ is under 🧰, and is often pressed several times.
    turn.toolsOpen = canRedo(turn.game.attempt);
  }),

  gameAction("rewind", NO_ARGS, ({ t }, turn) => {
    const { game } = turn;
    const moves = currentMoves(game.attempt);
    const keep = movesBeforeDeadlock(game.board, moves);
    setHistory(game, rewind(game.attempt, keep));
    turn.notice = keep < moves.length ? t.game.rewound : t.game.nothingToRewind;
  }),
];
