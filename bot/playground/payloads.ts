/** Builds the interaction that Discord would send for something done on the page. */
import { ComponentType, InteractionType } from "discord-api-types/v10";
import type { Posted } from "./channel.ts";
import { commandData, withResolved } from "./command_data.ts";
import {
  channelObject,
  memberObject,
  messageObject,
  resolveChannel,
  type Resolved,
  resolveRole,
  resolveUser,
  userObject,
} from "./entities.ts";
import { FILE_LIMIT, type Files } from "./files.ts";
import type { Command } from "./page/command_line.ts";
import { BadRequest, type PageRequest } from "./requests.ts";
import { APP_PERMISSIONS, APPLICATION_ID, CHANNELS, GUILD_ID, snowflake } from "./world.ts";

interface Surroundings {
  commands: Command[];
  files: Files;
  /** The message that was pressed. */
  source?: Posted;
  origin: string;
}

export function buildInteraction(request: PageRequest, around: Surroundings): object {
  const { player, locale } = request;
  return {
    id: snowflake(),
    application_id: APPLICATION_ID,
    token: crypto.randomUUID(),
    version: 1,
    context: 0,
    authorizing_integration_owners: { 0: GUILD_ID },
    guild_id: GUILD_ID,
    guild_locale: "en-US",
    channel_id: CHANNELS[0].id,
    channel: channelObject(CHANNELS[0]),
    member: { ...memberObject(player), user: userObject(player) },
    app_permissions: String(APP_PERMISSIONS),
    attachment_size_limit: FILE_LIMIT,
    entitlements: [],
    locale,
    ...(around.source && { message: messageObject(around.source) }),
    ...particulars(request, around),
  };
}

function particulars(
  { action, player }: PageRequest,
  { commands, files, source, origin }: Surroundings,
): { type: InteractionType; data: object } {
  switch (action.kind) {
    case "command":
    case "autocomplete": {
      const partial = action.kind === "autocomplete";
      return {
        type: partial
          ? InteractionType.ApplicationCommandAutocomplete
          : InteractionType.ApplicationCommand,
        data: commandData(commands, {
          line: action.line,
          player,
          partial,
          attachment: (name) =>
            partial ? undefined : files.find(action.uploads?.[name] ?? "", origin),
        }),
      };
    }
    case "component": {
      const { customId: custom_id, values } = action;
      const type = InteractionType.MessageComponent;
      // A button that an edit has just taken away can still be pressed in Discord.
      if (!values) return { type, data: { component_type: ComponentType.Button, custom_id } };
      const menu = source?.components.flatMap((row) => row.components)
        .find((part) => "custom_id" in part && part.custom_id === custom_id);
      if (!menu) throw new BadRequest("That menu is no longer here.");
      const resolved: Resolved = {};
      for (const id of values) {
        if (menu.type === ComponentType.ChannelSelect) resolveChannel(id, resolved);
        if (menu.type === ComponentType.RoleSelect) resolveRole(id, resolved);
        if (menu.type === ComponentType.UserSelect) resolveUser(id, resolved);
      }
      return {
        type,
        data: { component_type: menu.type, custom_id, values, ...withResolved(resolved) },
      };
    }
    case "modal": {
      const components = action.fields.map(({ type, customId: custom_id, value }, index) => ({
        type: ComponentType.Label,
        id: 2 * index + 1,
        component: {
          type,
          id: 2 * index + 2,
          custom_id,
          ...(type === ComponentType.TextInput ? { value } : { values: value ? [value] : [] }),
        },
      }));
      return {
        type: InteractionType.ModalSubmit,
        data: { custom_id: action.customId, components },
      };
    }
  }
}
