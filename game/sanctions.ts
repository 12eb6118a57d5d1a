/** Barring a player from posting levels in a server, and taking them off its standings. */
import { z } from "zod";
import type { Actor, Request } from "./actor.ts";
import type { Reader, Step, World } from "./needs.ts";
import { refuse } from "./problem.ts";
import { redrawRacesOf } from "./race_changes.ts";
import { listAll } from "./records/listing.ts";
import {
  type Sanction,
  type Sanctioned,
  sanctionedInPrefix,
  sanctionedInSlot,
  sanctionKey,
  sanctionsSlot,
} from "./records/moderation.ts";
import { playerSlot } from "./records/players.ts";
import { requireManager } from "./venue.ts";

/** Each takes up to 90 bytes of the one record, which holds 64 KiB. */
const MAX_SANCTIONED = 500;

/** Reads once, and can then be asked about any number of players. */
export async function sanctionsIn(
  reader: Reader,
  guildId: string,
): Promise<(playerId: string) => Sanction[]> {
  const all = await reader.peek(sanctionsSlot(guildId));
  return (playerId) => all?.[sanctionKey(guildId, playerId)]?.sanctions ?? [];
}

export async function isSanctioned(
  reader: Reader,
  guildId: string,
  playerId: string,
  sanction: Sanction,
): Promise<boolean> {
  return (await sanctionsIn(reader, guildId))(playerId).includes(sanction);
}

export interface Sanctions {
  all: Sanctioned[];
  /** Those of the player who was asked about. */
  chosen: Sanction[];
}

export async function viewSanctions(
  { db }: World,
  actor: Actor,
  playerId = "",
): Promise<Sanctions> {
  const guildId = requireManager(actor);
  const all = await db.peek(sanctionsSlot(guildId)) ?? {};
  return { all: Object.values(all), chosen: all[sanctionKey(guildId, playerId)]?.sanctions ?? [] };
}

export async function setSanction(
  { db }: World,
  actor: Actor,
  { player, sanction, isOn }: { player: string; sanction: Sanction; isOn: boolean },
  request: Request,
): Promise<object> {
  const guildId = requireManager(actor);
  const key = sanctionKey(guildId, player);
  await db.transactOnce(guildId, request, async (tx) => {
    const [{ [key]: before, ...all } = {}, profile] = await Promise.all([
      tx.read(sanctionsSlot(guildId)),
      tx.read(playerSlot(player)),
    ]);
    const others = before?.sanctions.filter((each) => each !== sanction) ?? [];
    const sanctions = isOn ? [...others, sanction] : others;
    const isNamed = sanctions.length > 0 && !profile?.forgetting;
    if (sanctions.length > 0) {
      if (Object.keys(all).length >= MAX_SANCTIONED) {
        refuse({ code: "too_many_sanctions", limit: MAX_SANCTIONED });
      }
      all[key] = { player: isNamed ? player : undefined, sanctions };
    }
    tx.write(sanctionsSlot(guildId), all);
    if (isNamed) tx.write(sanctionedInSlot(player, guildId), true);
    else tx.delete(sanctionedInSlot(player, guildId).key);
  });
  if (sanction === "unranked") await redrawRacesOf(db, guildId, player);
  return {};
}

/** The sanctions stay in force, under a hash. */
export async function unnameSanctioned(db: Reader, step: Step, playerId: string): Promise<void> {
  for (const guildId of (await listAll(db, sanctionedInPrefix(playerId), z.boolean())).keys()) {
    await step(async (tx) => {
      const all = await tx.read(sanctionsSlot(guildId));
      const own = all?.[sanctionKey(guildId, playerId)];
      if (!own) return;
      own.player = undefined;
      tx.write(sanctionsSlot(guildId), all);
    });
  }
}
