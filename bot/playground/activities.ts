/** Discord's side of an Activity: its codes, tokens and instances, in memory. */
import { LRUCache } from "lru-cache";
import type { ActivityApi, Identity, Instance } from "../discord/activity_api.ts";
import type { Channel } from "./channel.ts";
import type { Player } from "./page/protocol.ts";
import { BadRequest } from "./requests.ts";
import { APPLICATION_ID, CHANNELS, GUILD_ID, snowflake } from "./world.ts";

const KEPT = { max: 100 };

export class Activities implements ActivityApi {
  readonly applicationId = APPLICATION_ID;
  readonly #instances = new LRUCache<string, Instance>(KEPT);
  readonly #codes = new LRUCache<string, Identity>(KEPT);
  readonly #tokens = new LRUCache<string, Identity>(KEPT);
  /** Pictures that wait to be shared, by the address that stands for each. */
  readonly #pictures = new LRUCache<string, File>({ max: 10 });

  constructor(readonly channel: Channel) {}

  /** Gives the id of an instance that holds this player alone. */
  launch({ id: playerId }: Player): string {
    const channelId = CHANNELS[0].id;
    const id = `i-${snowflake()}-gc-${GUILD_ID}-${channelId}`;
    this.#instances.set(id, { userIds: [playerId], channelId, guildId: GUILD_ID });
    return id;
  }

  /** Gives a code. */
  authorize({ id, name }: Player, locale: string): string {
    const code = crypto.randomUUID();
    this.#codes.set(code, { id, name, locale, accessToken: crypto.randomUUID() });
    return code;
  }

  async share(player: Player, url: string): Promise<void> {
    const picture = this.#pictures.get(url);
    if (!picture) throw new BadRequest("Only a picture that was uploaded can be shared.");
    const upload = { name: picture.name, contentType: picture.type, bytes: await picture.bytes() };
    this.channel.post({ data: {}, files: [upload] }, player);
  }

  identify(code: string): Promise<Identity | undefined> {
    const identity = this.#codes.get(code);
    this.#codes.delete(code);
    if (identity) this.#tokens.set(identity.accessToken, identity);
    return Promise.resolve(identity);
  }

  instance(id: string): Promise<Instance | undefined> {
    return Promise.resolve(this.#instances.get(id));
  }

  upload(accessToken: string, picture: File): Promise<string | undefined> {
    if (!this.#tokens.has(accessToken)) return Promise.resolve(undefined);
    const url = `attachment://${snowflake()}`;
    this.#pictures.set(url, picture);
    return Promise.resolve(url);
  }
}
