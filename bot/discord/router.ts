/** Turns a raw payload into exactly one reply, in time, whatever it holds or a command does. */
import { z } from "zod";
import { type Messages, messagesFor } from "../messages/mod.ts";
import { Ticket } from "../store/ticket.ts";
import { within } from "../within.ts";
import { parseButtonId } from "./button_id.ts";
import { failureMessage, isForeseen } from "./failure.ts";
import { type Interaction, parseInteraction } from "./interaction.ts";
import { Refusal } from "./refusal.ts";
import { pong, post, type Reply, type Router, suggest, tell, type Webhook } from "./reply.ts";

export interface Request extends Interaction {
  /** The catalogue in the player's language. */
  t: Messages;
  ticket: Ticket;
}

export interface Routes {
  /** By command and subcommand, as in "sokoban start". */
  commands: Map<string, (request: Request, options: unknown) => Promise<Reply>>;
  completions: Map<string, (request: Request, typed: string) => Promise<Reply>>;
  /** By action. A menu's or a modal's values follow the id's arguments. */
  buttons: Map<string, (request: Request, args: string[]) => Promise<Reply>>;
}

export type Outcome = "ok" | "refused" | "error" | "too_fast" | "busy" | "slow";

export interface Observer {
  answered(kind: "press" | "command" | "autocomplete", outcome: Outcome, ms: number): void;
}

export interface Limits {
  /** Interactions being worked on. More would only wait past Discord's three seconds. */
  maxInFlight: number;
  /** Leaves the rest of those three seconds for the network. */
  answerByMs: number;
}

export const DEFAULT_LIMITS: Limits = { maxInFlight: 500, answerByMs: 2000 };

export interface RouterOptions extends Limits {
  routes: Routes;
  mayAct(playerId: string): boolean;
  observer?: Observer;
}

interface Answer {
  outcome: Outcome;
  reply: Reply;
}

/** Enough to answer in the right form and language, even if the rest cannot be read. */
const outlineSchema = z.object({
  type: z.number().catch(0),
  locale: z.string().optional().catch(undefined),
}).catch({ type: 0 });

const TYPES = { ping: 1, command: 2, autocomplete: 4 };

async function dispatch(routes: Routes, request: Request): Promise<Reply> {
  const { input, t } = request;
  if (input.kind === "component") {
    const id = parseButtonId(input.customId);
    const press = id && routes.buttons.get(id.action);
    if (!press) throw new Refusal(t.faults.unknownButton);
    return await press(request, [...id.args, ...input.values]);
  }
  if (input.kind === "autocomplete") {
    return await routes.completions.get(input.command)?.(request, input.typed) ?? suggest([]);
  }
  const run = routes.commands.get(input.command);
  if (!run) throw new Refusal(t.faults.unknownCommand);
  return await run(request, input.options);
}

function attempt(routes: Routes, request: Request): Promise<Answer> {
  return dispatch(routes, request).then(
    (reply) => ({ outcome: "ok", reply }),
    (error) => ({
      outcome: isForeseen(error) ? "refused" : "error",
      reply: post(failureMessage(request.t, error)),
    }),
  );
}

/** Puts the answer that came too late, a board or a failure, in place of the apology for it. */
async function catchUp(work: Promise<Answer>, webhook: Webhook): Promise<void> {
  const { callback, files, later } = (await work).reply;
  if ((callback.type === 4 || callback.type === 7) && callback.data) {
    await webhook.editOriginal({ data: { ...callback.data, flags: undefined }, files });
  }
  await later?.(webhook);
}

export function routerFor(options: RouterOptions): Router & { inFlight(): number } {
  const { routes, mayAct, observer, maxInFlight, answerByMs } = options;
  let inFlight = 0;

  async function answer(interaction: Interaction | undefined, t: Messages): Promise<Answer> {
    if (!interaction) return { outcome: "refused", reply: tell(t.faults.unreadable) };
    if (!mayAct(interaction.user.id)) return { outcome: "too_fast", reply: tell(t.faults.tooFast) };
    if (inFlight >= maxInFlight) return { outcome: "busy", reply: tell(t.faults.busy) };

    inFlight++;
    const ticket = new Ticket(interaction.id);
    const work = attempt(routes, { ...interaction, t, ticket }).finally(() => inFlight--);
    const timely = await within(answerByMs, work);
    if (timely) return timely;
    if (ticket.abandon()) return { outcome: "busy", reply: tell(t.faults.busy) };
    return {
      outcome: "slow",
      reply: {
        ...tell(t.faults.slow),
        later: (webhook) => catchUp(work, webhook),
        afterwards: async (webhook) => await (await work).reply.afterwards?.(webhook),
      },
    };
  }

  async function report(type: number, start: number, pending: Promise<Answer>): Promise<Reply> {
    const { outcome, reply } = await pending;
    const kind = type === TYPES.autocomplete
      ? "autocomplete"
      : type === TYPES.command
      ? "command"
      : "press";
    observer?.answered(kind, outcome, performance.now() - start);
    // Autocomplete cannot be answered with a message.
    return kind === "autocomplete" && outcome !== "ok" ? suggest([]) : reply;
  }

  /** Not async, so that the payload is garbage while the press waits for the store. */
  function route(payload: unknown): Promise<Reply> {
    const start = performance.now();
    const { type, locale } = outlineSchema.parse(payload);
    if (type === TYPES.ping) return Promise.resolve(pong());
    return report(type, start, answer(parseInteraction(payload), messagesFor(locale)));
  }

  return Object.assign(route, { inFlight: () => inFlight });
}
