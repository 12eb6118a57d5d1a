import type { Row, Upload } from "./reply.ts";

/**
 * Ends a command with words for the player, which the router shows privately. Thrown inside a
 * transaction, it leaves the store as it was.
 */
export class Refusal extends Error {
  constructor(message: string, readonly components?: Row[], readonly files?: Upload[]) {
    super(message);
  }
}
