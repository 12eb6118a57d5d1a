/** Turns a raw payload into exactly one reply, whatever the payload holds or a command does. */
import { z } from "zod";
import { type Messages, messagesFor } from "../messages/mod.ts";
import { parseButtonId } from "./button_id.ts";
import { failureMessage } from "./failure.ts";
import { type Interaction, parseInteraction } from "./interaction.ts";
import { Refusal } from "./refusal.ts";
import { pong, post, type Reply, type Router, suggest } from "./reply.ts";

export interface Request extends Interaction {
  /** The catalogue in the player's language. */
  t: Messages;
}

export interface Routes {
  /** By command and subcommand, as in "sokoban start". */
  commands: Map<string, (request: Request, options: unknown) => Promise<Reply> | Reply>;
  completions: Map<string, (request: Request, typed: string) => Promise<Reply>>;
  /** By action. A menu's or a modal's values follow the id's arguments. */
  buttons: Map<string, (request: Request, args: string[]) => Promise<Reply> | Reply>;
}

/** Enough to answer in the right form and language, even if the rest cannot be read. */
const outlineSchema = z.object({
  type: z.number().catch(0),
  locale: z.string().optional().catch(undefined),
}).catch({ type: 0 });

const PING = 1;
const AUTOCOMPLETE = 4;

function dispatch(routes: Routes, request: Request): Promise<Reply> | Reply {
  const { input, t } = request;
  if (input.kind === "component") {
    const id = parseButtonId(input.customId);
    const press = id && routes.buttons.get(id.action);
    if (!press) throw new Refusal(t.faults.unknownButton);
    return press(request, [...id.args, ...input.values]);
  }
  if (input.kind === "autocomplete") {
    return routes.completions.get(input.command)?.(request, input.typed) ?? suggest([]);
  }
  const run = routes.commands.get(input.command);
  if (!run) throw new Refusal(t.faults.unknownCommand);
  return run(request, input.options);
}

export function routerFor(routes: Routes): Router {
  return async (payload) => {
    const { type, locale } = outlineSchema.parse(payload);
    if (type === PING) return pong();
    const t = messagesFor(locale);
    try {
      const interaction = parseInteraction(payload);
      if (!interaction) throw new Refusal(t.faults.unreadable);
      return await dispatch(routes, { ...interaction, t });
    } catch (error) {
      const message = failureMessage(t, error);
      // Autocomplete cannot be answered with a message.
      return type === AUTOCOMPLETE ? suggest([]) : post(message);
    }
  };
}
