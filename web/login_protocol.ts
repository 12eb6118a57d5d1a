/** The calls that get a browser in, and an Activity's own. Types only: the browser imports this. */
import type { Opening } from "./protocol.ts";

export interface Login {
  session: string;
  playerId: string;
  locale: string;
  opening: Opening;
}

export interface LoginCalls {
  /** Uses up a link. */
  "login-link": [{ link: string }, Login];
  /** Checks the session that it is sent with. */
  "login-again": [object, Login];
  /** Only the playground, which has no login, lets anybody in. */
  "login-anybody": [object, Login];
}

export interface ActivityCalls {
  "activity-app": [object, { applicationId: string }];
  /** Its problems are "refused" and "not_in_instance". */
  "login-activity": [{ code: string; instanceId: string }, Login & { accessToken: string }];
  /** Hands a PNG, in base 64, on to Discord. */
  "activity-upload": [{ accessToken: string; name: string; png: string }, { url: string }];
}
