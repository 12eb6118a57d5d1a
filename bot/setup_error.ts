/** A fault that whoever runs the program can mend. Its message is one line: the cause, then the fix. */
export class SetupError extends Error {}

/** The innermost reason for an error, on one line. */
export function reasonOf(error: unknown): string {
  if (error instanceof Error && error.cause) return reasonOf(error.cause);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
}
