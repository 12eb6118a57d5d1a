/** `/sokoban create`: a pasted board is checked, solved and posted for anyone to play. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row, textInput } from "../bot/discord/components.ts";
import { failureMessage, isForeseen } from "../bot/discord/failure.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply, showModal, update } from "../bot/discord/reply.ts";
import { clip, escaped } from "../bot/render/text.ts";
import { within } from "../bot/within.ts";
import { stateAt } from "../engine/rules.ts";
import { type Creation, startedEarly } from "../game/mod.ts";
import { remarksOn } from "../levels/formats/remarks.ts";
import { boardOf, type Level, toLevel } from "../levels/level.ts";
import { deferred } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { draftIdSchema, draftTexts, editButton, givingBack, MAX_FORM_TEXT } from "./edit_again.ts";
import { pastedGlyphs } from "./pasted_glyphs.ts";
import { postGame } from "./show_game.ts";
import { withPicture } from "./views/board_picture.ts";
import { dotted, levelName, parLabel } from "../bot/render/labels.ts";
import { previewOf } from "./views/preview.ts";
import { accepted } from "./views/problems.ts";

const QUICK_VERDICT_MS = 1000;

const MAX_TITLE = 60;

/** The most text that a message holds. */
const MAX_CONTENT = 2000;

interface Pasted {
  level: Level;
  /** What was guessed or left out, as lines of small print. */
  remarks: string[];
}

async function read({ t }: Context, paste: string): Promise<Pasted> {
  const { readPaste } = await import("../levels/formats/paste.ts");
  const result = readPaste(paste, pastedGlyphs());
  if (!result.ok) {
    const { problem } = result;
    const isTooLarge = problem.code === "expands_too_far";
    throw new Refusal(isTooLarge ? t.create.tooLarge : escaped(t.problems.file(problem), 300));
  }
  const { levels, badLevels: [bad] } = result.collection;
  if (bad) {
    throw new Refusal(t.create.badBoard(bad.line, escaped(t.problems.level(bad.problem), 140)));
  }
  if (levels.length > 1) throw new Refusal(t.create.manyBoards(levels.length));
  const remarks = remarksOn(result.collection)
    .map((remark) => `-# ${escaped(t.problems.remark(remark), 300)}`);
  return { level: toLevel(levels[0], false), remarks };
}

async function postOf(
  ctx: Context,
  creatorId: string,
  { level, creator }: Creation,
): Promise<Message> {
  const { t } = ctx;
  const state = stateAt(boardOf(level));
  const { grid, window, picture } = await previewOf(ctx, level);
  const message = {
    embeds: [{
      author: { name: t.create.madeBy(clip(creator, 80)) },
      title: levelName(t, { level }),
      description: grid,
      fields: [{
        name: dotted(parLabel(t, level), t.game.boxes(state.placed, state.boxes.length)),
        value: level.unverified ? t.create.unverified : t.create.verified,
      }],
      footer: window ? { text: window } : undefined,
    }],
    components: [row(
      button(buttonId("play", creatorId, level.id), {
        emoji: "▶️",
        label: t.create.play,
        colour: "green",
      }),
      level.unverified &&
        button(buttonId("recheck", creatorId, level.id), { label: t.create.recheck }),
    )],
  };
  return withPicture(message, picture);
}

async function check(ctx: Context, paste: string, title: string): Promise<Message> {
  const { t, game, actor, ticket } = ctx;
  const { level: pasted, remarks } = await read(ctx, paste);
  const level = { ...pasted, title: title.trim() || pasted.title };
  const begun = await game.createLevel(actor, level, ticket);
  const creation = accepted(t, "finish" in begun ? await begun.finish() : begun);
  return { ...await postOf(ctx, actor.id, creation), content: remarks.join("\n") };
}

/** Shows the lines that a refusal speaks of, if they fit in the message. */
function withPaste(reason: string, paste: string): string {
  const both = `${reason}\n\`\`\`\n${paste.replaceAll("`", "")}\n\`\`\``;
  return both.length <= MAX_CONTENT ? both : reason;
}

async function create(ctx: Context, paste: string, title: string): Promise<Reply> {
  // Kept before the search, so that a player who is forgotten during it is not written back.
  const edit = await editButton(ctx, [paste, title], (draft) => buttonId("recreate", draft));
  const verdict = startedEarly(
    check(ctx, paste, title).catch((error) => {
      if (!isForeseen(error)) throw error;
      const { content = "", components } = failureMessage(ctx.t, error);
      throw givingBack(ctx, new Refusal(withPaste(content, paste), components), edit, paste);
    }),
  );
  // Most boards are settled at once, and a refusal can then still be private.
  const quick = await within(QUICK_VERDICT_MS, verdict);
  if (quick) return post(quick);
  return deferred(ctx, "public", async (show) => show(await verdict));
}

async function form({ t, game, actor }: Context, [board, title]: string[] = []): Promise<Reply> {
  accepted(t, await game.mayPost(actor));
  return showModal({
    custom_id: buttonId("create"),
    title: t.create.title,
    components: [
      textInput({ label: t.create.board, description: t.create.squares }, {
        custom_id: "board",
        style: 2,
        placeholder: "#######\n#@ $ .#\n#######",
        max_length: MAX_FORM_TEXT,
        value: board || undefined,
      }),
      textInput({ label: t.create.name }, {
        custom_id: "title",
        style: 1,
        required: false,
        max_length: MAX_TITLE,
        value: title || undefined,
      }),
    ],
  });
}

export const createCommand = subcommand({
  name: "create",
  options: z.strictObject({}),
  run: (ctx) => form(ctx),
});

const creationArgs = z.tuple([snowflakeSchema, z.string().max(20)])
  .transform(([creator, level]) => ({ creator, level }));

export const createActions = [
  action(
    "create",
    z.tuple([z.string().max(2 * MAX_FORM_TEXT)], z.string()),
    (ctx, [paste, title = ""]) => create(ctx, paste, title),
  ),
  action(
    "recreate",
    z.tuple([draftIdSchema]),
    async (ctx, [draft]) => form(ctx, await draftTexts(ctx, draft)),
  ),

  action("play", creationArgs, (ctx, creation) => postGame(ctx, { mode: "solo", creation })),

  // Nothing is keyed by message, so a post learns of a first win only when it is asked.
  action("recheck", creationArgs, async (ctx, ref) => {
    const creation = accepted(ctx.t, await ctx.game.findCreation(ref));
    return update(await postOf(ctx, ref.creator, creation));
  }),
];
