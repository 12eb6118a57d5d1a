/** What the page may ask for. */
import { Locale } from "discord-api-types/v10";
import { z } from "zod";
import { PLAYERS } from "./world.ts";

/** A request that Discord's own client would not have sent. The page shows the message. */
export class BadRequest extends Error {}

export const playerSchema = z.string().transform((id, context) => {
  const player = PLAYERS.find((player) => player.id === id);
  if (!player) context.addIssue("There is no such player.");
  return player ?? z.NEVER;
});

const actionSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("command"),
    line: z.string(),
    /** The id of an uploaded file, by option name. */
    uploads: z.record(z.string(), z.string()).optional(),
  }),
  z.object({ kind: z.literal("autocomplete"), line: z.string() }),
  z.object({
    kind: z.literal("component"),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({
    kind: z.literal("modal"),
    /** The message whose component opened the modal. */
    messageId: z.string().optional(),
    customId: z.string(),
    fields: z.array(z.object({ type: z.number(), customId: z.string(), value: z.string() })),
  }),
]);

export const requestSchema = z.object({
  player: playerSchema,
  locale: z.enum(Locale),
  action: actionSchema,
});

export type Action = z.infer<typeof actionSchema>;
export type PageRequest = z.infer<typeof requestSchema>;
