/** A player's drafts. A change stays in the browser's storage until the server has it. */
import type { Draft, EditorCalls } from "../../editor_protocol.ts";
import type { Refusal } from "../../protocol.ts";
import type { Api } from "../api.ts";
import { retryDelay } from "../watch_line.ts";

/** The pause in drawing after which a draft is sent. */
const PAUSE_MS = 600;

/** The editor waits for its drafts before it opens, so it must not wait long. */
const TIMEOUT_MS = 8000;

export type DraftStatus = "new" | "saved" | "saving" | "offline" | "signed_out" | "no_room";

function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function newDraft(board: string): Draft {
  return { id: newId(), title: "", board, revision: 0 };
}

export class Drafts {
  /** How many the server keeps. */
  limit = Infinity;
  readonly #call;
  readonly #prefix: string;
  #saved: Draft[] = [];
  /** Each with how its last sending went. */
  readonly #unsaved = new Map<Draft, DraftStatus>();
  #sending = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;
  #isClosed = false;

  /** `tell` hears of each answer. "forked" means that a draft had to become a second one. */
  constructor(
    api: Api,
    private readonly storage: Storage,
    playerId: string,
    private readonly tell: (news: "status" | "forked") => void,
  ) {
    this.#call = api.of<EditorCalls>();
    this.#prefix = `sokoban draft ${playerId} `;
    for (const key of Object.keys(storage).filter((key) => key.startsWith(this.#prefix))) {
      this.#unsaved.set(JSON.parse(storage.getItem(key) ?? ""), "saving");
    }
  }

  /** Latest first. */
  get all(): Draft[] {
    const unsaved = [...this.#unsaved.keys()];
    return [...unsaved, ...this.#saved.filter(({ id }) => !unsaved.some((each) => each.id === id))];
  }

  statusOf(draft: Draft): DraftStatus {
    return this.#unsaved.get(draft) ?? (draft.revision > 0 ? "saved" : "new");
  }

  /** Sends what is waiting, and reads the list again. */
  async refresh(): Promise<Refusal | undefined> {
    await this.send();
    const answer = await this.#call("drafts", {}, TIMEOUT_MS);
    if (!answer.ok) return answer.problem;
    this.#saved = answer.sketches;
    this.limit = answer.limit;
  }

  /** For a draft that has just been changed in place. */
  keep(draft: Draft): void {
    this.#unsaved.set(draft, this.#unsaved.get(draft) ?? "saving");
    this.#store(draft);
    this.#sendIn(PAUSE_MS);
  }

  async remove(draft: Draft): Promise<Refusal | undefined> {
    // A save under way would bring it back.
    await this.send();
    const answer = await this.#call("delete_draft", { id: draft.id });
    if (!answer.ok) return answer.problem;
    this.#settle(draft);
    this.#saved = this.#saved.filter(({ id }) => id !== draft.id);
    await this.send();
  }

  /** Tries each unsaved draft once. */
  send(): Promise<void> {
    clearTimeout(this.#timer);
    return this.#sending = this.#sending.then(async () => {
      for (const draft of this.#unsaved.keys()) await this.#sendOne(draft);
      this.tell("status");
    });
  }

  /** Whatever this last try leaves unsent goes when the editor is next opened. */
  close(): Promise<void> {
    this.#isClosed = true;
    return this.send();
  }

  #sendIn(ms: number): void {
    clearTimeout(this.#timer);
    if (!this.#isClosed) this.#timer = setTimeout(() => this.send(), ms);
  }

  #store(draft: Draft): void {
    this.storage.setItem(this.#prefix + draft.id, JSON.stringify(draft));
  }

  #settle(draft: Draft): void {
    this.#unsaved.delete(draft);
    this.storage.removeItem(this.#prefix + draft.id);
  }

  async #sendOne(draft: Draft): Promise<void> {
    const sent = { ...draft };
    const answer = await this.#call("save_draft", sent, TIMEOUT_MS);
    if (!answer.ok) {
      const isFinal = answer.problem.code === "signed_out";
      this.#unsaved.set(draft, isFinal ? "signed_out" : "offline");
      if (!isFinal) this.#sendIn(retryDelay(this.#failures++));
      return;
    }
    this.#failures = 0;
    if (answer.kind === "no_room") return void this.#unsaved.set(draft, "no_room");
    if (answer.kind === "changed_elsewhere") {
      this.storage.removeItem(this.#prefix + draft.id);
      this.#store(Object.assign(draft, { id: newId(), revision: 0 }));
      this.tell("forked");
      return this.#sendOne(draft);
    }
    draft.revision = answer.revision;
    this.#saved = [draft, ...this.#saved.filter(({ id }) => id !== draft.id)];
    if (draft.board === sent.board && draft.title === sent.title) return this.#settle(draft);
    // It was changed meanwhile, and its next sending is already due.
    this.#unsaved.set(draft, "saving");
    this.#store(draft);
  }
}
