/** Runs the timeline: opening it, playing it like a film, and loading solutions into it. */
import type { PlayCalls } from "../../protocol.ts";
import { ask } from "../dialog.ts";
import type { Manner } from "./motion.ts";
import type { Table } from "./table.ts";
import { type Source, Timeline } from "./timeline.ts";

/** How long a film rests on each push, and the more for each step of the walk to it. */
const FILM_MS = { push: 220, step: 75, most: 1250 };

export class Viewer {
  /** Present while it is open. */
  timeline?: Timeline;
  offered = { best: false, byMoves: false, imported: false, par: false, days: 0 };
  /** The shorter solution that the player last chose to see. */
  shorter?: string;
  readonly #table: Table;
  readonly #call;
  #film?: ReturnType<typeof setTimeout>;
  #hasAgreedToHelp = false;
  #isShorterFromFile = false;

  constructor(table: Table) {
    this.#table = table;
    this.#call = table.app.platform.api.of<PlayCalls>();
  }

  get isPlaying(): boolean {
    return this.#film !== undefined;
  }

  /** On the game itself, unless another timeline is given. */
  async open(timeline?: Timeline): Promise<void> {
    const { game } = this.#table;
    this.#show(timeline ?? Timeline.ofGame(game.board, game.history, game.state.pushes));
    this.#table.focus(".timeline input");
    const answer = await this.#call("solutions", { game: game.snapshot.name });
    if (answer.ok) this.offered = answer;
    this.#table.draw();
  }

  watchShorter(lurd: string): void {
    this.shorter = lurd;
    this.#isShorterFromFile = this.#table.game.snapshot.fromFile ?? false;
    this.open(new Timeline(this.#table.game.board, "shorter", lurd));
    this.playOrPause();
  }

  close(): void {
    this.pause();
    this.timeline = undefined;
    this.#table.hasCheered = this.#table.isWon;
    this.#table.update("glide");
    this.#table.focus(".board");
  }

  /** By the player's hand, which stops a film. */
  go(pushes: number): void {
    const { timeline } = this;
    if (!timeline) return;
    this.pause();
    const manner: Manner = Math.abs(pushes - timeline.at) > 1 ? "glide" : "walk";
    timeline.go(pushes);
    this.#table.update(manner);
  }

  pause(): void {
    clearTimeout(this.#film);
    this.#film = undefined;
  }

  /** From the end, it starts over. */
  playOrPause(): void {
    const { timeline } = this;
    if (!timeline) return;
    if (this.isPlaying) return this.go(timeline.at);
    const startsOver = timeline.at === timeline.pushes;
    if (startsOver) timeline.go(0);
    this.#film = setTimeout(() => this.#roll(timeline), startsOver ? 2 * FILM_MS.push : 0);
    this.#table.update("glide");
  }

  async load(source: Source): Promise<void> {
    const { app, game, words } = this.#table;
    if (source === "game") {
      return this.#show(Timeline.ofGame(game.board, game.history, game.state.pushes));
    }
    if (source === "shorter") {
      return this.#show(new Timeline(game.board, source, this.shorter ?? ""));
    }
    const isHelp = source === "par" || source === "imported";
    if (isHelp && !this.#hasAgreedToHelp) {
      this.pause();
      this.#hasAgreedToHelp = await ask({
        title: words.timeline.watch[source],
        text: words.timeline.countsAsHelp(this.offered.days),
        yes: app.t.share.watchAnyway,
        no: app.shell.cancel,
      });
      if (!this.#hasAgreedToHelp) return this.#table.draw();
    }
    const answer = await this.#call("solution", { game: game.snapshot.name, which: source });
    if (!answer.ok) return app.say(app.wordsFor(answer.problem));
    if (!this.timeline) return;
    this.#show(new Timeline(game.board, source, answer.lurd));
    if (isHelp) this.playOrPause();
  }

  playOn(): void {
    const { timeline } = this;
    if (!timeline?.canPlayOn) return;
    const { game, isWon } = this.#table;
    for (const press of timeline.presses(isWon, this.#isFromFile(timeline))) game.press(press);
    this.close();
    this.#table.narrator.position();
  }

  #isFromFile({ source }: Timeline): boolean | undefined {
    if (source === "game") return this.#table.game.snapshot.fromFile;
    return source === "shorter" ? this.#isShorterFromFile : source === "imported";
  }

  #show(timeline: Timeline): void {
    this.pause();
    this.timeline = timeline;
    this.#table.aim.clear();
    this.#table.update("glide");
  }

  #roll(timeline: Timeline): void {
    const before = timeline.moves.length;
    timeline.go(timeline.at + 1);
    const ms = Math.min(
      FILM_MS.most,
      FILM_MS.push + FILM_MS.step * (timeline.moves.length - before),
    );
    const goesOn = timeline.at < timeline.pushes;
    this.#film = goesOn ? setTimeout(() => this.#roll(timeline), ms) : undefined;
    this.#table.update();
  }
}
