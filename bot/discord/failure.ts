import { getLogger } from "@logtape/logtape";
import { JobError } from "../jobs/pool.ts";
import type { Messages } from "../messages/mod.ts";
import { NewerFormatError } from "../../game/records/format.ts";
import { reasonOf } from "../setup_error.ts";
import { AbandonedError } from "../store/ticket.ts";
import { Refusal } from "./refusal.ts";
import type { Message } from "./reply.ts";

const log = getLogger(["sokoban", "router"]);

/** The work is done, and any change saved, but its result could not be drawn or delivered. */
export class NotShownError extends Error {
  constructor(cause: unknown) {
    super(`A result could not be shown: ${reasonOf(cause)}`, { cause });
  }
}

export function isForeseen(error: unknown): boolean {
  return error instanceof Refusal || error instanceof JobError;
}

/** What the player is told when a command throws. What was not foreseen is also logged. */
export function failureMessage(t: Messages, error: unknown): Message {
  if (error instanceof Refusal) {
    return {
      content: error.message,
      components: error.components,
      files: error.files,
      private: true,
    };
  }
  if (error instanceof JobError) return { content: t.jobs[error.reason], private: true };
  if (error instanceof AbandonedError) return { content: t.faults.busy, private: true };
  log.error("An interaction failed: {error}", { error });
  if (error instanceof NotShownError) return { content: t.faults.notShown, private: true };
  const content = error instanceof NewerFormatError ? t.faults.newerData : t.faults.failed;
  return { content, private: true };
}
