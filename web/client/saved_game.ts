/** One game, played here at once and saved in the background. The server has the last word. */
import { type Board, boardFrom } from "../../engine/board.ts";
import { canRedo, currentMoves, type History } from "../../engine/history.ts";
import type { Push } from "../../engine/paths.ts";
import { isWon, run, type State } from "../../engine/rules.ts";
import { isUndoable } from "../../engine/time_travel.ts";
import type {
  PlayCalls,
  Press,
  Refusal,
  Runner,
  Snapshot,
  WatchNews,
  WonGame,
} from "../protocol.ts";
import type { Api } from "./api.ts";
import { afterPress, type Moment, momentOf } from "./local_play.ts";
import { MAX_BATCH, type Outbox, Outboxes } from "./outbox.ts";
import { openWatchLine, retryDelay } from "./watch_line.ts";

export type GameNews =
  | { kind: "status" | "runners" | "confirmed" }
  /** `lurd` is present if the game only went on from where it was shown. */
  | { kind: "moved_elsewhere"; lurd?: string; lostPresses: number }
  | { kind: "refused"; problem: Refusal };

/** After these, the same batch is sent again. */
const PASSING = ["offline", "busy", "too_fast", "failed"];
const SAVE_TIMEOUT_MS = 10_000;

/** For each storage, the outboxes that a game in this page is sending. */
const senders = new WeakMap<Storage, Map<string, SavedGame>>();

const movesIn = (history: History): string => currentMoves(history).toLowerCase();

const isWalk = (lurd: string): boolean => /^[lurd]+$/.test(lurd);

export class SavedGame {
  readonly board: Board;
  status: "saved" | "saving" | "offline" | "signed_out" = "saved";
  runners?: Runner[];

  readonly #call;
  readonly #outboxes: Outboxes;
  readonly #listeners = new Set<(news: GameNews) => void>();
  readonly #closeLine: () => void;
  #outbox: Outbox;
  #now: Moment;
  /** A hint stands while the player only walks. */
  #adviceStands = true;
  /** The latest that the server has told while presses were under way. */
  #heard?: Snapshot;
  #sending?: Promise<void>;
  #cutWaitShort?: () => void;
  /** A later `SavedGame` has taken over the outbox. */
  #isReplaced = false;

  /** Takes up the presses that a reload left unsent, for this game and for any other. */
  constructor(api: Api, snapshot: Snapshot, storage: Storage, playerId: string) {
    this.#call = api.of<PlayCalls>();
    this.#outboxes = new Outboxes(storage, playerId);
    const key = this.#outboxes.keyOf(snapshot.name);
    const inUse = senders.get(storage) ?? new Map<string, SavedGame>();
    senders.set(storage, inUse);
    const earlier = inUse.get(key);
    if (earlier) earlier.#giveWay();
    inUse.set(key, this);

    this.board = boardFrom(snapshot.board);
    this.#outbox = this.#outboxes.read(key) ?? { base: snapshot, waiting: [] };
    this.#now = this.#after(this.#unsaved);
    this.#adviceStands = this.#unsaved.length === 0;
    this.#closeLine = openWatchLine(api, snapshot.name, (news) => this.#hear(news));
    this.#startSending();

    for (const other of this.#outboxes.keys()) {
      const left = inUse.has(other) ? undefined : this.#outboxes.read(other);
      if (left) new SavedGame(api, left.base, storage, playerId).close();
    }
  }

  /** As the server last told it. */
  get snapshot(): Snapshot {
    return this.#outbox.base;
  }

  get state(): State {
    return this.#now.state;
  }

  get history(): History {
    return this.#now.history;
  }

  get hint(): Push | undefined {
    return this.#adviceStands ? this.snapshot.hint : undefined;
  }

  get verdict(): Snapshot["verdict"] {
    return this.#adviceStands ? this.snapshot.verdict : undefined;
  }

  /** Present once the server has confirmed it. */
  get win(): WonGame | undefined {
    return this.#unsaved.length === 0 ? this.snapshot.win : undefined;
  }

  get canUndo(): boolean {
    return !isWon(this.state) && isUndoable(this.board, this.history);
  }

  get canRedo(): boolean {
    return !isWon(this.state) && canRedo(this.history);
  }

  /** Gives the moves that it made, "" if it travelled in time, and nothing if it did nothing. */
  press(press: Press): string | undefined {
    const after = afterPress(this.board, this.#now, press);
    if (!after) return undefined;
    this.#adviceStands &&= isWalk(after.lurd);
    this.#now = after;
    this.#outbox.waiting.push(press.kind === "moves" ? { ...press, lurd: after.lurd } : press);
    this.#outboxes.write(this.#outbox);
    this.#startSending();
    return after.lurd;
  }

  askHint(): Promise<Refusal | undefined> {
    return this.#ask("hint");
  }

  rewind(): Promise<Refusal | undefined> {
    return this.#ask("rewind");
  }

  /** Resolves when nothing is left to send, or nothing can be. */
  async saved(): Promise<void> {
    while (this.#sending) await this.#sending;
  }

  listen(listener: (news: GameNews) => void): void {
    this.#listeners.add(listener);
  }

  /** Unsent presses are still sent. */
  close(): void {
    this.#listeners.clear();
    this.#closeLine();
  }

  get #unsaved(): Press[] {
    return [...this.#outbox.sent?.presses ?? [], ...this.#outbox.waiting];
  }

  #giveWay(): void {
    this.#isReplaced = true;
    this.#cutWaitShort?.();
  }

  #tell(news: GameNews): void {
    for (const listener of this.#listeners) listener(news);
  }

  #setStatus(status: SavedGame["status"]): void {
    if (status === this.status) return;
    this.status = status;
    this.#tell({ kind: "status" });
  }

