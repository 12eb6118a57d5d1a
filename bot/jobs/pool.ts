/** A bounded pool of workers, which keeps slow work off the event loop. */
import { getLogger } from "@logtape/logtape";
import { type Remote, wrap } from "comlink";

const log = getLogger(["sokoban", "jobs"]);

export class JobError extends Error {
  constructor(readonly reason: "queue_full" | "player_busy" | "crashed" | "overran") {
    super(`A job was not done: ${reason}`);
  }
}

export interface PoolOptions {
  /** A module that exposes its functions through comlink. */
  module: URL;
  size: number;
  /** Jobs that may wait for a worker. */
  maxWaiting: number;
  /** Jobs, waiting or running, of one player. */
  maxPerPlayer: number;
  /** An idle worker is stopped after this long, which returns its memory. */
  idleMs: number;
  /** Each job ends its worker, so that what it leaves behind is not added to what the next needs. */
  isHeavy?: boolean;
}

interface Hired<Api> {
  worker: Worker;
  api: Remote<Api>;
  idleTimer?: ReturnType<typeof setTimeout>;
  /** Fails the job in hand. */
  abort?: (error: JobError) => void;
}

export class WorkerPool<Api> {
  readonly #idle: Hired<Api>[] = [];
  readonly #waiting: (() => void)[] = [];
  readonly #jobsOf = new Map<string, number>();
  /** The pool whose workers do this one's jobs. */
  readonly #host: WorkerPool<Api>;
  #depth = 0;
  #running = 0;
  #closed = false;

  /** With a `host`, it has limits of its own and no workers: its jobs join the host's queue. */
  constructor(readonly options: PoolOptions, host?: WorkerPool<Api>) {
    this.#host = host ?? this;
  }

  /** Jobs that are waiting or running. */
  get depth(): number {
    return this.#depth;
  }

  /** Throws if a job of this player's would be refused now. */
  requireRoom(player: string): void {
    const { size, maxWaiting, maxPerPlayer } = this.options;
    if ((this.#jobsOf.get(player) ?? 0) >= maxPerPlayer) throw new JobError("player_busy");
    if (this.depth >= size + maxWaiting) throw new JobError("queue_full");
  }

  /**
   * Throws at once if the job is refused, so that the refusal can be the interaction's answer. The
   * deadline counts from when a worker takes the job.
   */
  submit<T>(player: string, deadlineMs: number, job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    this.requireRoom(player);
    this.#count(player, 1);
    const host = this.#host;
    return host.#takePlace().then(() => host.#run(deadlineMs, job, this.options.isHeavy)).finally(
      () => {
        this.#count(player, -1);
        const next = host.#waiting.shift();
        if (next) next();
        else host.#running--;
      },
    );
  }

  #count(player: string, change: number): void {
    this.#depth += change;
    const jobs = (this.#jobsOf.get(player) ?? 0) + change;
    if (jobs === 0) this.#jobsOf.delete(player);
    else this.#jobsOf.set(player, jobs);
  }

  #takePlace(): Promise<void> {
    if (this.#running >= this.options.size) return new Promise((go) => this.#waiting.push(go));
    this.#running++;
    return Promise.resolve();
  }

  async #run<T>(
    deadlineMs: number,
    job: (api: Remote<Api>) => Promise<T>,
    isHeavy = false,
  ): Promise<T> {
    const hired = this.#idle.pop() ?? this.#hire();
    clearTimeout(hired.idleTimer);
    const aborted = new Promise<never>((_, reject) => hired.abort = reject);
    const timer = setTimeout(() => hired.abort?.(new JobError("overran")), deadlineMs);
    try {
      const result = await Promise.race([job(hired.api), aborted]);
      hired.idleTimer = setTimeout(() => this.#dismiss(hired), this.options.idleMs);
      this.#idle.push(hired);
      if (this.#closed || isHeavy) this.#dismiss(hired);
      return result;
    } catch (error) {
      log.error("A worker failed and will be replaced: {error}", { error });
      this.#dismiss(hired);
      throw error instanceof JobError ? error : new JobError("crashed");
    } finally {
      hired.abort = undefined;
      clearTimeout(timer);
    }
  }

  #hire(): Hired<Api> {
    const worker = new Worker(this.options.module, { type: "module" });
    const hired: Hired<Api> = { worker, api: wrap<Api>(worker) };
    worker.addEventListener("error", (event) => {
      // Left alone, a worker's uncaught error would end the whole process.
      event.preventDefault();
      log.error("A worker died: {reason}", { reason: event.message });
      hired.abort?.(new JobError("crashed"));
      this.#dismiss(hired);
    });
    return hired;
  }

  #dismiss(hired: Hired<Api>): void {
    clearTimeout(hired.idleTimer);
    hired.worker.terminate();
    const index = this.#idle.indexOf(hired);
    if (index >= 0) this.#idle.splice(index, 1);
  }

  /** Stops each worker as soon as it is idle. */
  close(): void {
    this.#closed = true;
    for (const hired of [...this.#idle]) this.#dismiss(hired);
  }
}
