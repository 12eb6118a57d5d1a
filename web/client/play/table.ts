/** One game being played: what each thing that the player does comes to. */
import type { PlayWords } from "../../../bot/messages/web/play/en.ts";
import { characterNamed } from "../../../bot/render/characters.ts";
import { lostBoxes } from "../../../engine/deadlock.ts";
import { currentMoves, MAX_MOVES } from "../../../engine/history.ts";
import { type Direction, isWon, run, stateAt } from "../../../engine/rules.ts";
import { type DeadEnd, findDeadEnd } from "../../../engine/way_back.ts";
import type { Press, Snapshot } from "../../protocol.ts";
import { afterFrame } from "../after_frame.ts";
import type { App } from "../app.ts";
import { type GameNews, SavedGame } from "../saved_game.ts";
import { Aim } from "./aim.ts";
import { adviceOf, winLines } from "./labels.ts";
import type { Manner } from "./motion.ts";
import { Narrator } from "./narrator.ts";
import { sound } from "./sound.ts";
import { Stage } from "./stage.ts";
import { Viewer } from "./viewer.ts";

export class Table {
  readonly game: SavedGame;
  readonly stage: Stage;
  readonly aim: Aim;
  readonly narrator: Narrator;
  readonly viewer: Viewer;
  deadEnd?: DeadEnd;
  /** What the server is being asked for. */
  awaited?: "hint" | "rewind" | "share" | "shorter";
  /** The pieces have come to rest on a win, so its card may come up. */
  hasCheered: boolean;
  isClosed = false;
  #toldWin?: string;
  #isStale = false;

