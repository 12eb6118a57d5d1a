/** The playground's application emoji: it has every tile, and draws each when it is first shown. */
import { createHash } from "node:crypto";
import { type DrawTile, TILE_SET, type TileIds, tileName } from "../render/tile_set.ts";

/** As long as Discord's, and made from the name, so that a browser may keep the image. */
function idOf(name: string): string {
  const hash = createHash("sha256").update(name).digest().readBigUInt64BE();
  return String(10n ** 18n + hash % 10n ** 18n);
}

export const TILE_IDS: TileIds = new Map(TILE_SET.map(tileName).map((name) => [name, idOf(name)]));

/** Returns the handler for an emoji's image, by its id. */
export function tileServer(drawTile: DrawTile): (id: string) => Promise<Response> {
  const drawn = new Map<string, Uint8Array<ArrayBuffer>>();
  return async (id) => {
    const tile = TILE_SET.find((each) => TILE_IDS.get(tileName(each)) === id);
    if (!tile) return new Response("There is no such emoji.", { status: 404 });
    const png = drawn.get(id) ?? await drawTile(tile);
    drawn.set(id, png);
    const headers = { "content-type": "image/png", "cache-control": "max-age=3600" };
    return new Response(png, { headers });
  };
}
