/** `/sokoban packs`: lists the packs within reach, and removes imported ones. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { menu } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { OWNERS, PACK_QUOTA, type PackSummary } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dotted } from "./views/labels.ts";
import { accepted } from "./views/problems.ts";

/** A host may offer any number of packs. The picker and autocomplete reach them all. */
const MAX_LISTED = 20;

function section(t: Messages, heading: string, packs: PackSummary[]): string {
  const lines = packs.slice(0, MAX_LISTED)
    .map(({ id, title, size }) => dotted(`\`${id}\` ${escaped(title, 20)}`, t.levels.size(size)));
  if (packs.length > MAX_LISTED) lines.push(t.import.more(packs.length - MAX_LISTED));
  return [`**${heading}**`, ...lines.length > 0 ? lines : [t.packs.none]].join("\n");
}

async function listing(ctx: Context, notice?: string): Promise<Reply> {
  const { t } = ctx;
  const { packs: packs } = accepted(t, await ctx.game.listPacks(ctx.actor));
  const sections = OWNERS.filter((owner) => owner === "player" || ctx.guildId).map((owner) => {
    const owned = packs.filter(({ stored }) => stored?.owner === owner);
    return section(t, t.packs[owner](owned.length, PACK_QUOTA), owned);
  });
  const removable = packs.flatMap(({ id, title, stored }) =>
    stored && (stored.owner === "player" || ctx.may.manageServer)
      ? [{ label: clip(title, 100), description: id, value: stored.uid }]
      : []
  );
  return privatePanel(ctx, {
    content: notice,
    embeds: [{
      description: [
        ...sections,
        section(t, t.packs.everyone, packs.filter(({ stored }) => !stored)),
      ].join("\n\n"),
      footer: { text: t.packs.howToAdd },
    }],
    components: removable.length > 0 ? [menu(buttonId("remove"), t.packs.remove, removable)] : [],
  });
}

export const packsCommand = subcommand({
  name: "packs",
  options: z.strictObject({}),
  run: (ctx) => listing(ctx),
});

export const packsActions = [
  action("remove", z.tuple([z.uuid()]), async (ctx, [uid]) => {
    const { t, game, actor, ticket } = ctx;
    const result = await game.removePack(actor, uid, ticket);
    if (!result.ok && result.problem.code === "pack_gone") return listing(ctx, t.packs.gone);
    return listing(ctx, t.packs.removed(escaped(accepted(t, result).title, 60)));
  }),
];
