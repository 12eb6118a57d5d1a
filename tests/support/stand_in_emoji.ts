/** The emoji of the stand-in's application. */
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { TILE_NAMES } from "../../bot/render/tile_set.ts";
import type { Json } from "./discord_rules.ts";

let lastId = 1_400_000_000_000_000_000n;

export class StandInEmoji {
  /** Ids by name. It starts with every tile, as after an earlier run: clear it for a new app. */
  readonly ids = new Map<string, string>();
  /** The name in every upload that arrived, taken or refused. */
  readonly uploads: string[] = [];

  constructor() {
    for (const name of TILE_NAMES) this.add(name);
  }

  add(name: string) {
    this.ids.set(name, String(++lastId));
  }

  #described(name: string) {
    const flags = { require_colons: true, managed: false, animated: false, available: true };
    return { id: this.ids.get(name), name, roles: [], ...flags };
  }

  list() {
    return Response.json({ items: [...this.ids.keys()].map((name) => this.#described(name)) });
  }

  /** The refusal of a name in use is as other bots report it. Discord's docs do not have it. */
  create({ name, image }: Json) {
    this.uploads.push(name);
    assert.match(name, /^\w{2,32}$/);
    const png = Uint8Array.fromBase64(image.match(/^data:image\/png;base64,(.+)$/)[1]);
    const { width, height } = decode(png);
    assert(png.length <= 256 * 1024 && width === 128 && height === 128, `${name} is no emoji`);
    if (this.ids.has(name)) {
      const errors = { name: { _errors: [{ code: "APPLICATION_EMOJI_NAME_ALREADY_TAKEN" }] } };
      return Response.json({ code: 50035, message: "Invalid Form Body", errors }, { status: 400 });
    }
    if (this.ids.size >= 2000) {
      return Response.json({ code: 30008, message: "Maximum number of emojis" }, { status: 400 });
    }
    this.add(name);
    return Response.json(this.#described(name), { status: 201 });
  }
}
