// deno-lint-ignore-file no-explicit-any
/** The client's game, without a page, on a device whose network can fail. */
import assert from "node:assert/strict";
import { currentMoves } from "../../engine/history.ts";
import { Api } from "../../web/client/api.ts";
import { type GameNews, SavedGame } from "../../web/client/saved_game.ts";
import { actorOf, type LinkOptions, type Site, type Who } from "./web.ts";

class MemoryStorage extends Map<string, string> {
  getItem = (key: string) => this.get(key) ?? null;
  setItem = (key: string, value: string) => void this.set(key, value);
  removeItem = (key: string) => void this.delete(key);
  key = (index: number) => [...this.keys()][index];
  get length() {
    return this.size;
  }
}

export class Device extends Api {
  /** "deaf" lets calls through and loses their answers. */
  network: "up" | "down" | "deaf" = "up";
  readonly storage = new MemoryStorage();
  readonly news: GameNews[] = [];
  playerId = "";
  game!: SavedGame;

  override of(): any {
    const call = super.of<any>();
    return async (name: string, input: unknown) => {
      const { network } = this;
      const answer = network === "down" ? undefined : await call(name, input);
      return network === "up" ? answer : { ok: false, problem: { code: "offline" } };
    };
  }

  /** As a page does when it is loaded, or moves on to another game. */
  async open(opening: unknown = { kind: "resume" }) {
    this.game?.close();
    const answer = await super.of<any>()("open", opening) as any;
    assert.ok(answer.ok, JSON.stringify(answer));
    this.game = new SavedGame(this, answer.game, this.storage as any, this.playerId);
    this.game.listen((news) => this.news.push(news));
    return this;
  }

  /** A press for each letter. */
  walk(letters: string) {
    for (const lurd of letters) this.game.press({ kind: "moves", lurd });
  }

  get moves() {
    return currentMoves(this.game.history).toLowerCase();
  }

  heard(kind: string): any[] {
    return this.news.filter((news) => news.kind === kind);
  }

  async [Symbol.asyncDispose]() {
    this.network = "up";
    this.game.close();
    await this.game.saved();
  }
}

export async function deviceOn(site: Site, who: Who, link: LinkOptions = {}): Promise<Device> {
  const device = new Device(new URL(site.url), await site.session(who, link));
  device.playerId = actorOf(who).id;
  const { game, level } = link;
  return device.open(game ? { kind: "game", game } : level ? { kind: "level", level } : undefined);
}
