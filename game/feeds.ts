/**
 * Follows records that any replica may change. A change made here is announced at once, and one made
 * elsewhere is found by asking the store. However many follow one record, it is read once for all.
 */

const POLL_MS = 400;

/** A record that nobody else is racing to change is asked for at every twelfth poll. */
const LEISURELY = 12;

export interface Source<T> {
  /** Cheap to read, and different whenever the value is. */
  stamp(): Promise<string>;
  load(): Promise<T>;
  isUrgent: boolean;
}

interface Feed<T> {
  source: Source<T>;
  latest?: { stamp: string; value: T };
  /** One for each follower. */
  wakers: Set<() => void>;
  isReading: boolean;
  /** It was announced while it was being read. */
  isStale: boolean;
}

export class Feeds<T> {
  readonly #feeds = new Map<string, Feed<T>>();
  #timer?: ReturnType<typeof setInterval>;
  #polls = 0;

  /** The value, now and after each change. A slow follower skips to the latest. */
  async *follow(name: string, source: Source<T>, signal: AbortSignal): AsyncGenerator<T> {
    const feed = this.#feeds.get(name) ??
      { source, wakers: new Set(), isReading: false, isStale: false };
    let woken = Promise.withResolvers<void>();
    const wake = (): void => woken.resolve();
    feed.wakers.add(wake);
    signal.addEventListener("abort", wake);
    this.#feeds.set(name, feed);
    this.#timer ??= setInterval(() => this.#poll(), POLL_MS);
    this.announce(name);
    try {
      for (let told: Feed<T>["latest"]; !signal.aborted;) {
        const { latest } = feed;
        if (latest && latest !== told) yield (told = latest).value;
        else await (woken = Promise.withResolvers()).promise;
      }
    } finally {
      signal.removeEventListener("abort", wake);
      feed.wakers.delete(wake);
      if (feed.wakers.size === 0) this.#drop(name);
    }
  }

  /** Says that a record may have changed. */
  announce(name: string): void {
    const feed = this.#feeds.get(name);
    if (!feed) return;
    feed.isStale = true;
    if (!feed.isReading) this.#read(feed);
  }

  async #read(feed: Feed<T>): Promise<void> {
    feed.isReading = true;
    try {
      while (feed.isStale) {
        feed.isStale = false;
        const stamp = await feed.source.stamp();
        if (stamp === feed.latest?.stamp) continue;
        feed.latest = { stamp, value: await feed.source.load() };
        for (const wake of feed.wakers) wake();
      }
    } catch {
      // The store is away. Presses report that, and the next poll tries again.
    } finally {
      feed.isReading = false;
    }
  }

  /** All in one go, so that the store can merge the reads. */
  #poll(): void {
    const isEverybodysTurn = ++this.#polls % LEISURELY === 0;
    for (const [name, { source, latest, isReading }] of this.#feeds) {
      if (!isReading && (source.isUrgent || isEverybodysTurn || !latest)) this.announce(name);
    }
  }

  #drop(name: string): void {
    this.#feeds.delete(name);
    if (this.#feeds.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
