import type { Reply } from "../../bot/discord/reply.ts";
import { SAMPLE_COMMANDS } from "../bot/playground/sample_commands.ts";

/** Stands in for the game, with the sample commands. */
export function botThat(
  answer: (payload: ReturnType<typeof JSON.parse>) => Reply | Promise<Reply>,
) {
  return { commands: SAMPLE_COMMANDS, router: async (payload: unknown) => await answer(payload) };
}
