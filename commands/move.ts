/** Typed moves: `/sokoban move` and the ⌨️ modal. */
import { z } from "zod";
import { textInput } from "../bot/discord/components.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Reply, showModal } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { escaped } from "../bot/render/text.ts";
import { DIRECTIONS } from "../engine/rules.ts";
import { readTypedMoves, type TypedProblem } from "../engine/typed_moves.ts";
import { action, type Context, subcommand } from "./command.ts";
import { showBoard } from "./game/board_message.ts";
import { gameArgs, gameButtonId, gameRefSchema } from "./game/game_id.ts";
import { playMoves } from "./game/play_moves.ts";
import {
  type Act,
  type Begin,
  currentGame,
  pressedGame,
  requireOwner,
  takeTurn,
} from "./game/turn.ts";

function explain(t: Messages, problem: TypedProblem): string {
  if (problem.code === "unknown") return t.typed.unknown(escaped(problem.character, 4));
  return t.typed.problems[problem.code];
}

const directionSchema = z.enum(DIRECTIONS);

async function playTyped(ctx: Context, begin: Begin, text: string): Promise<Reply> {
  const { t } = ctx;
  const play: Act = (turn) => {
    const typed = readTypedMoves(text, turn.player.notation ?? "lurd");
    if (!typed.ok) throw new Refusal(explain(t, typed.problem));
    turn.player.notation = typed.notation ?? turn.player.notation;

    const { lurd, obstacle } = playMoves(t, turn.game, typed.moves);
    const notices: string[] = [];
    if (typed.assumed && typed.notation) notices.push(t.typed.assumed[typed.notation]);
    if (obstacle) {
      const direction = t.game.directions[directionSchema.parse(typed.moves[lurd.length])];
      notices.push(t.typed.stopped(lurd.length + 1, direction, t.game.obstacles[obstacle]));
    }
    const unplayed = typed.moves.length - lurd.length;
    if (unplayed > 0 && !obstacle) notices.push(t.typed.afterWin(unplayed));
    turn.notice = notices.join(" ");
  };
  return showBoard(ctx, await takeTurn(ctx, begin, play));
}

export const moveCommand = subcommand({
  name: "move",
  options: z.strictObject({ moves: z.string() }),
  run: (ctx, { moves }) => playTyped(ctx, currentGame(ctx), moves),
});

export const moveActions = [
  action("type", gameArgs, (ctx, [ref]) => {
    requireOwner(ctx, ref);
    const { title, label, explanation } = ctx.t.typed;
    return showModal({
      custom_id: gameButtonId("typed", ref),
      title,
      components: [textInput(
        { label, description: explanation },
        { custom_id: "moves", style: 2, placeholder: "3r2u", max_length: 4000 },
      )],
    });
  }),

  action(
    "typed",
    z.tuple([gameRefSchema, z.string()]),
    (ctx, [ref, text]) => playTyped(ctx, pressedGame(ctx, ref), text),
  ),
];
