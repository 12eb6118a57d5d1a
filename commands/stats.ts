/** `/sokoban stats`: one player's progress. */
import { z } from "zod";
import { namedUserSchema } from "../bot/discord/interaction.ts";
import { post } from "../bot/discord/reply.ts";
import { clip } from "../bot/render/text.ts";
import { subcommand } from "./command.ts";
import { packName } from "../bot/render/labels.ts";
import { accepted } from "./views/problems.ts";

export const statsCommand = subcommand({
  name: "stats",
  options: z.strictObject({ player: namedUserSchema.optional() }),
  async run({ t, game, user }, { player = user }) {
    const { solved, stars, mostStars, packs, elsewhere, imported, streak } = accepted(
      t,
      await game.stats(player.id),
    );
    const lines = packs.map((pack) =>
      `**${packName(t, pack.title)}** · ${t.levels.summary(pack.solved, pack.size, pack.stars)}`
    );
    if (elsewhere > 0) lines.push(t.stats.elsewhere(elsewhere));
    if (imported > 0) lines.push(t.stats.imported(imported));
    return post({
      private: true,
      embeds: [{
        author: { name: clip(player.name, 80) || player.id },
        title: t.stats.total(solved, stars, mostStars),
        description: lines.join("\n"),
        footer: { text: t.stats.streak(streak.days, streak.longest) },
      }],
    });
  },
});
