/**
 * The guard on everything that is written for a player. Each such transaction reads the profile
 * through `readPlayer`, so none can commit once the player has asked to be forgotten.
 */
import { type Actor, digestOf, type Request } from "./actor.ts";
import type { Reader, Transaction, World } from "./needs.ts";
import { type Pending, refuse } from "./problem.ts";
import { newPlayer, type Player, playerSlot } from "./records/players.ts";

/** Who asked for something, and which of their profiles was theirs at the time, if any was. */
export interface Asker {
  actor: Actor;
  request: Request;
  generation?: string;
}

function unlessForgetting(player: Player | undefined): Player | undefined {
  return player?.forgetting ? refuse({ code: "being_forgotten" }) : player;
}

export async function peekPlayer(reader: Reader, playerId: string): Promise<Player | undefined> {
  return unlessForgetting(await reader.peek(playerSlot(playerId)));
}

/** The profile, or a new one. Work that was asked for before a forget is refused. */
export async function readPlayer(tx: Transaction, asker: Asker): Promise<Player> {
  const { actor, request, generation } = asker;
  const player = unlessForgetting(await tx.read(playerSlot(actor.id)));
  if (generation !== undefined && generation !== player?.generation) refuse({ code: "forgotten" });
  return player ?? newPlayer(digestOf(request.id));
}

/** Makes sure that there is a profile, so that slow work can tell if it has gone meanwhile. */
export async function enrol(tx: Transaction, asker: Asker): Promise<Asker> {
  const player = await readPlayer(tx, asker);
  tx.write(playerSlot(asker.actor.id), player);
  return { ...asker, generation: player.generation };
}

export function isPending<T>(value: object | Pending<T>): value is Pending<T> {
  return "finish" in value;
}

/** Runs `prepare`, which may search and so is no transaction, and then `commit` with its result. */
export async function prepareThenCommit<Prepared extends object, Done>(
  { db }: World,
  actor: Actor,
  request: Request,
  prepare: () => Promise<Prepared | Pending<Prepared>>,
  commit: (prepared: Prepared, asker: Asker) => Promise<Done>,
): Promise<Done | Pending<Done>> {
  const asker = { actor, request, generation: (await peekPlayer(db, actor.id))?.generation };
  const prepared = await prepare();
  if (!isPending(prepared)) return commit(prepared, asker);
  const enrolled = await db.transact(actor.id, (tx) => enrol(tx, asker));
  return { finish: async () => commit(await prepared.finish(), enrolled) };
}
