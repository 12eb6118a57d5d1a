/** Logging to standard error. Everything that is written there passes through `redact`. */
import {
  configureSync,
  getJsonLinesFormatter,
  getTextFormatter,
  type LogRecord,
} from "@logtape/logtape";
import { stderr } from "node:process";

const secrets = new Set<string>();

/** An interaction's token is part of its URLs, and fetch quotes those in its errors. */
const TOKEN_IN_URL = /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"')\\]+/g;

export function keepSecret(secret: string): void {
  secrets.add(secret);
}

export function redact(text: string): string {
  for (const secret of secrets) text = text.replaceAll(secret, "[redacted]");
  return text.replace(TOKEN_IN_URL, "$1[redacted]");
}

export const LOG_FORMATS = ["text", "json"] as const;
export const LOG_LEVELS = ["info", "warning", "error"] as const;

let errors = 0;

export function errorsLogged(): number {
  return errors;
}

/** Without a format: text for a person at a terminal, and JSON lines for whatever else reads them. */
export function startLogging(
  format: typeof LOG_FORMATS[number] = Deno.stderr.isTerminal() ? "text" : "json",
  lowestLevel: typeof LOG_LEVELS[number] = "info",
): void {
  const write = format === "json"
    ? getJsonLinesFormatter({ properties: "flatten" })
    : getTextFormatter({
      timestamp: "rfc3339",
      value: (value) => typeof value === "string" ? value : Deno.inspect(value),
    });
  function sink(record: LogRecord): void {
    if (record.level === "error") errors++;
    // JSON would show an error in the message as {}. Its stack is among the properties.
    const message = format === "json"
      ? record.message.map((part) => part instanceof Error ? part.message : part)
      : record.message;
    stderr.write(redact(write({ ...record, message })));
  }
  configureSync({
    reset: true,
    sinks: { sink },
    loggers: [
      { category: ["sokoban"], lowestLevel, sinks: ["sink"] },
      { category: ["logtape", "meta"], lowestLevel: "warning", sinks: ["sink"] },
    ],
  });
}
