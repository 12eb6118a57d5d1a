/** From a link to a session, and from a session to who is calling. */
import { messagesFor } from "../bot/messages/mod.ts";
import type { Admitted, Destination, Request, Sokoban } from "../game/mod.ts";
import type { Login } from "./login_protocol.ts";
import type { Opening } from "./protocol.ts";
import type { Visitor } from "./route.ts";

export type Authenticate = (session: string) => Promise<Visitor | undefined>;

/** It reads the store every time, so a session that has ended is refused on every replica. */
export function authenticator(game: Sokoban): Authenticate {
  return async (session) => {
    const guest = await game.findSession(session);
    if (!guest.ok) return undefined;
    return { actor: guest.actor, t: messagesFor(guest.locale), invitedTo: guest.game };
  };
}

export function freshRequest(): Request {
  return { id: String(crypto.getRandomValues(new BigUint64Array(1))[0]) };
}

function openingOf({ game, level }: Destination): Opening {
  if (game) return { kind: "game", game };
  return level === undefined ? { kind: "resume" } : { kind: "level", level };
}

export function loginOf(admitted: Admitted): Login {
  const { session, actor, locale } = admitted;
  return { session, playerId: actor.id, locale, opening: openingOf(admitted) };
}
