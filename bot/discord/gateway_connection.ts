/**
 * One socket to the gateway. discordeno speaks the protocol on it, but is kept from reconnecting:
 * it does so without a pause, which gets a bot's token reset.
 */
import { DiscordenoShard } from "@discordeno/gateway";
import { getLogger } from "@logtape/logtape";

const log = getLogger(["sokoban", "gateway"]);

const HANDSHAKE_DEADLINE_MS = 30_000;

/** Any code but 1000 and 1001 leaves the session open to be resumed. */
const KEEP_SESSION = 4900;

const quiet = (): void => {};

export interface Session {
  id: string;
  url: string;
  sequence: number | null;
}

export interface ConnectionOptions {
  token: string;
  url: string;
  shardId: number;
  totalShards: number;
  /** An interaction is replayed if it was made while the session had no connection. */
  onInteraction(payload: unknown, isReplayed: boolean): void;
}

export interface Ending {
  code: number;
  /** Whether Discord was reached at all. */
  wasOpen: boolean;
  /** Whether Discord had accepted the connection. */
  wasReady: boolean;
  /** Present if Discord has not declared it void. */
  session?: Session;
}

type Packet = Parameters<DiscordenoShard["forwardToBot"]>[0];

export class Connection extends DiscordenoShard {
  readonly #options: ConnectionOptions;
  readonly #ending = Promise.withResolvers<Ending>();
  #wasOpen = false;
  #wasReady = false;

  constructor(options: ConnectionOptions) {
    super({
      id: options.shardId,
      connection: {
        token: options.token,
        url: options.url,
        totalShards: options.totalShards,
        version: 10,
        intents: 0,
        compress: false,
        transportCompression: null,
        properties: { os: Deno.build.os, browser: "discordeno", device: "discordeno" },
      },
      events: {
        connected: () => this.#wasOpen = true,
        invalidSession: (_, resumable) => {
          if (!resumable) this.sessionId = undefined;
          this.#end(KEEP_SESSION);
        },
      },
      logger: { debug: quiet, info: quiet, warn: quiet, error: quiet, fatal: quiet },
    });
    this.#options = options;
  }

  /** Resumes the session, or starts one, and resolves when the connection is over. */
  run(session?: Session): Promise<Ending> {
    this.sessionId = session?.id;
    this.resumeGatewayUrl = session?.url ?? "";
    this.previousSequenceNumber = session?.sequence ?? null;
    const timer = setTimeout(() => {
      if (!this.#wasReady) this.#end(KEEP_SESSION);
    }, HANDSHAKE_DEADLINE_MS);
    (session ? super.resume() : this.identify()).catch((error) => this.#fail(error));
    return this.#ending.promise.finally(() => clearTimeout(timer));
  }

  #fail(error: unknown): void {
    log.error("Shard {id} failed: {error}", { id: this.id, error });
    this.#end(KEEP_SESSION);
  }

  #end(code: number): void {
    this.stopHeartbeating();
    this.socket?.close(code === 1000 ? code : KEEP_SESSION);
    this.socket = undefined;
    const { sessionId: id, resumeGatewayUrl: url, previousSequenceNumber: sequence } = this;
    const session = id ? { id, url, sequence } : undefined;
    this.#ending.resolve({ code, wasOpen: this.#wasOpen, wasReady: this.#wasReady, session });
  }

  /** Does not wait for the other side, which may be gone. */
  override close(code: number): Promise<void> {
    return Promise.resolve(this.#end(code));
  }

  override resume(): Promise<void> {
    return this.close(KEEP_SESSION);
  }

  override handleClose({ code }: CloseEvent): Promise<void> {
    return this.close(code);
  }

  override async handleMessage(message: MessageEvent): Promise<void> {
    // What arrives after the end is past the saved sequence number, so a resume replays it.
    if (this.socket) await super.handleMessage(message).catch((error) => this.#fail(error));
  }

  /** Takes the packet before discordeno renames its keys. */
  override forwardToBot({ t: event, d: data }: Packet): void {
    // Discord replays what was missed before it sends RESUMED.
    if (event === "INTERACTION_CREATE") this.#options.onInteraction(data, !this.#wasReady);
    if (event === "READY" || event === "RESUMED") {
      this.#wasReady = true;
      log.info("Shard {id} is online.", { id: this.id });
    }
  }
}
