/// <reference lib="dom" />
/** The page's state, and its talk with the server. */
import type { Action } from "../requests.ts";
import { rememberedLocale } from "./language.ts";
import type { ChannelEvent, Outcome, Player, Setup, ShownMessage } from "./protocol.ts";

export class Session {
  player: Player;
  locale = rememberedLocale();
  /** Told of each message that arrives or changes, with what it replaces. */
  onMessage?: (message: ShownMessage, before?: ShownMessage) => void;
  /** Undefined until the history has arrived. */
  messages?: ShownMessage[];
  modal?: { form: NonNullable<Outcome["modal"]>; messageId?: string };
  /** Of the Activity that is open. */
  instanceId?: string;
  problem = "";
  offline = false;
  /** How many actions are waiting for their answer. */
  pending = 0;
  readonly setup: Setup;
  readonly changed: () => void;
  #events?: EventSource;
  #queue = Promise.resolve();

  constructor(setup: Setup, changed: () => void) {
    this.setup = setup;
    this.changed = changed;
    const remembered = sessionStorage.getItem("player");
    this.player = setup.players.find(({ id }) => id === remembered) ?? setup.players[0];
  }

  /** Sees the channel as this player does, once the actions already asked for are done. */
  playAs(player: Player): Promise<boolean> {
    return this.#inTurn(() =>
      new Promise((settled) => {
        this.player = player;
        sessionStorage.setItem("player", player.id);
        this.#events?.close();
        this.#events = new EventSource(`/api/events?player=${player.id}`);
        this.#events.onmessage = ({ data }) => settled(this.#receive(JSON.parse(data)));
        this.#events.onerror = () => {
          this.offline = true;
          settled(this.changed());
        };
      })
    );
  }

  /**
   * Actions go one at a time, in order. Each is worked out when its turn comes, so that a key
   * presses the button of the board as it then is. Resolves to whether it went through.
   */
  act(next: () => Action | undefined | Promise<Action>): Promise<boolean> {
    return this.#inTurn(async () => {
      const action = await next();
      if (!action) return;
      const { message, modal, instanceId } = await this.ask(action);
      this.instanceId ??= instanceId;
      if (message) this.#receive({ kind: "message", message });
      if (modal) {
        this.modal = {
          form: modal,
          messageId: "messageId" in action ? action.messageId : undefined,
        };
      }
    });
  }

  async ask(action: Action): Promise<Outcome> {
    const body = JSON.stringify({ player: this.player.id, locale: this.locale, action });
    return (await call("/api/act", { method: "POST", body })).json();
  }

  async upload(file: File): Promise<string> {
    const path = `/api/files?name=${encodeURIComponent(file.name)}`;
    return (await call(path, { method: "POST", body: file })).text();
  }

  dismiss(id: string): void {
    this.#inTurn(async () => {
      await call(`/api/messages/${id}?player=${this.player.id}`, { method: "DELETE" });
      this.#receive({ kind: "removed", id });
    });
  }

  #inTurn(work: () => Promise<void>): Promise<boolean> {
    this.pending++;
    this.problem = "";
    this.changed();
    const done = this.#queue.then(work).then(() => true, (error: Error) => {
      this.problem = error.message;
      return false;
    });
    this.#queue = done.then(() => {
      this.pending--;
      this.changed();
    });
    return done;
  }

  #receive(event: ChannelEvent): void {
    const messages = this.messages ?? [];
    if (event.kind === "history") {
      this.messages = event.messages;
      this.offline = false;
      this.problem = "";
    } else if (event.kind === "removed") {
      this.messages = messages.filter(({ id }) => id !== event.id);
    } else {
      // An answer and the event stream both bring a message, in either order.
      const index = messages.findIndex(({ id }) => id === event.message.id);
      const before: ShownMessage | undefined = messages[index];
      if (!before || before.revision < event.message.revision) {
        messages[before ? index : messages.length] = event.message;
        this.onMessage?.(event.message, before);
      }
    }
    this.changed();
  }
}

export async function call(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch(() => {
    throw new Error("That was not sent: the bot is not running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}
