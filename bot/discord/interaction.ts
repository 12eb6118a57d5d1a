/** Discord's interaction payload, reduced to what commands use. All transports share this parser. */
import { extname } from "node:path";
import { z } from "zod";
import { isEphemeral } from "./reply.ts";

export const snowflakeSchema = z.string().regex(/^\d{1,20}$/);

const userSchema = z.object({
  id: snowflakeSchema,
  username: z.string(),
  global_name: z.string().nullish(),
});

export const attachmentSchema = z.object({
  filename: z.string(),
  title: z.string().nullish(),
  size: z.number(),
  url: z.string(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/**
 * The file's name as its sender saw it. Discord cuts `filename` down to ASCII, or makes one up, and
 * then gives the real name in `title`, usually without the extension.
 */
export function fileNameOf({ filename, title }: Attachment): string {
  if (!title) return filename;
  const extension = extname(filename);
  return title.toLowerCase().endsWith(extension.toLowerCase()) ? title : title + extension;
}

/** Sets of permissions come as decimal strings. */
const bitsSchema = z.string().regex(/^\d{1,40}$/).transform(BigInt);

const optionSchema = z.object({
  type: z.int().optional(),
  name: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]),
  focused: z.boolean().optional(),
});

/** A command of ours has subcommands or no options at all. */
const commandSchema = z.object({
  type: z.int().optional(),
  name: z.string(),
  options: z.array(z.object({ name: z.string(), options: z.array(optionSchema).default([]) })).max(
    1,
  ).default([]),
  resolved: z.object({
    attachments: z.record(z.string(), attachmentSchema).optional(),
    users: z.record(z.string(), userSchema).optional(),
  }).optional(),
});

const inputSchema = z.object({ custom_id: z.string(), value: z.string().optional() });

/** An input comes inside a Label, or inside a row from clients that still use those. */
const modalPartSchema = z.object({
  component: inputSchema.optional(),
  components: z.array(inputSchema).default([]),
});

/** The type of an Activity's Launch command. A host can rename it, so it is known by this. */
const ENTRY_POINT = 4;
export const LAUNCH_COMMAND = "launch";

/** The `context` of a direct message to the bot. */
const DIRECT_TO_BOT = 1;

const common = {
  id: snowflakeSchema,
  guild_id: snowflakeSchema.optional(),
  channel_id: snowflakeSchema.optional(),
  channel: z.object({ parent_id: snowflakeSchema.nullish() }).optional(),
  authorizing_integration_owners: z.object({ 0: z.string().optional() }).optional(),
  context: z.int().optional(),
  locale: z.string().optional(),
  guild_locale: z.string().optional(),
  app_permissions: bitsSchema.optional(),
  attachment_size_limit: z.int().positive().optional().catch(undefined),
  member: z.object({
    user: userSchema,
    nick: z.string().nullish(),
    roles: z.array(snowflakeSchema).optional(),
    permissions: bitsSchema.optional(),
  }).optional(),
  user: userSchema.optional(),
  message: z.object({ id: z.string().optional(), flags: z.int().optional() }).optional(),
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

/** The name is as Discord shows it here, and not escaped. */
export const namedUserSchema = z.object({ id: snowflakeSchema, name: z.string() });
export type User = z.infer<typeof namedUserSchema>;

export type Input =
  | {
    kind: "command" | "autocomplete";
    /** Such as "sokoban start". */
    command: string;
    /** An attachment or a user is given whole, not by its id. */
    options: Record<string, unknown>;
    /** What has been typed so far into the option being completed. */
    typed: string;
  }
  /** A button, a menu with its chosen values, or a modal with its inputs' values in order. */
  | { kind: "component"; customId: string; values: string[] };

export interface Interaction {
  id: string;
  user: User;
  /** The player's name outside this server. */
  globalName: string;
  /** Absent in direct messages, and in a server where only the player has installed the app. */
  guildId?: string;
  locale: string;
  guildLocale?: string;
  /** The bot is in this server or conversation, and not only installed by the player. */
  hasBot: boolean;
  /** The channel or thread in which it happened. */
  channelId?: string;
  /** The channel and, for a thread, the channel that it is in. */
  channelIds: string[];
  /** The player's roles in this server. */
  roleIds?: string[];
  /** The message whose button was pressed, if any. Discord always gives its id and channel. */
  message?: { id?: string; channelId?: string; private: boolean };
  /** The largest file that an answer may carry. */
  maxFileBytes?: number;
  may: {
    manageServer: boolean;
    /** The player can manage other people's messages here. */
    moderate: boolean;
    /** The bot can attach files here. */
    attach: boolean;
  };
  input: Input;
}

const PERMISSIONS = { administrator: 3n, manageGuild: 5n, manageMessages: 13n, attachFiles: 15n };
const OPTION_TYPES = { user: 6, attachment: 11 };

function has(bits: bigint, permission: keyof typeof PERMISSIONS): boolean {
  return (((bits >> PERMISSIONS[permission]) | (bits >> PERMISSIONS.administrator)) & 1n) === 1n;
}

function named(
  { id, username, global_name }: z.infer<typeof userSchema>,
  nick?: string | null,
): User {
  return { id, name: nick || global_name || username };
}

function valueOf(
  { type, value }: z.infer<typeof optionSchema>,
  { resolved }: z.infer<typeof commandSchema>,
): unknown {
  if (type === OPTION_TYPES.attachment) return resolved?.attachments?.[String(value)] ?? value;
  const user = type === OPTION_TYPES.user && resolved?.users?.[String(value)];
  return user ? named(user) : value;
}

function inputOf(payload: Payload): Input {
  if (payload.type === 3) {
    return { kind: "component", customId: payload.data.custom_id, values: payload.data.values };
  }
  if (payload.type === 5) {
    const inputs = payload.data.components.flatMap((part) => part.component ?? part.components);
    const values = inputs.map(({ value }) => value ?? "");
    return { kind: "component", customId: payload.data.custom_id, values };
  }
  const [{ name, options } = { name: "", options: [] }] = payload.data.options;
  return {
    kind: payload.type === 2 ? "command" : "autocomplete",
    command: payload.data.type === ENTRY_POINT
      ? LAUNCH_COMMAND
      : `${payload.data.name} ${name}`.trim(),
    options: Object.fromEntries(
      options.map((option) => [option.name, valueOf(option, payload.data)]),
    ),
    typed: String(options.find(({ focused }) => focused)?.value ?? ""),
  };
}

export function parseInteraction(raw: unknown): Interaction | undefined {
  const { data: payload } = payloadSchema.safeParse(raw);
  const user = payload?.member?.user ?? payload?.user;
  if (!payload || !user) return undefined;
  const installs = payload.authorizing_integration_owners;
  const permissions = payload.member?.permissions ?? 0n;
  return {
    id: payload.id,
    user: named(user, payload.member?.nick),
    globalName: named(user).name,
    guildId: installs && !installs[0] ? undefined : payload.guild_id,
    locale: payload.locale ?? "en-US",
    guildLocale: payload.guild_locale ?? payload.locale,
    hasBot: !installs || installs[0] !== undefined || payload.context === DIRECT_TO_BOT,
    channelId: payload.channel_id,
    channelIds: [payload.channel_id, payload.channel?.parent_id].flatMap((id) => id ?? []),
    roleIds: payload.member?.roles,
    message: payload.message && {
      id: payload.message.id,
      channelId: payload.channel_id,
      private: isEphemeral(payload.message.flags),
    },
    maxFileBytes: payload.attachment_size_limit,
    may: {
      manageServer: has(permissions, "manageGuild"),
      moderate: has(permissions, "manageGuild") || has(permissions, "manageMessages"),
      attach: payload.app_permissions === undefined || has(payload.app_permissions, "attachFiles"),
    },
    input: inputOf(payload),
  };
}
