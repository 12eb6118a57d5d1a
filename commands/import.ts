/** `/sokoban import`: an attached collection becomes a pack, the player's or the server's. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { type Attachment, attachmentSchema, fileNameOf } from "../bot/discord/interaction.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Message } from "../bot/discord/reply.ts";
import { firstFew } from "../bot/messages/first_few.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import type { AddedPack, NewPack } from "../game/mod.ts";
import { type BadLevel, MAX_FILE_BYTES } from "../levels/formats/collection.ts";
import type { Imported } from "../levels/imported.ts";
import { answerWith } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { dotted } from "../bot/render/labels.ts";

const READ_DEADLINE_MS = 60_000;
const BAD_LEVELS_SHOWN = 8;

function badLevelLines(t: Messages, bad: BadLevel[]): string[] {
  const lines = bad.slice(0, BAD_LEVELS_SHOWN)
    .map(({ number, line, problem }) =>
      escaped(t.problems.at(number, line, t.problems.level(problem)), 140)
    );
  return bad.length > lines.length ? [...lines, t.import.more(bad.length - lines.length)] : lines;
}

async function fetchLevels(
  { t, jobs, user, download }: Context,
  file: Attachment,
): Promise<Imported> {
  // Downloading inside the job puts it under the pool's limits too, which bounds memory.
  const result = await jobs.imports.submit(user.id, READ_DEADLINE_MS, async (worker) => {
    const fetched = await download(file.url, MAX_FILE_BYTES);
    return fetched.ok ? worker.importFile(fileNameOf(file), fetched.bytes) : fetched.problem;
  });
  if (result === "too_large") throw new Refusal(t.problems.file({ code: "too_many_bytes" }));
  if (typeof result === "string") throw new Refusal(t.import.downloads[result]);
  if (!result.ok) throw new Refusal(escaped(t.problems.file(result.problem), 300));
  if (result.levels.length > 0) return result;
  throw new Refusal([t.import.nothingPlayable, ...badLevelLines(t, result.badLevels)].join("\n"));
}

/** What the reply tells of a file, beside the pack that was made of it. */
type Findings = Pick<Imported, "badLevels" | "remarks">;

function playLines(t: Messages, { offered, savedGames: { kept, leftOut } }: AddedPack): string[] {
  return [
    offered > 0 && t.import.offer(offered),
    kept.length > 0 && t.import.savedGames(firstFew(kept)),
    leftOut.length > 0 && t.import.savedGamesLeftOut(firstFew(leftOut)),
  ].flatMap((line) => line ? ["", line] : []);
}

function report(t: Messages, added: AddedPack, findings: Findings, forServer: boolean): Message {
  const { pack: head, offered } = added;
  const { badLevels: bad, remarks } = findings;
  const lines = [
    dotted(t.levels.size(head.size), head.author && t.game.by(escaped(head.author, 60))),
    t.import.howToPlay(head.id),
    ...remarks.map((remark) => escaped(t.problems.remark(remark), 300)),
    ...bad.length > 0 ? ["", t.import.leftOut(bad.length), ...badLevelLines(t, bad)] : [],
    ...playLines(t, added),
  ];
  return {
    embeds: [{
      author: { name: forServer ? t.import.forServer : t.import.forPlayer },
      title: escaped(head.title, 100),
      description: lines.join("\n"),
    }],
    components: [
      row(
        button(buttonId("open", `${head.id}/1`), {
          emoji: "▶️",
          label: t.import.play,
          colour: "green",
        }),
        button(buttonId("shelves", head.id), { label: t.import.browse }),
      ),
      ...offered > 0
        ? [row(button(buttonId("mine", head.uid), { emoji: "📥", label: t.import.countAsMine }))]
        : [],
    ],
  };
}

export const importCommand = subcommand({
  name: "import",
  options: z.strictObject({ file: attachmentSchema, server: z.boolean().optional() }),
  async run(ctx, { file, server = false }) {
    const { t, game, actor, ticket } = ctx;
    if (file.size > MAX_FILE_BYTES) throw new Refusal(t.problems.file({ code: "too_many_bytes" }));
    let findings: Findings = { badLevels: [], remarks: [] };
    async function read(): Promise<NewPack> {
      const { title, author, levels, plays, ...rest } = await fetchLevels(ctx, file);
      findings = rest;
      return {
        title: clip(title, 100) || t.game.untitled,
        author: author && clip(author, 100),
        levels,
        plays,
      };
    }
    const begun = await game.importPack(actor, server ? "server" : "player", read, ticket);
    return answerWith(ctx, "private", begun, (added) => report(t, added, findings, server));
  },
});

export const importActions = [
  action("mine", z.tuple([z.uuid()]), async (ctx, [uid]) => {
    const begun = await ctx.game.acceptOffer(ctx.actor, uid, ctx.ticket);
    return answerWith(
      ctx,
      "private",
      begun,
      ({ levels }) => ({ content: ctx.t.import.counted(levels) }),
    );
  }),
];
