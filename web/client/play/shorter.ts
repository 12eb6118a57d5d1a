/** After a win above par: how much shorter it could be and then, as help, how. */
import { html } from "lit-html";
import { shorterLines } from "../../../bot/messages/best_lines.ts";
import type { Shortened } from "../../../game/mod.ts";
import type { PlayCalls } from "../../protocol.ts";
import { showDialog } from "../dialog.ts";
import type { Table } from "./table.ts";

/** Resolves with the place of the solution to watch, or "". The focus starts on what agrees to nothing. */
function offer({ app: { t, shell } }: Table, found: Shortened): Promise<string> {
  const choices = found.shorter.map(({ pushes, moves }, index) =>
    html`<button class="button primary" value=${index}>${
      t.shorter.show(t.win.result(pushes, moves))
    }</button>`
  );
  return showDialog(
    t.shorter.ask,
    html`
      ${shorterLines(t, found).map((line) => html`<p>${line}</p>`)} ${choices}
      <button class="button" autofocus>${shell.close}</button>
    `,
  );
}

export async function askForShorter(table: Table): Promise<void> {
  const { app, game, viewer } = table;
  if (!game.win || table.awaited) return;
  const call = app.platform.api.of<PlayCalls>();
  const about = { game: game.snapshot.name, win: game.win.id };
  /** The player may have begun again, or gone to another level, while the server was asked. */
  const isStillWanted = () => !table.isClosed && game.win?.id === about.win;

  table.awaited = "shorter";
  app.announce(table.words.thinking);
  const found = await call("shorten", about);
  table.awaited = undefined;
  table.draw();
  if (!isStillWanted()) return;
  if (!found.ok) return app.say(app.wordsFor(found.problem));

  const chosen = await offer(table, found);
  if (chosen === "") return;
  const shown = await call("shorter", { ...about, index: Number(chosen) });
  if (!shown.ok) return app.say(app.wordsFor(shown.problem));
  if (isStillWanted()) viewer.watchShorter(shown.lurd);
}
