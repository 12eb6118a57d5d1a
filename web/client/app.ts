/** The shell: it shows one screen at a time, and says things over it. */
import type { GameName, Opening, PlayCalls, Refusal } from "../protocol.ts";
import { showNotice } from "./notice.ts";
import type { Platform } from "./platform.ts";
import { loadPlayWords, playScreen } from "./play/mod.ts";
import { wordsFor } from "./refusals.ts";
import { Voice } from "./voice.ts";
import type { Catalogues } from "./words.ts";

export interface App extends Catalogues {
  platform: Platform;
  locale: string;
  /** If the server refuses, the screen stays and the player is told why. */
  play(opening: Opening): void;
  /** To the game that was last on the screen. */
  backToGame(): void;
  showMap(): void;
  showEditor(): void;
  /** Shows a line for a few seconds, and reads it to a screen reader. */
  say(text: string): void;
  /** For a screen reader alone. */
  announce(text: string): void;
  wordsFor(problem: Refusal): string;
}

/** `root` is a new `<main>` that fills the safe area. A screen returns its clean-up. */
export type Screen = (app: App, root: HTMLElement) => () => void;

/** Kept in the tab's history, so that a reload comes back to a race or a daily. A new link clears it. */
interface Bookmark {
  playerId: string;
  game: GameName;
}

export function startApp(platform: Platform, catalogues: Catalogues): void {
  const call = platform.api.of<PlayCalls>();
  const voice = new Voice();
  let cleanUp: (() => void) | undefined;
  let latest: Promise<unknown>;

  function refuse(problem: Refusal): void {
    const text = app.wordsFor(problem);
    if (cleanUp) return app.say(text);
    showNotice(text, {
      [app.shell.retry]: () => app.play(platform.opening),
      [app.shell.levels]: app.showMap,
    });
  }

  /** Of two screens on their way, the one asked for last is shown. */
  async function go(loading: Promise<Screen | Refusal>): Promise<void> {
    latest = loading;
    document.body.classList.add("loading");
    // Only a download can fail here: a call of the API never rejects.
    const screen = await loading.catch((): Refusal => ({ code: "offline" }));
    if (latest !== loading) return;
    document.body.classList.remove("loading");
    if ("code" in screen) return refuse(screen);
    cleanUp?.();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const root = document.createElement("main");
    document.querySelector("main")?.replaceWith(root);
    cleanUp = screen(app, root);
  }

  async function open(opening: Opening): Promise<Screen | Refusal> {
    const [answer, words] = await Promise.all([call("open", opening), loadPlayWords(app.locale)]);
    if (!answer.ok) return answer.problem;
    return (app, root) => {
      const bookmark: Bookmark = { playerId: platform.playerId, game: answer.game.name };
      history.replaceState(bookmark, "");
      return playScreen(answer.game, words)(app, root);
    };
  }

  function bookmarked(): Opening | undefined {
    const bookmark: Bookmark | null = history.state;
    const isOwn = bookmark?.playerId === platform.playerId;
    return isOwn ? { kind: "game", game: bookmark.game } : undefined;
  }

  const app: App = {
    ...catalogues,
    platform,
    locale: platform.locale,
    play: (opening) => go(open(opening)),
    backToGame: () => app.play(bookmarked() ?? { kind: "resume" }),
    showMap: () => go(import("./map/mod.ts").then(({ mapScreen }) => mapScreen)),
    showEditor: () => go(import("./editor/mod.ts").then(({ editorScreen }) => editorScreen)),
    say: (text) => voice.say(text),
    announce: (text) => voice.announce(text),
    wordsFor: (problem) => wordsFor(catalogues, problem),
  };
  app.play(bookmarked() ?? platform.opening);
}
