/** The message in which a created level is posted. */
import { buttonId } from "../../bot/discord/button_id.ts";
import { type Button, button, row } from "../../bot/discord/components.ts";
import type { Message } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { creditOf, dotted, levelName, parLabel } from "../../bot/render/labels.ts";
import { clip } from "../../bot/render/text.ts";
import { stateAt } from "../../engine/rules.ts";
import type { Creation } from "../../game/mod.ts";
import { boardOf } from "../../levels/level.ts";
import type { Context, Viewer } from "../command.ts";
import { withPicture } from "./board_picture.ts";
import { previewOf } from "./preview.ts";

export function playButton(makerId: string, levelId: string, label: string): Button {
  return button(buttonId("play", makerId, levelId), { emoji: "▶️", label, colour: "green" });
}

/** For a message outside the gallery. It opens the gallery at that level, in a new message. */
export function likeButton(levelId: string): Button {
  return button(buttonId("heart", levelId), { emoji: "❤️" });
}

/** It shows nothing of the level, because the message may turn out to be public. */
export function waitingMessage(t: Messages): Message {
  return { content: t.gallery.waits, private: true };
}

export async function levelPost(
  ctx: Viewer & Pick<Context, "guildId">,
  makerId: string,
  { level, creator }: Creation,
): Promise<Message> {
  const { t } = ctx;
  const state = stateAt(boardOf(level));
  const { grid, window, picture } = await previewOf(ctx, level);
  const footer = dotted(window, creditOf(t, level));
  const message = {
    embeds: [{
      author: { name: t.create.madeBy(clip(creator, 80)) },
      title: levelName(t, { level }),
      description: grid,
      fields: [{
        name: dotted(parLabel(t, level), t.game.boxes(state.placed, state.boxes.length)),
        value: level.unverified ? t.create.unverified : t.create.verified,
      }],
      footer: footer ? { text: footer } : undefined,
    }],
    components: [row(
      playButton(makerId, level.id, t.create.play),
      level.unverified &&
        button(buttonId("recheck", makerId, level.id), { label: t.create.recheck }),
      ...ctx.guildId
        ? [
          likeButton(level.id),
          button(buttonId("askreport", "new", "", level.id), { emoji: "🚩" }),
        ]
        : [],
    )],
  };
  return withPicture(message, picture);
}
