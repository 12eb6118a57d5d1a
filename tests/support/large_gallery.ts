/** A gallery of any size, and a way to see what reading it costs. */
import { StoreDatabase } from "../../bot/store/database.ts";
import type { Store } from "../../bot/store/store.ts";
import { boardFrom } from "../../engine/board.ts";
import { putExhibit, putMade } from "../../game/records/gallery.ts";
import { creationSlot } from "../../game/records/levels.ts";
import { levelId } from "../../levels/level.ts";
import { boardNumber } from "./gallery.ts";

/** A local KV commit checks 100 keys at most, and a level takes three. */
const PER_COMMIT = 30;

/** Levels that Ann has posted in server 500. They are written in bulk, which posting cannot do. */
export async function fillGallery(store: Store, size: number) {
  const db = new StoreDatabase(store);
  const maker = { id: "101", name: "Ann" };
  for (let first = 0; first < size; first += PER_COMMIT) {
    const numbers = Array.from({ length: Math.min(PER_COMMIT, size - first) }, (_, n) => first + n);
    await db.transact("", (tx) =>
      Promise.all(numbers.map(async (at) => {
        const board = boardFrom(boardNumber(at));
        const [id, title] = [levelId(board), `Cave ${at}`];
        const level = { id, title, text: board.text, par: { pushes: 2, proved: true } };
        const counts = { tried: 9, solved: 7, likes: at % 7, reports: 0, reviews: 0 };
        tx.write(creationSlot(maker.id, id), { level, creator: maker.name });
        await putMade(tx, maker.id, id, { title, at, guilds: ["500"] });
        await putExhibit(tx, "500", id, {
          level: id,
          id,
          maker,
          title,
          at,
          state: "listed",
          ...counts,
        });
      })));
  }
}

/** Counts the keys that are asked for or listed, and the listings. */
export function countingStore(inner: Store) {
  const counts = { records: 0, lists: 0 };
  const store: Store = {
    ...inner,
    get: (keys) => (counts.records += keys.length, inner.get(keys)),
    async list(prefix, page) {
      const entries = await inner.list(prefix, page);
      counts.records += entries.length;
      counts.lists++;
      return entries;
    },
  };
  return { store, counts };
}
