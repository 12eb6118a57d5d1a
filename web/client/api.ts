/** Calls to the server. */
import type { Answer } from "../protocol.ts";

/** By name: what a call is given, and what it answers. */
export type Calls<C> = { [Name in keyof C]: [unknown, unknown] };

/** Longer than any search that a call may wait for. */
const TIMEOUT_MS = 60_000;

const OFFLINE = { ok: false, problem: { code: "offline" } };

export class Api {
  /** `base` is the page's folder. `session` is absent only for the calls that log in. */
  constructor(readonly base: URL, readonly session = "") {}

  /** The calls of one part of the server. None rejects: a lost connection is the problem "offline". */
  of<C extends Calls<C>>(): <Name extends keyof C & string>(
    name: Name,
    input: C[Name][0],
    timeoutMs?: number,
  ) => Promise<Answer<C[Name][1]>> {
    return async (name, input, timeoutMs = TIMEOUT_MS) => {
      try {
        const response = await fetch(new URL(`api/${name}`, this.base), {
          method: "POST",
          headers: { "content-type": "application/json", authorization: `Bearer ${this.session}` },
          body: JSON.stringify(input),
          signal: AbortSignal.timeout(timeoutMs),
        });
        const answer = await response.json();
        // A proxy in between may answer with JSON of its own.
        return answer.ok === true || answer.problem ? answer : OFFLINE;
      } catch {
        return OFFLINE;
      }
    };
  }
}
