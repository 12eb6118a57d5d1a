import { SetupError } from "../setup_error.ts";
import type { RestError } from "./rest.ts";

/** A request that failed, in words for the host. */
export class ApiError extends SetupError {
  constructor(message: string, readonly answer: RestError) {
    super(message);
  }
}

export function isBadToken(error: unknown): boolean {
  return error instanceof ApiError && error.answer.status === 401;
}
