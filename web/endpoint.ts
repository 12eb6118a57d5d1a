/** A call as it arrives, before anybody is known to be behind it. */
import type { z } from "zod";
import type { Answer, Refusal } from "./protocol.ts";

export type Endpoint = (input: unknown, session: string) => Promise<Answer<object>>;

export type Endpoints = Record<string, Endpoint>;

export function refuse(code: string): { ok: false; problem: Refusal } {
  return { ok: false, problem: { code } };
}

/** `run` is given only input that has passed `schema`. */
export function endpoint<Input>(
  schema: z.ZodType<Input>,
  run: (input: Input, session: string) => Promise<Answer<object>>,
): Endpoint {
  return (input, session) => {
    const parsed = schema.safeParse(input);
    return parsed.success ? run(parsed.data, session) : Promise.resolve(refuse("bad_request"));
  };
}
