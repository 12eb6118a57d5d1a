/** `/sokoban packs`: lists the packs within reach, and removes imported ones. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { menu } from "../bot/discord/components.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { guildPrefix } from "../bot/store/guilds.ts";
import { PACK_QUOTA, removePack } from "../bot/store/packs.ts";
import { playerPrefix } from "../bot/store/players.ts";
import type { Key } from "../bot/store/store.ts";
import { action, type Context, subcommand } from "./command.ts";
import { inPlace } from "./game/board_message.ts";
import { dotted } from "./game/labels.ts";
import { type Owner, OWNERS, prefixOf, type Shelf, shelvesOf } from "./shelves.ts";
import { requireManager } from "./venue.ts";

/** A host may offer any number of packs. The picker and autocomplete reach them all. */
const MAX_LISTED = 20;

/** Where an owner's packs are kept, if this player may change them. */
export function prefixToChange(ctx: Context, owner: Owner): Key {
  return owner === "server" ? guildPrefix(requireManager(ctx)) : playerPrefix(ctx.user.id);
}

function section(t: Messages, heading: string, shelves: Shelf[]): string {
  const lines = shelves.slice(0, MAX_LISTED)
    .map(({ id, title, size }) => dotted(`\`${id}\` ${escaped(title, 20)}`, t.levels.size(size)));
  if (shelves.length > MAX_LISTED) lines.push(t.import.more(shelves.length - MAX_LISTED));
  return [`**${heading}**`, ...lines.length > 0 ? lines : [t.packs.none]].join("\n");
}

async function listing(ctx: Context, notice?: string): Promise<Reply> {
  const { t } = ctx;
  const shelves = await shelvesOf(ctx);
  const sections = OWNERS.filter((owner) => prefixOf(ctx, owner)).map((owner) => {
    const owned = shelves.filter(({ stored }) => stored?.owner === owner);
    return section(t, t.packs[owner](owned.length, PACK_QUOTA), owned);
  });
  const removable = shelves.flatMap(({ id, title, stored }) =>
    stored && (stored.owner === "player" || ctx.may.manageServer)
      ? [{ label: clip(title, 100), description: id, value: stored.uid }]
      : []
  );
  return inPlace(ctx, {
    private: true,
    content: notice,
    embeds: [{
      description: [
        ...sections,
        section(t, t.packs.everyone, shelves.filter(({ stored }) => !stored)),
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
    const { t } = ctx;
    const shelf = (await shelvesOf(ctx)).find(({ stored }) => stored?.uid === uid);
    if (!shelf?.stored) return listing(ctx, t.packs.gone);
    const { owner } = shelf.stored;
    const prefix = prefixToChange(ctx, owner);
    ctx.ticket.use();
    await removePack(ctx.db, prefix, uid, ctx.now());
    return listing(ctx, t.packs.removed(escaped(shelf.title, 60)));
  }),
];
