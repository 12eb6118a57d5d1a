/** Metrics in Prometheus's text format, on a port of their own. */
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Observer } from "./discord/router.ts";
import { errorsLogged } from "./log.ts";
import { healthResponse } from "./store/health.ts";

export interface Readings {
  /** By queue: how much is waiting or running. */
  depths(): Record<string, number>;
  isHealthy(): Promise<boolean>;
}

export interface Metrics extends Observer {
  handler(readings: Readings): Deno.ServeHandler;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const interactions = new Counter({
    name: "sokoban_interactions_total",
    help: "Presses, commands and autocompletions, by how they were answered",
    labelNames: ["kind", "outcome"],
    registers,
  });
  const latency = new Histogram({
    name: "sokoban_answer_seconds",
    help: "Time from an interaction's arrival at the router to its first answer",
    labelNames: ["kind"],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  const errors = new Counter({ name: "sokoban_errors_total", help: "Errors logged", registers });
  const depth = new Gauge({
    name: "sokoban_queue_depth",
    help: "Interactions or jobs that are waiting or running",
    labelNames: ["queue"],
    registers,
  });
  const memory = new Gauge({
    name: "process_resident_memory_bytes",
    help: "Resident memory",
    registers,
  });

  return {
    answered(kind, outcome, ms) {
      interactions.inc({ kind, outcome });
      latency.observe({ kind }, ms / 1000);
    },

    handler: ({ depths, isHealthy }) => async (request) => {
      const { pathname } = new URL(request.url);
      if (pathname === "/healthz") return healthResponse(isHealthy);
      if (pathname !== "/metrics") {
        return new Response("Not found. Try /metrics.\n", { status: 404 });
      }
      for (const [queue, value] of Object.entries(depths())) depth.set({ queue }, value);
      errors.reset();
      errors.inc(errorsLogged());
      memory.set(Deno.memoryUsage().rss);
      return new Response(await registry.metrics(), {
        headers: { "content-type": registry.contentType },
      });
    },
  };
}
