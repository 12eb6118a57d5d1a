/**
 * `/sokoban packs`: lists the packs within reach, and removes imported ones. An open menu can lie
 * anywhere on the screen, so choosing from it only selects a pack, and a button asks.
 */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, menu, row } from "../bot/discord/components.ts";
import type { Reply, Row } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { OWNERS, PACK_QUOTA, type PackSummary } from "../game/mod.ts";
import { privatePanel } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dotted, packName } from "../bot/render/labels.ts";
import { accepted } from "./views/problems.ts";

/** A host may offer any number of packs. The picker and autocomplete reach them all. */
const MAX_LISTED = 20;

function section(t: Messages, heading: string, packs: PackSummary[]): string {
  const lines = packs.slice(0, MAX_LISTED).map(({ id, title, size, tally }) =>
    dotted(`\`${id}\` ${escaped(packName(t, title), 20)}`, `${tally.solved}/${size}`)
  );
  if (packs.length > MAX_LISTED) lines.push(t.import.more(packs.length - MAX_LISTED));
  return [`**${heading}**`, ...lines.length > 0 ? lines : [t.packs.none]].join("\n");
}

function removalRows({ t, may }: Context, packs: PackSummary[], selected?: string): Row[] {
  const options = packs.flatMap(({ id, title, stored }) =>
    stored && (stored.owner === "player" || may.manageServer)
      ? [{
        label: clip(title, 100),
        description: dotted(t.levels.sources[stored.owner], id),
        value: stored.uid,
        default: stored.uid === selected,
      }]
      : []
  );
  if (options.length === 0) return [];
  const chosen = options.find((option) => option.default)?.value;
  return [
    menu(buttonId("remove"), t.packs.remove, options),
    row(button(buttonId("askremove", chosen ?? ""), { label: t.packs.ask, disabled: !chosen })),
  ];
}

async function packsOf({ t, game, actor }: Context): Promise<PackSummary[]> {
  return accepted(t, await game.listPacks(actor)).packs;
}

async function listing(
  ctx: Context,
  { notice, selected }: { notice?: string; selected?: string } = {},
): Promise<Reply> {
  const { t } = ctx;
  const packs = await packsOf(ctx);
  const sections = OWNERS.filter((owner) => owner === "player" || ctx.guildId).map((owner) => {
    const owned = packs.filter(({ source }) => source === owner);
    return section(t, t.packs[owner](owned.length, PACK_QUOTA), owned);
  });
  const isGone = selected && !packs.some(({ stored }) => stored?.uid === selected);
  return privatePanel(ctx, {
    content: isGone ? t.packs.gone : notice,
    embeds: [{
      description: [
        ...sections,
        section(t, t.packs.everyone, packs.filter(({ stored }) => !stored)),
      ].join("\n\n"),
      footer: { text: t.packs.howToAdd },
    }],
    components: removalRows(ctx, packs, selected),
  });
}

/** Keep takes the place of the button that asked. The question is shorter than any list. */
async function ask(ctx: Context, uid: string): Promise<Reply> {
  const { t } = ctx;
  const pack = (await packsOf(ctx)).find(({ stored }) => stored?.uid === uid);
  if (!pack?.stored) return listing(ctx, { selected: uid });
  const { title, size, stored } = pack;
  return privatePanel(ctx, {
    content: t.packs.questions[stored.owner](escaped(title, 30), t.levels.size(size)),
    components: [
      row(button(buttonId("doremove", uid), { label: t.packs.confirm, colour: "red" })),
      row(button(buttonId("packs"), { label: t.packs.cancel })),
    ],
  });
}

export const packsCommand = subcommand({
  name: "packs",
  options: z.strictObject({}),
  run: (ctx) => listing(ctx),
});

const packArgs = z.tuple([z.uuid()]);

export const packsActions = [
  action("packs", z.tuple([]), (ctx) => listing(ctx)),
  action("remove", packArgs, (ctx, [uid]) => listing(ctx, { selected: uid })),
  action("askremove", packArgs, (ctx, [uid]) => ask(ctx, uid)),
  action("doremove", packArgs, async (ctx, [uid]) => {
    const { t, game, actor, ticket } = ctx;
    const result = await game.removePack(actor, uid, ticket);
    if (!result.ok && result.problem.code === "pack_gone") return listing(ctx, { selected: uid });
    return listing(ctx, { notice: t.packs.removed(escaped(accepted(t, result).title, 60)) });
  }),
];
