/**
 * Getting into the real-time client: a link that works once is traded for a session. Each is a
 * token, `PLAYER.SECRET`, filed under that player, so that forgetting them ends it.
 */
import { createHash, randomBytes } from "node:crypto";
import type { Actor, Request } from "./actor.ts";
import type { Reader, Slot, Transaction, World } from "./needs.ts";
import { readPlayer } from "./players.ts";
import { refuse } from "./problem.ts";
import { listAll } from "./records/listing.ts";
import {
  type Destination,
  launchSlot,
  type Pass,
  passesPrefix,
  type PassKind,
  passSchema,
  passSlot,
} from "./records/passes.ts";
import { playerSlot } from "./records/players.ts";

export const LINK_MINUTES = 5;
export const SESSION_HOURS = 12;

const LIFE_MS = { link: LINK_MINUTES * 60_000, session: SESSION_HOURS * 3_600_000 };

/** Of each kind, for each player. A newer one pushes out the oldest. */
const MAX_PASSES = 10;

const TOKEN = /^(\w{1,32})\.([\w-]{43})$/;

/** Who comes, in which language, and what for. */
export interface Guest extends Destination {
  actor: Actor;
  locale: string;
}

export interface Admitted extends Guest {
  session: string;
}

function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("base64url");
}

function passOf({ actor, locale, game, level }: Guest, until: number): Pass {
  return passSchema.parse({ ...actor, locale, game, level, until });
}

function guestOf(id: string, { locale, game, level, until: _, ...known }: Pass): Guest {
  return { actor: { id, ...known, moderator: false }, locale, game, level };
}

function locate(kind: PassKind, token: string): { id: string; slot: Slot<Pass> } {
  const [, id, secret] = TOKEN.exec(token) ?? refuse({ code: "signed_out" });
  return { id, slot: passSlot(id, kind, hashOf(secret)) };
}

/** A store may be late to expire a record, and one restored from a backup never expires. */
function unexpired({ now }: World, pass: Pass | undefined): Pass | undefined {
  return pass && now() < pass.until ? pass : undefined;
}

async function issue(
  { now }: World,
  tx: Transaction,
  kind: PassKind,
  guest: Guest,
  request: Request,
): Promise<string> {
  const { actor } = guest;
  const [passes] = await Promise.all([
    listAll(tx, passesPrefix(actor.id, kind), passSchema),
    readPlayer(tx, { actor, request }),
  ]);
  const latestFirst = [...passes].sort(([, a], [, b]) => b.until - a.until);
  for (const [old] of latestFirst.slice(MAX_PASSES - 1)) {
    tx.delete(passSlot(actor.id, kind, old).key);
  }
  const secret = randomBytes(32).toString("base64url");
  const pass = passOf(guest, now() + LIFE_MS[kind]);
  tx.write(passSlot(actor.id, kind, hashOf(secret)), pass, LIFE_MS[kind]);
  return `${actor.id}.${secret}`;
}

/** A request that is delivered again gets another link, because the first cannot be read back. */
export function makeLink(world: World, guest: Guest, request: Request): Promise<{ link: string }> {
  return world.db.transact(guest.actor.id, async (tx) => {
    request.check?.();
    return { link: await issue(world, tx, "link", guest, request) };
  });
}

export async function useLink(world: World, link: string, request: Request): Promise<Admitted> {
  const { id, slot } = locate("link", link);
  // Anybody can write a player's id, so only a real link gets a place in that player's queue.
  if (!await world.db.peek(slot)) refuse({ code: "signed_out" });
  return world.db.transact(id, async (tx) => {
    const pass = unexpired(world, await tx.read(slot)) ?? refuse({ code: "signed_out" });
    const guest = guestOf(id, pass);
    tx.delete(slot.key);
    return { ...guest, session: await issue(world, tx, "session", guest, request) };
  });
}

export function noteLaunch({ db, now }: World, guest: Guest, request: Request): Promise<object> {
  const { actor } = guest;
  return db.transact(actor.id, async (tx) => {
    await readPlayer(tx, { actor, request });
    tx.write(launchSlot(actor.id), passOf(guest, now() + LIFE_MS.link), LIFE_MS.link);
    return {};
  });
}

/** For somebody whom Discord vouches for. A launch that they asked for here says where they go. */
export function admit(world: World, vouched: Guest, request: Request): Promise<Admitted> {
  const { id, channelIds = [] } = vouched.actor;
  return world.db.transact(id, async (tx) => {
    const launch = unexpired(world, await tx.read(launchSlot(id)));
    const isHere = launch && launch.channelIds?.[0] === channelIds[0];
    if (isHere) tx.delete(launchSlot(id).key);
    const guest = guestOf(id, isHere ? launch : passOf(vouched, 0));
    return { ...guest, session: await issue(world, tx, "session", guest, request) };
  });
}

async function isForgetting(reader: Reader, playerId: string): Promise<boolean> {
  return (await reader.peek(playerSlot(playerId)))?.forgetting ?? false;
}

/** A session ends with the first commit of forgetting, before its record has gone. */
export async function findSession(world: World, session: string): Promise<Guest> {
  const { id, slot } = locate("session", session);
  const [stored, hasLeft] = await Promise.all([world.db.peek(slot), isForgetting(world.db, id)]);
  const pass = unexpired(world, stored);
  return pass && !hasLeft ? guestOf(id, pass) : refuse({ code: "signed_out" });
}
