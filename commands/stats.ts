/** `/sokoban stats`: one player's progress. */
import { z } from "zod";
import { namedUserSchema } from "../bot/discord/interaction.ts";
import { post } from "../bot/discord/reply.ts";
import { clip } from "../bot/render/text.ts";
import { loadProgress, playerSlot } from "../bot/store/players.ts";
import { currentLength, dayAt } from "../levels/daily.ts";
import { MAX_STARS } from "../levels/level.ts";
import { tally } from "../levels/unlocks.ts";
import { subcommand } from "./command.ts";

export const statsCommand = subcommand({
  name: "stats",
  options: z.strictObject({ player: namedUserSchema.optional() }),
  async run({ t, db, library, user, now }, { player = user }) {
    const [progress, profile] = await Promise.all([
      loadProgress(db, player.id),
      db.peek(playerSlot(player.id)),
    ]);
    const packs = library.shipped.map((pack) => {
      const { solved, stars } = tally([pack], progress);
      return `**${pack.title}** · ${t.levels.summary(solved, pack.levels.length, stars)}`;
    });
    const streak = profile?.streak;
    return post({
      private: true,
      embeds: [{
        author: { name: clip(player.name, 80) || player.id },
        title: t.stats.total(
          progress.bests.size,
          tally(library.shipped, progress).stars,
          library.listings.size * MAX_STARS,
        ),
        description: packs.join("\n"),
        footer: { text: t.stats.streak(currentLength(streak, dayAt(now())), streak?.longest ?? 0) },
      }],
    });
  },
});