  constructor(
    readonly app: App,
    readonly words: PlayWords,
    snapshot: Snapshot,
    private readonly root: HTMLElement,
    private readonly render: (table: Table) => void,
  ) {
    const { api, playerId } = app.platform;
    const game = this.game = new SavedGame(api, snapshot, localStorage, playerId);
    const who = characterNamed(snapshot.character);
    this.stage = new Stage(game.board, currentMoves(game.history), who, {
      cue: sound,
      won: () => this.#cheer(),
      resized: () => this.draw(),
    });
    this.aim = new Aim(game);
    this.narrator = new Narrator(game, app.t, words, app.announce);
    this.viewer = new Viewer(this);
    this.hasCheered = this.isWon;
    game.listen((news) => this.#hear(news));
  }

  get isWon(): boolean {
    return isWon(this.game.state);
  }

  /** The board takes moves. */
  get isLive(): boolean {
    return !this.isWon && !this.viewer.timeline;
  }

  /** Redraws the panels, a frame behind the board. */
  draw(): void {
    if (!this.#isStale) afterFrame(() => this.#drawNow());
    this.#isStale = true;
  }

  focus(selector: string): void {
    this.#drawNow();
    this.root.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Brings the board and the panels up to date with the game, or with the timeline if that is open. */
  update(manner?: Manner, hasOnlyWalked = false): void {
    const { game, aim, viewer: { timeline } } = this;
    const { board, state } = game;
    // Walking changes neither the boxes nor what the player can reach.
    if (!hasOnlyWalked) this.deadEnd = findDeadEnd(board, state);
    this.hasCheered &&= this.isWon;
    this.stage.show(timeline?.moves ?? currentMoves(game.history), manner);
    const lost = this.deadEnd && lostBoxes(board, state);
    this.stage.mark(timeline ? {} : { ...aim, hint: game.hint, lost });
    this.draw();
  }

  /** Says whether it did anything. */
  press(press: Press): boolean {
    const { game, app } = this;
    if (this.viewer.timeline) return false;
    const wasLost = this.deadEnd !== undefined;
    const lurd = game.press(press);
    if (lurd === undefined) return false;
    this.aim.clear();
    this.update(press.kind === "reset" ? "glide" : "walk", /^[lurd]+$/.test(lurd));
    if (lurd) this.narrator.moved(lurd);
    else this.narrator.position(this.words.heard.travelled[press.kind]);
    if (this.deadEnd && !wasLost) {
      sound("lost");
      app.announce(`${adviceOf(this)?.text} ${this.words.heard.rewindKey}`);
    }
    return true;
  }

  step(direction: Direction): void {
    if (!this.isLive || this.press({ kind: "moves", lurd: direction })) return;
    const { game: { board, state }, app: { t } } = this;
    const { obstacle } = run(board, stateAt(board, state), direction);
    if (!obstacle) return this.app.say(t.game.full(MAX_MOVES));
    this.letGo();
    this.stage.bump(direction);
    sound("bump");
    this.app.announce(t.game.blocked(t.game.directions[direction], t.game.obstacles[obstacle]));
  }

  /** A tap on a square, or Enter with the cursor on it. */
  point(square: number): void {
    if (!this.isLive) return;
    const pointed = this.aim.point(square);
    if (typeof pointed === "object") return void this.press(pointed);
    this.update();
    if (pointed === "chosen") this.tellOfChoice();
    else if (pointed === "let_go") this.narrator.position();
    else {
      sound("bump");
      this.app.announce(this.words.heard.noWay);
    }
  }

  tellOfChoice(): void {
    const { chosen, places } = this.aim;
    if (chosen === undefined) return this.app.announce(this.words.deadEnds.no_push);
    const { heard, nowhere } = this.words;
    this.narrator.square(chosen, places.length > 0 ? heard.places(places.length) : nowhere);
  }

  letGo(): void {
    this.aim.clear();
    this.update();
  }

  async askFor(what: "hint" | "rewind"): Promise<void> {
    const { game, app } = this;
    if (!this.isLive || this.awaited) return;
    this.awaited = what;
    this.letGo();
    const refusal = await (what === "hint" ? game.askHint() : game.rewind());
    this.awaited = undefined;
    if (this.isClosed) return;
    this.letGo();
    if (refusal) return app.say(app.wordsFor(refusal));
    if (what === "rewind") return this.narrator.position(this.words.heard.travelled.seek);
    const square = game.hint && game.state.boxes[game.hint.box];
    const advice = adviceOf(this)?.text;
    if (square === undefined) {
      return advice ? app.announce(advice) : app.say(this.words.hintTooLate);
    }
    this.stage.reveal(square);
    this.narrator.square(square, advice);
  }

  close(): void {
    this.isClosed = true;
    this.viewer.pause();
    this.stage.close();
    this.game.close();
  }

  #drawNow(): void {
    if (this.#isStale && !this.isClosed) this.render(this);
    this.#isStale = false;
  }

  #cheer(): boolean {
    const { timeline } = this.viewer;
    if (this.hasCheered && !timeline) return false;
    sound("won");
    this.hasCheered = this.isWon;
    this.draw();
    if (!timeline) this.focus(".win");
    return true;
  }

  #hear(news: GameNews): void {
    const { app, game, words } = this;
    if (news.kind === "status" || news.kind === "runners") {
      const isTrouble = game.status === "offline" || game.status === "signed_out";
      if (news.kind === "status" && isTrouble) app.announce(words.status[game.status]);
      return this.draw();
    }
    if (news.kind !== "confirmed") this.aim.clear();
    if (news.kind === "refused") app.say(app.wordsFor(news.problem));
    if (news.kind !== "moved_elsewhere") this.update();
    else this.#followOthers(news.lurd, news.lostPresses);
    if (game.win && game.win.id !== this.#toldWin) {
      this.#toldWin = game.win.id;
      const { stars, pushes, moves } = game.win;
      const lines = [words.win.title, words.win.stars(stars), app.t.win.result(pushes, moves)];
      app.announce([...lines, ...winLines(this, game.win)].join("\n"));
    }
  }

  #followOthers(lurd: string | undefined, lostPresses: number): void {
    const { app, game: { snapshot: { shared } }, words } = this;
    // A timeline of the game as it was would lead somewhere else now.
    if (this.viewer.timeline?.source === "game") this.viewer.close();
    this.update(lurd ? "walk" : "glide");
    if (!shared) return app.say(words.movedElsewhere(lostPresses));
    if (lostPresses > 0) app.say(app.t.together.outdated);
    if (!shared.lastMover) return this.narrator.position();
    this.stage.nameMover(shared.lastMover);
    this.narrator.position(`${app.t.together.lastMove(shared.lastMover)}.`);
  }
}
