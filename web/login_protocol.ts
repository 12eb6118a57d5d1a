/** The calls that get a browser in. Types only: the browser imports this file. */
import type { Answer, Opening } from "./protocol.ts";

export interface Login {
  session: string;
  playerId: string;
  locale: string;
  opening: Opening;
}

export type LoginAnswer<T = object> = Answer<Login & T>;

export interface LoginCalls {
  /** Uses up a link. */
  "login-link": [{ link: string }, Login];
  /** Checks the session that it is sent with. */
  "login-again": [object, Login];
}
