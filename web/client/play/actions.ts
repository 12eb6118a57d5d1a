/** Everything that has a button, a key or both. */
import type { PlayCalls } from "../../protocol.ts";
import { showHelp, showMenu, showRows } from "./dialogs.ts";
import { isOn, switchTo } from "./settings.ts";
import { askForShorter } from "./shorter.ts";
import { tuneIn } from "./sound.ts";
import type { Table } from "./table.ts";

async function share(table: Table): Promise<void> {
  const { app, game: { win, snapshot }, words } = table;
  if (!win || table.awaited) return;
  table.awaited = "share";
  table.draw();
  const answer = await app.platform.api.of<PlayCalls>()("picture", {
    game: snapshot.name,
    win: win.id,
  });
  if (answer.ok) {
    const bytes = Uint8Array.from(atob(answer.png), (byte) => byte.charCodeAt(0));
    const png = new Blob([bytes], { type: "image/png" });
    app.say(words.win.shared[await app.platform.share(png, "sokoban.png")]);
  } else {
    app.say(app.wordsFor(answer.problem));
  }
  table.awaited = undefined;
  table.draw();
}

function zoom({ stage }: Table, factor?: number): void {
  if (factor) stage.camera.zoom(factor);
  else stage.camera.toggleWhole();
  stage.reveal(stage.motion.state.player);
}

function travel(table: Table, kind: "undo" | "redo"): void {
  const { nothingToUndo, nothingToRedo } = table.app.t.game;
  if (!table.press({ kind })) table.app.announce(kind === "undo" ? nothingToUndo : nothingToRedo);
}

async function menu(table: Table): Promise<void> {
  const chosen = await showMenu(table);
  if (chosen) act(table, chosen);
}

const ACTIONS = {
  undo: (table) => travel(table, "undo"),
  redo: (table) => travel(table, "redo"),
  reset(table) {
    const { isWon } = table;
    // The card that had the focus goes away.
    if (table.press({ kind: "reset" }) && isWon) table.focus(".board");
  },
  hint: (table) => table.askFor("hint"),
  rewind(table) {
    if (!table.deadEnd && table.game.verdict?.back === undefined) {
      return table.app.announce(table.app.t.game.nothingToRewind);
    }
    table.focus(".board");
    table.askFor("rewind");
  },
  timeline: ({ viewer }) => viewer.timeline ? viewer.close() : viewer.open(),
  replay({ viewer }) {
    viewer.open();
    viewer.playOrPause();
  },
  next({ app, game: { win, snapshot } }) {
    if (!win) return;
    if (snapshot.hasNext) app.play({ kind: "next", game: snapshot.name });
    else app.showMap();
  },
  share,
  shorter: askForShorter,
  zoomIn: (table) => zoom(table, 1.3),
  zoomOut: (table) => zoom(table, 1 / 1.3),
  whole: (table) => zoom(table),
  mute(table) {
    const on = !isOn("sounds") && !isOn("music");
    switchTo("sounds", on);
    switchTo("music", on);
    tuneIn();
    table.app.say(on ? table.words.soundOn : table.words.soundOff);
  },
  levels: ({ app }) => app.showMap(),
  editor: ({ app }) => app.showEditor(),
  menu,
  help: showHelp,
  describe: showRows,
} satisfies Record<string, (table: Table) => unknown>;

export type Action = keyof typeof ACTIONS;

export function act(table: Table, action: Action): void {
  ACTIONS[action](table);
  table.draw();
}