  /** Where these presses lead from the saved game. */
  #after(presses: Press[]): Moment {
    return presses.reduce<Moment>(
      (moment, press) => afterPress(this.board, moment, press) ?? moment,
      momentOf(this.board, this.snapshot.history),
    );
  }

  /** Shows the saved game, and drops whatever was played on top of another. */
  #adopt(snapshot: Snapshot, { isOwnDoing } = { isOwnDoing: false }): void {
    const [shown, lostPresses] = [this.#now, this.#unsaved.length];
    this.#outbox = { base: snapshot, waiting: [] };
    this.#outboxes.write(this.#outbox);
    this.#now = momentOf(this.board, snapshot.history);
    this.#adviceStands = true;
    const [before, after] = [movesIn(shown.history), movesIn(snapshot.history)];
    if (before === after || isOwnDoing) return this.#tell({ kind: "confirmed" });
    const lurd = after.startsWith(before)
      ? run(this.board, momentOf(this.board, shown.history).state, after.slice(before.length)).lurd
      : undefined;
    this.#tell({ kind: "moved_elsewhere", lurd, lostPresses });
  }

  #hear(news: WatchNews): void {
    if ("runners" in news) {
      this.runners = news.runners;
      this.#tell({ kind: "runners" });
    } else if ("problem" in news) {
      if (news.problem.code === "signed_out") this.#setStatus("signed_out");
      else this.#tell({ kind: "refused", problem: news.problem });
    } else {
      this.#heard = news.game;
      // The server is there, so a batch that waits for it need wait no longer.
      this.#cutWaitShort?.();
      this.#catchUp();
    }
  }

  #catchUp(): void {
    if (!this.#heard || this.#sending || this.#unsaved.length > 0) return;
    const heard = this.#heard;
    this.#heard = undefined;
    const isNews = heard.revision > this.snapshot.revision ||
      (heard.revision === this.snapshot.revision && (heard.hint ?? heard.verdict) !== undefined);
    if (isNews) this.#adopt(heard);
  }

  /** Runs one exchange with the server at a time, and then takes in what was heard meanwhile. */
  #exclusively(work: () => Promise<void>): void {
    this.#sending = work().finally(() => {
      this.#sending = undefined;
      this.#startSending();
      this.#catchUp();
    });
  }

  #startSending(): void {
    if (this.#isReplaced || this.status === "signed_out") return;
    if (this.#unsaved.length === 0) return this.#setStatus("saved");
    if (this.status === "saved") this.#setStatus("saving");
    if (!this.#sending) this.#exclusively(() => this.#sendBatch());
  }

  /** A batch ends at a win, because the server takes nothing after one. */
  #nextBatch(): Press[] {
    let moment = this.#after([]);
    const { waiting } = this.#outbox;
    const winning = waiting.slice(0, MAX_BATCH).findIndex((press) => {
      moment = afterPress(this.board, moment, press) ?? moment;
      return isWon(moment.state);
    });
    return waiting.splice(0, winning < 0 ? MAX_BATCH : winning + 1);
  }

  async #sendBatch(): Promise<void> {
    const batch = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const sent = this.#outbox.sent ??= { batch, presses: this.#nextBatch() };
    this.#outboxes.write(this.#outbox);
    const { name: game, revision: seen } = this.snapshot;

    for (let failures = 0; !this.#isReplaced; failures++) {
      const answer = await this.#call("save", { game, seen, ...sent }, SAVE_TIMEOUT_MS);
      if (this.#isReplaced) return;
      if (answer.ok) return this.#settle(sent.presses, answer.game, answer.refused);
      const { problem } = answer;
      if (problem.code === "signed_out") return this.#setStatus("signed_out");
      if (!PASSING.includes(problem.code)) return this.#settle([], this.snapshot, problem);
      if (problem.code !== "too_fast") this.#setStatus("offline");
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, retryDelay(failures));
        this.#cutWaitShort = () => (clearTimeout(timer), resolve());
      });
    }
  }

  #settle(presses: Press[], saved: Snapshot, refused?: Refusal): void {
    this.#setStatus("saving");
    if (refused && refused.code !== "outdated") {
      this.#adopt(saved, { isOwnDoing: true });
      return this.#tell({ kind: "refused", problem: refused });
    }
    const isAsExpected = movesIn(this.#after(presses).history) === movesIn(saved.history);
    if (refused || !isAsExpected) return this.#adopt(saved);
    this.#outbox = { base: saved, waiting: this.#outbox.waiting };
    this.#outboxes.write(this.#outbox);
    this.#now = this.#after(this.#unsaved);
    this.#tell({ kind: "confirmed" });
  }

  /** Presses made while the server thinks wait for its answer. */
  async #ask(name: "hint" | "rewind"): Promise<Refusal | undefined> {
    if (this.status === "offline" || this.status === "signed_out") return { code: this.status };
    await this.saved();
    let refusal: Refusal | undefined;
    this.#exclusively(async () => {
      const answer = await this.#call(name, { game: this.snapshot.name });
      if (!answer.ok) return void (refusal = answer.problem);
      if (this.#isReplaced) return;
      if (answer.game.revision !== this.snapshot.revision) {
        // What was pressed during a rewind was pressed on the position that it has left.
        return this.#adopt(answer.game, { isOwnDoing: name === "rewind" });
      }
      this.#outbox.base = answer.game;
      this.#adviceStands = this.#unsaved.every((press) => "lurd" in press && isWalk(press.lurd));
      this.#tell({ kind: "confirmed" });
    });
    await this.#sending;
    return refusal;
  }
}
