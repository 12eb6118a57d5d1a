/** Logging to standard error. Everything that is written there passes through `redact`. */
import { configureSync, getTextFormatter } from "@logtape/logtape";
import { stderr } from "node:process";

const secrets = new Set<string>();

/** An interaction's token is part of its URLs, and fetch quotes those in its errors. */
const TOKEN_IN_URL = /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"')]+/g;

export function keepSecret(secret: string): void {
  secrets.add(secret);
}

export function redact(text: string): string {
  for (const secret of secrets) text = text.replaceAll(secret, "[redacted]");
  return text.replace(TOKEN_IN_URL, "$1[redacted]");
}

export function startLogging(): void {
  const format = getTextFormatter({
    timestamp: "rfc3339",
    value: (value) => typeof value === "string" ? value : Deno.inspect(value),
  });
  configureSync({
    sinks: { stderr: (record) => void stderr.write(redact(format(record))) },
    loggers: [
      { category: ["sokoban"], lowestLevel: "info", sinks: ["stderr"] },
      { category: ["logtape", "meta"], lowestLevel: "warning", sinks: ["stderr"] },
    ],
  });
}
