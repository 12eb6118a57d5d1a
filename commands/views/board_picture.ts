/** A board as an attachment. */
import type { Message, Upload } from "../../bot/discord/reply.ts";
import { SLACK_MS } from "../../bot/jobs/mod.ts";
import { drawGrid } from "../../bot/render/grid.ts";
import type { Marks } from "../../bot/render/marks.ts";
import { THEMES } from "../../bot/render/themes.ts";
import { within } from "../../bot/within.ts";
import type { Board } from "../../engine/board.ts";
import type { State } from "../../engine/rules.ts";
import type { Viewer } from "../command.ts";

/** The press still has to be answered, in text if need be. */
const PICTURE_WAIT_MS = 1500;

const MAX_ALT_TEXT = 1024;

export interface Pose {
  board: Board;
  state: State;
  marks: Marks;
  /** The square that a vast board is shown around. */
  centre: number;
  character?: string;
}

/** Nothing where files are forbidden, or if the picture is not ready in time. */
export async function pictureOf(
  { t, jobs, user, may }: Viewer,
  { board, state, marks, centre, character }: Pose,
  name: string,
): Promise<Upload | undefined> {
  if (!may.attach) return undefined;
  const scene = {
    board: board.text,
    position: { player: state.player, boxes: state.boxes },
    marked: marks.boxes,
    places: marks.places,
    centre,
    character,
  };
  const drawing = Promise.try(() =>
    jobs.pictures.submit(user.id, SLACK_MS, (worker) => worker.boardPicture(scene))
  );
  const bytes = await within(PICTURE_WAIT_MS, drawing.catch(() => undefined));
  const rows = drawGrid(board, state, THEMES.ascii).replaceAll("`", "");
  const description = rows.length <= MAX_ALT_TEXT ? rows : t.create.board;
  return bytes && { name: `${name}.png`, contentType: "image/png", bytes, description };
}

/** The message with a picture in place of its board, if there is a picture. */
export function withPicture(message: Message, picture?: Upload): Message {
  if (!picture) return message;
  const image = { url: `attachment://${picture.name}` };
  const embeds = message.embeds?.map((embed) => ({ ...embed, description: undefined, image }));
  return { ...message, embeds, files: [picture] };
}
