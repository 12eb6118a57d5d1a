/** What a call of the API is, and what it is given. */
import type { z } from "zod";
import type { PostOutcome } from "../bot/discord/reply.ts";
import type { Jobs } from "../bot/jobs/mod.ts";
import type { Messages } from "../bot/messages/mod.ts";
import type { Actor, Creation, GameRef, Problem, Request, Result, Sokoban } from "../game/mod.ts";
import type { Refusal } from "./protocol.ts";

export interface WebServices {
  game: Sokoban;
  jobs: Jobs;
  /** Posts a created level in the actor's channel, with its Play button. */
  postCreation(actor: Actor, t: Messages, creation: Creation): Promise<PostOutcome>;
}

/** Who is logged in. */
export interface Visitor {
  actor: Actor;
  t: Messages;
  /** The game that they came for. No other shared board is open to them. */
  invitedTo?: GameRef;
}

export interface Call extends WebServices, Visitor {
  /** With a fresh id. */
  request: Request;
}

export interface Route {
  input: z.ZodType;
  run(call: Call, input: unknown): Promise<Result<object>>;
}

/** `run` is given input that has passed `input`. */
export function route<Input, Output extends object>(
  input: z.ZodType<Input>,
  run: (call: Call, input: Input) => Promise<Result<Output>>,
): Route {
  return { input, run };
}

/** A problem's other facts can hold a level's solution, so they stay on the server. */
export function refusalOf(problem: Problem): Refusal {
  return {
    code: problem.code,
    limit: "limit" in problem ? problem.limit : undefined,
    days: "days" in problem ? problem.days : undefined,
  };
}
