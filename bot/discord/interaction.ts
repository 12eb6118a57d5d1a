/** Discord's interaction payload, reduced to what commands use. All transports share this parser. */
import { z } from "zod";

export const snowflakeSchema = z.string().regex(/^\d{1,20}$/);

const userSchema = z.object({
  id: snowflakeSchema,
  username: z.string(),
  global_name: z.string().nullish(),
});

const optionSchema = z.object({
  name: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]),
  focused: z.boolean().optional(),
});

/** Every command of ours has subcommands, and none has groups. */
const commandSchema = z.object({
  name: z.string(),
  options: z.tuple([z.object({ name: z.string(), options: z.array(optionSchema).default([]) })]),
});

const inputSchema = z.object({ custom_id: z.string(), value: z.string().optional() });

/** An input comes inside a Label, or inside a row from clients that still use those. */
const modalPartSchema = z.object({
  component: inputSchema.optional(),
  components: z.array(inputSchema).default([]),
});

const common = {
  id: snowflakeSchema,
  guild_id: snowflakeSchema.optional(),
  channel_id: snowflakeSchema.optional(),
  locale: z.string().optional(),
  member: z.object({ user: userSchema, nick: z.string().nullish() }).optional(),
  user: userSchema.optional(),
  message: z.object({ flags: z.int().optional() }).optional(),
};

const payloadSchema = z.discriminatedUnion("type", [
  z.object({ ...common, type: z.literal([2, 4]), data: commandSchema }),
  z.object({
    ...common,
    type: z.literal(3),
    data: z.object({ custom_id: z.string(), values: z.array(z.string()).default([]) }),
  }),
  z.object({
    ...common,
    type: z.literal(5),
    data: z.object({ custom_id: z.string(), components: z.array(modalPartSchema) }),
  }),
]);
type Payload = z.infer<typeof payloadSchema>;

export interface User {
  id: string;
  /** As Discord shows it here. Not escaped. */
  name: string;
}

export type Input =
  | {
    kind: "command" | "autocomplete";
    command: string;
    subcommand: string;
    options: Record<string, string | number | boolean>;
    /** What has been typed so far into the option being completed. */
    typed: string;
  }
  /** A button, a menu with its chosen values, or a modal with its inputs' values in order. */
  | { kind: "component"; customId: string; values: string[] };

export interface Interaction {
  id: string;
  user: User;
  guildId?: string;
  channelId?: string;
  /** The message whose button was pressed, if any. */
  message?: { private: boolean };
  input: Input;
}

const EPHEMERAL = 64;

function inputOf(payload: Payload): Input {
  if (payload.type === 3) {
    return { kind: "component", customId: payload.data.custom_id, values: payload.data.values };
  }
  if (payload.type === 5) {
    const inputs = payload.data.components.flatMap((part) => part.component ?? part.components);
    const values = inputs.map(({ value }) => value ?? "");
    return { kind: "component", customId: payload.data.custom_id, values };
  }
  const [{ name, options }] = payload.data.options;
  return {
    kind: payload.type === 2 ? "command" : "autocomplete",
    command: payload.data.name,
    subcommand: name,
    options: Object.fromEntries(options.map(({ name, value }) => [name, value])),
    typed: String(options.find(({ focused }) => focused)?.value ?? ""),
  };
}

export function parseInteraction(raw: unknown): Interaction | undefined {
  const { data: payload } = payloadSchema.safeParse(raw);
  const user = payload?.member?.user ?? payload?.user;
  if (!payload || !user) return undefined;
  return {
    id: payload.id,
    user: { id: user.id, name: payload.member?.nick || user.global_name || user.username },
    guildId: payload.guild_id,
    channelId: payload.channel_id,
    message: payload.message && { private: ((payload.message.flags ?? 0) & EPHEMERAL) !== 0 },
    input: inputOf(payload),
  };
}
