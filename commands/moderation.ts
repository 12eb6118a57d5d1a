/** The pages of `/sokoban-admin` that say who may post levels, and that deal with one player. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { type Button, button, memberMenu, menu, row } from "../bot/discord/components.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import type { Reply } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { mentionRole } from "../bot/render/labels.ts";
import {
  type Activity,
  MAX_COUNTED,
  type PostingRules,
  type Sanction,
  SANCTIONS,
} from "../game/mod.ts";
import { afterSaving, privatePanel } from "./answer.ts";
import { action, type Context } from "./command.ts";
import { isSecondTap, tagged } from "./second_tap.ts";
import { placedId } from "./views/gallery_page.ts";
import { accepted } from "./views/problems.ts";

/** As many mentions as one of an embed's fields holds. Any player can be chosen from the menu. */
const MAX_NAMED = 30;

export function backButton(t: Messages): Button {
  return button(buttonId("admin"), { label: t.moderation.back });
}

function mention(playerId: string): string {
  return `<@${playerId}>`;
}

/** No line while nothing waits. */
export function reviewLine(t: Messages, { toReview }: Activity): string[] {
  if (toReview === 0) return [];
  return [`🚩 ${t.moderation.toReview(`${toReview}${toReview < MAX_COUNTED ? "" : "+"}`)}`];
}

async function levelsPage(ctx: Context, change?: Partial<PostingRules>): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const words = t.moderation;
  const { posting } = accepted(t, await game.changeServer(actor, { posting: change }, ticket));
  const activity = accepted(t, await afterSaving(() => game.viewActivity(actor)));
  const { who, needsApproval } = posting;
  const current = typeof who === "string" ? who : "role";
  const audiences = (["everybody", "role", "nobody"] as const)
    .filter((value) => value !== "role" || current === "role")
    .map((value) => ({
      value,
      label: words.who(words.audiences[value]),
      default: value === current,
    }));
  const approvals = (["off", "on"] as const).map((value) => ({
    value,
    label: words.approval[value],
    default: (value === "on") === needsApproval,
  }));
  const lines = [
    words.who(typeof who === "string" ? words.audiences[who] : mentionRole(who.role)),
    ...reviewLine(t, activity),
  ];
  return privatePanel(ctx, {
    embeds: [{ title: words.pages.levels, description: lines.join("\n") }],
    components: [
      menu(buttonId("who-posts"), words.who("…"), audiences),
      memberMenu(buttonId("who-posts", "role"), words.chooseRole, "role"),
      menu(buttonId("approval"), words.approval.on, approvals),
      row(
        backButton(t),
        button(placedId("gallery", { list: "review" }), { label: words.review }),
        button(placedId("gallery", { list: "new" }), { label: words.browse }),
      ),
    ],
  });
}

async function playersPage(ctx: Context, player?: string, notice?: string): Promise<Reply> {
  const { t, game, actor } = ctx;
  const words = t.moderation;
  const { all, chosen } = accepted(t, await game.viewSanctions(actor, player));
  const fields = SANCTIONS.map((sanction) => {
    const under = all.filter(({ sanctions }) => sanctions.includes(sanction));
    const named = under.flatMap((each) => each.player ?? []).slice(-MAX_NAMED).map(mention);
    const others = under.length > named.length ? [words.unnamed(under.length - named.length)] : [];
    const value = [...named, ...others].join(" ") || words.nobody;
    return { name: words.sanctions[sanction].heading, value };
  });
  const controls = player === undefined ? [] : SANCTIONS.map((sanction) => {
    const { ask, undo } = words.sanctions[sanction];
    return row(
      chosen.includes(sanction)
        ? button(buttonId("sanction", player, sanction, "off"), { label: undo, colour: "blue" })
        : button(buttonId("asksanction", player, sanction), { label: ask }),
    );
  });
  const description = player && words.player(mention(player));
  return privatePanel(ctx, {
    content: notice,
    embeds: [{ title: words.pages.players, description, fields }],
    components: tagged(ctx, [
      memberMenu(buttonId("players"), words.choosePlayer, "user"),
      row(backButton(t)),
      ...controls,
    ]),
  });
}

/** Cancel takes the place of the button that asked. */
async function ask(ctx: Context, player: string, sanction: Sanction): Promise<Reply> {
  const { t, game, actor } = ctx;
  accepted(t, await game.viewSanctions(actor));
  const { question, confirm } = t.moderation.sanctions[sanction];
  const rows = SANCTIONS.map((each) =>
    each === sanction
      ? row(button(buttonId("players", player), { label: t.gallery.cancel }))
      : row(button(buttonId("sanction", player, sanction, "on"), { label: confirm, colour: "red" }))
  );
  return privatePanel(ctx, {
    content: question(mention(player)),
    components: tagged(ctx, rows),
  });
}

const sanctionArg = z.enum(SANCTIONS);
const switchArg = z.enum(["on", "off"]).transform((state) => state === "on");

export const moderationActions = [
  action("posting", z.tuple([]), (ctx) => levelsPage(ctx)),
  action(
    "who-posts",
    z.tuple([z.enum(["everybody", "role", "nobody"]), snowflakeSchema.optional()]),
    (ctx, [who, role]) => levelsPage(ctx, who !== "role" ? { who } : role ? { who: { role } } : {}),
  ),
  action(
    "approval",
    z.tuple([switchArg]),
    (ctx, [needsApproval]) => levelsPage(ctx, { needsApproval }),
  ),

  action("players", z.tuple([snowflakeSchema.optional()]), (ctx, [id]) => playersPage(ctx, id)),
  action(
    "asksanction",
    z.tuple([snowflakeSchema, sanctionArg]),
    (ctx, [player, sanction]) => ask(ctx, player, sanction),
  ),
  action(
    "sanction",
    z.tuple([snowflakeSchema, sanctionArg, switchArg]),
    async (ctx, [player, sanction, isOn]) => {
      const { t, game, actor, ticket } = ctx;
      if (isSecondTap(ctx)) return playersPage(ctx, player, t.gallery.secondTap);
      accepted(t, await game.setSanction(actor, { player, sanction, isOn }, ticket));
      return afterSaving(() => playersPage(ctx, player));
    },
  ),
];
