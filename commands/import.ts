/** `/sokoban import`: an attached collection becomes a pack, the player's or the server's. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row } from "../bot/discord/components.ts";
import { type Attachment, attachmentSchema } from "../bot/discord/interaction.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import type { Message } from "../bot/discord/reply.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { addPack, listPacks, PACK_QUOTA, type PackHead } from "../bot/store/packs.ts";
import { type BadLevel, MAX_FILE_BYTES } from "../levels/formats/collection.ts";
import type { Imported } from "../levels/imported.ts";
import { type Context, subcommand } from "./command.ts";
import { deferred } from "./deferred.ts";
import { dotted } from "./game/labels.ts";
import { prefixToChange } from "./packs.ts";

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
    return fetched.ok ? worker.importFile(file.filename, fetched.bytes) : fetched.problem;
  });
  if (result === "too_large") throw new Refusal(t.problems.file({ code: "too_many_bytes" }));
  if (typeof result === "string") throw new Refusal(t.import.downloads[result]);
  if (!result.ok) throw new Refusal(escaped(t.problems.file(result.problem), 300));
  if (result.levels.length > 0) return result;
  throw new Refusal([t.import.nothingPlayable, ...badLevelLines(t, result.badLevels)].join("\n"));
}

function report(t: Messages, head: PackHead, bad: BadLevel[], forServer: boolean): Message {
  const lines = [
    dotted(t.levels.size(head.size), head.author && t.game.by(escaped(head.author, 60))),
    t.import.howToPlay(head.id),
    ...bad.length > 0 ? ["", t.import.leftOut(bad.length), ...badLevelLines(t, bad)] : [],
  ];
  return {
    embeds: [{
      author: { name: forServer ? t.import.forServer : t.import.forPlayer },
      title: escaped(head.title, 100),
      description: lines.join("\n"),
    }],
    components: [row(
      button(buttonId("pick", `${head.id}/1`), {
        emoji: "▶️",
        label: t.import.play,
        colour: "green",
      }),
      button(buttonId("shelves", head.id), { label: t.import.browse }),
    )],
  };
}

export const importCommand = subcommand({
  name: "import",
  options: z.strictObject({ file: attachmentSchema, server: z.boolean().optional() }),
  async run(ctx, { file, server = false }) {
    const { t, db, library } = ctx;
    const owner = prefixToChange(ctx, server ? "server" : "player");
    if (file.size > MAX_FILE_BYTES) throw new Refusal(t.problems.file({ code: "too_many_bytes" }));
    const full = new Refusal(t.import.full(PACK_QUOTA));
    if ((await listPacks(db, owner)).length >= PACK_QUOTA) throw full;
    const isRepeat = await db.transactOnce(ctx.user.id, ctx.ticket, (_tx, isRepeat) => isRepeat);

    return deferred(ctx, "private", async (show) => {
      if (isRepeat) return;
      const { levels, badLevels, ...names } = await fetchLevels(ctx, file);
      const title = clip(names.title, 100) || t.game.untitled;
      const head = await addPack(db, {
        owner,
        // A player meets many servers, so the two kinds of id are kept apart by name.
        name: server ? `server ${title}` : title.replace(/^(server\b\W*)+/i, ""),
        takenIds: library.packs.map(({ id }) => id),
        title,
        author: names.author && clip(names.author, 100),
        levels,
      }, ctx.now());
      if (!head) throw full;
      await show(report(t, head, badLevels, server));
    });
  },
});
