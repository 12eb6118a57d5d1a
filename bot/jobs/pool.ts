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
  #running = 0;
  #closed = false;

  constructor(readonly options: PoolOptions) {}

  /** Jobs that are waiting or running. */
  get depth(): number {
    return this.#running + this.#waiting.length;
  }

  /**
   * Throws at once if the job is refused, so that the refusal can be the interaction's answer. The
   * deadline counts from when a worker takes the job.
   */
  submit<T>(player: string, deadlineMs: number, job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { size, maxWaiting, maxPerPlayer } = this.options;
    if ((this.#jobsOf.get(player) ?? 0) >= maxPerPlayer) throw new JobError("player_busy");
    if (this.depth >= size + maxWaiting) throw new JobError("queue_full");
    this.#count(player, 1);
    return this.#takePlace().then(() => this.#run(deadlineMs, job)).finally(() => {
      this.#count(player, -1);
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    });
  }

  #count(player: string, change: number): void {
    const jobs = (this.#jobsOf.get(player) ?? 0) + change;
    if (jobs === 0) this.#jobsOf.delete(player);
    else this.#jobsOf.set(player, jobs);
  }

  #takePlace(): Promise<void> {
    if (this.#running >= this.options.size) return new Promise((go) => this.#waiting.push(go));
    this.#running++;
    return Promise.resolve();
  }

  async #run<T>(deadlineMs: number, job: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const hired = this.#idle.pop() ?? this.#hire();
    clearTimeout(hired.idleTimer);
    const aborted = new Promise<never>((_, reject) => hired.abort = reject);
    const timer = setTimeout(() => hired.abort?.(new JobError("overran")), deadlineMs);
    try {
      const result = await Promise.race([job(hired.api), aborted]);
      hired.idleTimer = setTimeout(() => this.#dismiss(hired), this.options.idleMs);
      this.#idle.push(hired);
      if (this.#closed) this.close();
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
