/** The buttons of push controls, and 🎮, which switches to and from them. */
import { z } from "zod";
import { Refusal } from "../bot/discord/refusal.ts";
import { CONTROLS } from "../bot/store/players.ts";
import { movesFor } from "../engine/paths.ts";
import { DIRECTIONS } from "../engine/rules.ts";
import { gameAction, NO_ARGS, numberArg } from "./game/game_action.ts";
import { playMoves } from "./game/play_moves.ts";
import { pageOf } from "./game/push_pad.ts";

export const pushActions = [
  gameAction("push", z.tuple([numberArg, z.enum(DIRECTIONS)]), ({ t }, turn, [box, direction]) => {
    const { game } = turn;
    if (box >= game.state.boxes.length) throw new Refusal(t.faults.unknownButton);
    const moves = movesFor(game.board, game.state, { box, direction });
    if (moves) playMoves(t, game, moves);
    else turn.notice = t.push.impossible;
    game.attempt.page = pageOf(box);
  }),

  gameAction("page", z.tuple([numberArg]), (_ctx, { game }, [page]) => {
    game.attempt.page = page;
  }),

  gameAction("tools", NO_ARGS, (_ctx, turn) => {
    turn.toolsOpen = true;
  }),

  gameAction("controls", z.tuple([z.enum(CONTROLS)]), ({ t }, turn, [controls]) => {
    turn.player.controls = controls;
    if (controls === "push") turn.notice = t.push.explanation;
  }),
];
