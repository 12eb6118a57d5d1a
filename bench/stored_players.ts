/** Fills a KV file with players, by copying what one real player's win and game leave behind. */
import { openKvStore } from "../bot/store/kv_store.ts";
import { type Write, writeAll } from "../bot/store/store.ts";
import { openChat } from "../tests/support/chat.ts";

export async function storePlayers(path: string, players: number) {
  await using chat = await openChat();
  await chat.ann.play("lessons/1", "3r");
  await chat.ann.play("classics/1", "lr");
  const model = (await chat.dump()).filter(({ key }) => key[0] !== "receipt");

  function* copies(): Generator<Write> {
    for (let number = 0; number < players; number++) {
      const renamed = (text: string) => text.replace(/(?<=^|-)101(?=$|")/, String(1000 + number));
      for (const { key, value } of model) yield { key: key.map(renamed), value: renamed(value) };
    }
  }
  const store = await openKvStore(path);
  await writeAll(store, copies());
  await store.close();
}
