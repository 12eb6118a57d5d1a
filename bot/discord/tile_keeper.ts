/**
 * Keeps the tiles uploaded as application emoji, and knows their ids.
 *
 * Every replica reads the ids from the store. Those with a token also take turns, so that one of
 * them lists the application's emoji about once a minute and uploads what is missing. A turn that
 * fails just ends. The next starts from a new list, so no upload is repeated blindly.
 */
import { getLogger } from "@logtape/logtape";
import { type DrawTile, TILE_NAMES, type TileIds, tileName } from "../render/tile_set.ts";
import { reasonOf } from "../setup_error.ts";
import type { Store } from "../store/store.ts";
import { type TileRecord, TileRecords } from "../store/tile_records.ts";
import { ApiError, isBadToken } from "./api_error.ts";
import type { BotApi } from "./bot_api.ts";
import { requireRoom, stockOf } from "./tile_stock.ts";

const log = getLogger(["sokoban", "tiles"]);

/** How often to call `tend`. Most calls are one read of the store. */
export const TEND_EVERY_MS = 5_000;

/** Discord sends no word when an application's emoji is deleted. */
const LIST_EVERY_MS = 60_000;

/** Renewed before each request, and twice its deadline. A killed replica blocks for this long. */
const TURN_MS = 30_000;

const LONGEST_PAUSE_MS = 15 * 60_000;

export interface KeeperOptions {
  store: Store;
  drawTile: DrawTile;
  /** Absent if the bot has no token. */
  api?: BotApi;
  /** Over HTTP this, and not the token, decides which application the bot answers for. */
  publicKey?: string;
  now?: () => number;
}

export class TileKeeper {
  readonly #replica = crypto.randomUUID();
  readonly #records: TileRecords;
  readonly #drawTile: DrawTile;
  readonly #now: () => number;
  readonly #applicationId?: string;
  readonly #publicKey?: string;
  /** Dropped when the token proves useless, or the bot stops. */
  #api?: BotApi;
  /** The public key of the token's application, once Discord has said. */
  #tokenKey?: string;
  #ids?: TileIds;
  #hasListed = false;
  #failures = 0;
  #retryAt = 0;

  constructor({ store, drawTile, api, publicKey, now = Date.now }: KeeperOptions) {
    this.#records = new TileRecords(store);
    this.#drawTile = drawTile;
    this.#now = now;
    this.#applicationId = api?.applicationId;
    this.#publicKey = publicKey?.toLowerCase();
    this.#api = api;
  }

  /** Nothing unless every tile is there. */
  get ids(): TileIds | undefined {
    return this.#ids;
  }

  /** Learns what the store knows. If that fails, the ids stay as they were. */
  async read(): Promise<void> {
    try {
      const record = await this.#records.find(this.#publicKey, this.#applicationId);
      if (record) this.#learn(record);
    } catch (error) {
      log.debug("Could not read the tiles' ids: {error}", { error });
    }
  }

  /** Reads the store, and takes a turn if one is due. It never rejects. */
  async tend(): Promise<void> {
    await this.read();
    const api = this.#api;
    if (!api || this.#now() < this.#retryAt) return;
    try {
      const publicKey = await this.#identify(api);
      if (!publicKey || !await this.#takeTurn(api, publicKey)) return;
      await this.#restock(api);
      this.#failures = 0;
    } catch (error) {
      if (this.#api) await this.#backOff(error);
    }
  }

  /** Hands over a turn in progress, without waiting for Discord. */
  async stop(): Promise<void> {
    this.#api = undefined;
    if (this.#now() >= this.#retryAt) await this.#save({ blockedUntil: 0 }).catch(() => {});
  }

  #learn({ ids }: TileRecord): void {
    const isWhole = TILE_NAMES.every((name) => name in ids);
    if (isWhole && !this.#ids) {
      log.info("All {count} tiles are ready.", { count: TILE_NAMES.length });
    }
    if (!isWhole && this.#ids) {
      log.warn("Tiles were deleted. Boards use emoji until they are back.");
    }
    this.#ids = isWhole ? new Map(Object.entries(ids)) : undefined;
  }

  /** Only the application that owns an emoji can show it, so another's token is of no use. */
  async #identify(api: BotApi): Promise<string | undefined> {
    this.#tokenKey ??= (await api.application()).verify_key.toLowerCase();
    if (!this.#publicKey || this.#publicKey === this.#tokenKey) return this.#tokenKey;
    log.warn(
      "DISCORD_TOKEN and DISCORD_PUBLIC_KEY belong to different apps, so this bot uploads no tiles. Take both from one app.",
    );
    this.#api = undefined;
    return undefined;
  }

  async #takeTurn({ applicationId }: BotApi, publicKey: string): Promise<boolean> {
    const taken = await this.#records.update(applicationId, (record) => {
      const { ids = {}, blockedUntil = 0, dueAt = 0 } = record ?? {};
      const now = this.#now();
      if (!this.#api || now < blockedUntil || (this.#hasListed && now < dueAt)) return undefined;
      return { publicKey, ids, replica: this.#replica, blockedUntil: now + TURN_MS, dueAt: now };
    });
    return taken !== undefined;
  }

  /** Resolves to false, and saves nothing, if another replica has taken a turn since this one. */
  async #save(changes: Partial<TileRecord>): Promise<boolean> {
    if (!this.#applicationId || !this.#tokenKey) return false;
    const saved = await this.#records.update(
      this.#applicationId,
      (record) => record?.replica === this.#replica ? { ...record, ...changes } : undefined,
    );
    if (saved) this.#learn(saved);
    return saved !== undefined;
  }

  async #restock(api: BotApi): Promise<void> {
    const stock = stockOf(await api.emoji());
    const { ids, missing } = stock;
    this.#hasListed = true;
    if (missing.length > 0) {
      await this.#save({ ids });
      requireRoom(stock);
      log.info("Uploading {count} tiles. Boards use emoji until then.", { count: missing.length });
    }
    for (const tile of missing) {
      const png = await this.#drawTile(tile);
      if (!this.#api || !await this.#save({ blockedUntil: this.#now() + TURN_MS })) return;
      ids[tileName(tile)] = await api.addEmoji(tileName(tile), png);
      this.#failures = 0;
    }
    await this.#save({ ids, blockedUntil: 0, dueAt: this.#now() + LIST_EVERY_MS });
  }

  async #backOff(error: unknown): Promise<void> {
    const reason = reasonOf(error);
    if (isBadToken(error)) {
      // Discord bans an address that keeps using a bad token, and other replicas may have a good one.
      log.error("Cannot look after the tiles. {reason}", { reason });
      return await this.stop();
    }
    const asked = error instanceof ApiError ? error.answer.retryAfterMs : 0;
    const pause = Math.max(
      asked,
      Math.min(TEND_EVERY_MS * 2 ** this.#failures++, LONGEST_PAUSE_MS),
    );
    log.warn("Could not check or upload the tiles, and will try again in {seconds} s. {reason}", {
      seconds: Math.ceil(pause / 1000),
      reason,
    });
    const now = this.#now();
    this.#retryAt = now + pause;
    // If the store is what failed, the turn runs out by itself.
    await this.#save({ blockedUntil: now + asked, dueAt: this.#retryAt }).catch(() => {});
  }
}
