/** Work that no interaction asks for. Every replica does it, so each chore is safe to repeat. */
import { getLogger } from "@logtape/logtape";
import { sweepPacks } from "../bot/store/packs.ts";
import type { Services } from "./command.ts";
import { prepareDailies } from "./daily_level.ts";
import { sendDailyPosts } from "./daily_post.ts";

const log = getLogger(["sokoban", "chores"]);

export async function doChores(services: Services): Promise<void> {
  const chores = [
    () => sendDailyPosts(services),
    () => prepareDailies(services),
    () => sweepPacks(services.db, services.now()),
  ];
  for (const chore of chores) {
    await chore().catch((error) =>
      log.error("A chore failed and will be tried again: {error}", { error })
    );
  }
}
