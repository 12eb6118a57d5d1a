/** What `/sokoban together` and `/sokoban race` share: a public message about one level. */
import { z } from "zod";
import { type Message, post } from "../bot/discord/reply.ts";
import { type Context, type Subcommand, subcommand } from "./command.ts";
import { deferred } from "./deferred.ts";
import type { Puzzle } from "./game/game.ts";
import { withPar } from "./game/open_game.ts";
import { generateLevel } from "./generate_level.ts";
import { findLevel, requireOpen, suggestLevels } from "./level_option.ts";
import { requireGuild, requirePublic } from "./venue.ts";

/** A command that plays the level named or, without one, a fresh one that nobody has seen. */
export function groupCommand(
  name: Subcommand["name"],
  begin: (ctx: Context, puzzle: Puzzle) => Promise<Message>,
): Subcommand {
  return subcommand({
    name,
    options: z.strictObject({ level: z.string().optional() }),
    complete: suggestLevels,
    async run(ctx, options) {
      requireGuild(ctx);
      await requirePublic(ctx);
      if (options.level !== undefined) {
        const { level, place } = requireOpen(ctx.t, await findLevel(ctx, options.level));
        return post(await begin(ctx, { level: await withPar(ctx, level), place }));
      }
      const generating = generateLevel(ctx, ctx.user.id, "medium");
      return deferred(
        ctx,
        "public",
        async (show) => show(await begin(ctx, { level: await generating, difficulty: "medium" })),
      );
    },
  });
}
