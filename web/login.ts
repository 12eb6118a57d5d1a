/** From a link to a session, and from a session to who is calling. */
import { z } from "zod";
import { messagesFor } from "../bot/messages/mod.ts";
import {
  type Admitted,
  type Destination,
  type Guest,
  modeOfScope,
  type Request,
  type Result,
  type Sokoban,
} from "../game/mod.ts";
import { endpoint, type Endpoints, refuse } from "./endpoint.ts";
import type { Login } from "./login_protocol.ts";
import type { Answer, Opening } from "./protocol.ts";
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

export function loginOf(admitted: Result<Admitted>): Answer<Login> {
  if (!admitted.ok) return refuse("signed_out");
  const { session, actor, locale } = admitted;
  return { ok: true, session, playerId: actor.id, locale, opening: openingOf(admitted) };
}

/** `anybody` is who a visitor with no link is, if such a visitor is let in. */
export function loginEndpoints(game: Sokoban, anybody?: Guest): Endpoints {
  return {
    "login-link": endpoint(
      z.object({ link: z.string() }),
      async ({ link }) => loginOf(await game.useLink(link, freshRequest())),
    ),

    "login-again": endpoint(z.object({}), async (_, session) => {
      const guest = await game.findSession(session);
      if (!guest.ok) return loginOf(guest);
      // They may have gone on to other levels. A shared board is never anybody's latest game.
      const isShared = guest.game && modeOfScope(guest.game.scope) === "together";
      return loginOf({
        ...guest,
        session,
        level: undefined,
        game: isShared ? guest.game : undefined,
      });
    }),

    "login-anybody": endpoint(
      z.object({}),
      async () =>
        anybody ? loginOf(await game.admit(anybody, freshRequest())) : refuse("signed_out"),
    ),
  };
}
