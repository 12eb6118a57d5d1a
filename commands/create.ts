/** `/sokoban create`: a pasted board is checked, solved and posted for anyone to play. */
import { z } from "zod";
import { buttonId } from "../bot/discord/button_id.ts";
import { button, row, textInput } from "../bot/discord/components.ts";
import { snowflakeSchema } from "../bot/discord/interaction.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import { type Message, post, type Reply, showModal, update } from "../bot/discord/reply.ts";
import { drawGrid, themeFor } from "../bot/render/grid.ts";
import { clip } from "../bot/render/text.ts";
import { THEMES } from "../bot/render/themes.ts";
import { within } from "../bot/within.ts";
import { stateAt } from "../engine/rules.ts";
import { type Creation, type Result, startedEarly } from "../game/mod.ts";
import { boardOf, type Level, toLevel } from "../levels/level.ts";
import { deferred } from "./answer.ts";
import { action, type Context, subcommand } from "./command.ts";
import { pastedGlyphs } from "./pasted_glyphs.ts";
import { postGame } from "./show_game.ts";
import { dotted, levelName, parLabel, windowLabel } from "./views/labels.ts";
import { accepted, wordsFor } from "./views/problems.ts";

const QUICK_VERDICT_MS = 1000;

/** The most that a modal's text box takes. */
const MAX_PASTE = 4000;

/** A refusal gives the paste back, since Discord has closed the modal and thrown it away. */
function refuse(reason: string, paste: string): Refusal {
  const bytes = new TextEncoder().encode(paste);
  const fenced = `\n\`\`\`\n${paste.replaceAll("`", "")}\n\`\`\``;
  if (reason.length + fenced.length <= 2000) return new Refusal(reason + fenced);
  return new Refusal(reason, undefined, [{ name: "board.txt", contentType: "text/plain", bytes }]);
}

async function levelOf({ t }: Context, paste: string): Promise<Level> {
  const { readPaste } = await import("../levels/formats/paste.ts");
  const result = readPaste(paste, pastedGlyphs());
  if (!result.ok) {
    const { problem } = result;
    const isTooLarge = problem.code === "expands_too_far";
    throw refuse(isTooLarge ? t.create.tooLarge : t.problems.file(problem), paste);
  }
  const { levels, badLevels: [bad] } = result.collection;
  if (bad) throw refuse(t.create.badBoard(bad.line, t.problems.level(bad.problem)), paste);
  if (levels.length > 1) throw refuse(t.create.manyBoards(levels.length), paste);
  return toLevel(levels[0], false);
}

function postOf(ctx: Context, creatorId: string, { level, creator }: Creation): Message {
  const { t } = ctx;
  const board = boardOf(level);
  const state = stateAt(board);
  const view = windowLabel(t, board, state.player);
  return {
    embeds: [{
      author: { name: t.create.madeBy(clip(creator, 80)) },
      title: levelName(t, { level }),
      description: drawGrid(board, state, themeFor(board, THEMES[ctx.defaultTheme])),
      fields: [{
        name: dotted(parLabel(t, level), t.game.boxes(state.placed, state.boxes.length)),
        value: level.unverified ? t.create.unverified : t.create.verified,
      }],
      footer: view ? { text: view } : undefined,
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
}

async function create(ctx: Context, paste: string, title: string): Promise<Reply> {
  const { t, game, actor, ticket } = ctx;
  const pasted = await levelOf(ctx, paste);
  const draft = { ...pasted, title: title.trim() || pasted.title };
  const begun = await game.createLevel(actor, draft, ticket);
  const verdict = startedEarly(Promise.resolve("finish" in begun ? begun.finish() : begun));

  function draw(result: Result<Creation>): Message {
    if (!result.ok) throw refuse(wordsFor(t, result.problem), paste);
    return postOf(ctx, actor.id, result);
  }
  // Most boards are settled at once, and a refusal can then still be private.
  const quick = await within(QUICK_VERDICT_MS, verdict);
  if (quick) return post(draw(quick));
  return deferred(ctx, "public", async (show) => show(draw(await verdict)));
}

export const createCommand = subcommand({
  name: "create",
  options: z.strictObject({}),
  async run({ t, game, actor }) {
    accepted(t, await game.mayPost(actor));
    return showModal({
      custom_id: buttonId("create"),
      title: t.create.title,
      components: [
        textInput(
          { label: t.create.board, description: t.create.squares },
          {
            custom_id: "board",
            style: 2,
            placeholder: "#######\n#@ $ .#\n#######",
            max_length: MAX_PASTE,
          },
        ),
        textInput({ label: t.create.name }, {
          custom_id: "title",
          style: 1,
          required: false,
          max_length: 60,
        }),
      ],
    });
  },
});

const creationArgs = z.tuple([snowflakeSchema, z.string().max(20)])
  .transform(([creator, level]) => ({ creator, level }));

export const createActions = [
  action(
    "create",
    z.tuple([z.string().max(2 * MAX_PASTE)], z.string()),
    (ctx, [paste, title = ""]) => create(ctx, paste, title),
  ),

  action("play", creationArgs, (ctx, creation) => postGame(ctx, { mode: "solo", creation })),

  // Nothing is keyed by message, so a post learns of a first win only when it is asked.
  action("recheck", creationArgs, async (ctx, ref) => {
    const creation = accepted(ctx.t, await ctx.game.findCreation(ref));
    return update(postOf(ctx, ref.creator, creation));
  }),
];
