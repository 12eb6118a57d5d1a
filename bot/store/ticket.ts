import type { Request } from "../../game/actor.ts";

/** Work was stopped because its player has already been told that it was not done. */
export class AbandonedError extends Error {}

/** One interaction's right to change the store. It can be withdrawn until its commit is sent. */
export class Ticket implements Request {
  #state: "open" | "abandoned" | "used" = "open";

  constructor(readonly id: string) {}

  /** Returns false if it is too late, and the change may yet be saved. */
  abandon(): boolean {
    if (this.#state === "open") this.#state = "abandoned";
    return this.#state === "abandoned";
  }

  check(): void {
    if (this.#state === "abandoned") throw new AbandonedError();
  }

  /** Call just before a change is sent to the store. */
  use(): void {
    this.check();
    this.#state = "used";
  }
}
