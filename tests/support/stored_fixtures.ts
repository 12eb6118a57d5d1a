/** The stores in tests/fixtures/stores, and the messages that were on screen when each was saved. */
import { readBackup } from "../../bot/store/backup_format.ts";
import { replaceData } from "../../bot/store/contents.ts";
import { claim } from "../../bot/store/format_marker.ts";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { Shown } from "./chat.ts";

const fixture = (name: string) => new URL(`../fixtures/stores/${name}.jsonl`, import.meta.url);

export async function restoredStore(name: string) {
  const store = await openKvStore(":memory:");
  await replaceData(store, readBackup((await Deno.open(fixture(name))).readable));
  await claim(store);
  return store;
}

export async function messagesOf(name: string): Promise<Record<string, Shown>> {
  const lines = (await Deno.readTextFile(fixture(`${name}_messages`))).trim().split("\n");
  return Object.fromEntries(lines.map((line) => {
    const { name, flags, components } = JSON.parse(line);
    return [name, Object.assign(new Shown(), { flags, data: { components } })];
  }));
}
