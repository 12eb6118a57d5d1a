/** Redraws win.png and replay.gif from a shipped solution: `deno run -A docs/images/draw_pictures.ts` */
import { replayGif, winPicture } from "../../bot/render/picture/mod.ts";
import { replay, verify } from "../../engine/rules.ts";
import { boardOf, starsFor } from "../../levels/level.ts";
import { loadLibrary } from "../../levels/library.ts";

const TITLE = "Windmill";

const { shipped } = await loadLibrary();
const level = shipped.flatMap(({ levels }) => levels).find(({ title }) => title === TITLE);
const solution = level?.solution && verify(boardOf(level), level.solution);
if (!solution) throw new Error(`No shipped level "${TITLE}" has a solution`);
const { lurd, pushes } = solution;

const win = winPicture({
  board: level.text,
  position: replay(boardOf(level), lurd),
  name: "Alice",
  title: TITLE,
  pushes,
  par: level.par?.pushes,
  stars: starsFor(pushes, level.par),
  hinted: false,
  labels: { pushes: "pushes", par: "par" },
});
await Deno.writeFile(new URL("win.png", import.meta.url), win);
await Deno.writeFile(
  new URL("replay.gif", import.meta.url),
  replayGif({ board: level.text, lurd }),
);
