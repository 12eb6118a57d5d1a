/** Short ways to write Discord's components. */
import type {
  APIButtonComponentWithCustomId,
  APIButtonComponentWithURL,
  APIComponentInMessageActionRow,
  APILabelComponent,
  APISelectMenuOption,
  APITextInputComponent,
  SelectMenuDefaultValueType,
} from "discord-api-types/v10";
import type { Row } from "./reply.ts";

const STYLES = { blue: 1, grey: 2, green: 3, red: 4 } as const;

export type Button = APIButtonComponentWithCustomId;

export interface ButtonLook {
  emoji?: string;
  label?: string;
  colour?: keyof typeof STYLES;
  disabled?: boolean;
}

export function button(id: string, look: ButtonLook): Button {
  return {
    type: 2,
    custom_id: id,
    style: STYLES[look.colour ?? "grey"],
    emoji: look.emoji ? { name: look.emoji } : undefined,
    label: look.label,
    disabled: look.disabled,
  };
}

export function linkButton(url: string, label: string): APIButtonComponentWithURL {
  return { type: 2, style: 5, url, label };
}

/** A row of the components that are present, so that one can be written `condition && button`. */
export function row(...components: (APIComponentInMessageActionRow | false | undefined)[]): Row {
  return { type: 1, components: components.flatMap((component) => component || []) };
}

export function menu(id: string, placeholder: string, options: APISelectMenuOption[]): Row {
  return row({ type: 3, custom_id: id, placeholder, options });
}

/** Text, voice, announcement, stage and forum channels. A thread follows its parent. */
const PLAYABLE_CHANNELS = [0, 2, 5, 13, 15];
const POSTABLE_CHANNELS = [0, 5];

// The enum is imported only as a type, which keeps the whole package out of memory.
const CHANNEL = "channel" as SelectMenuDefaultValueType.Channel;

/** A menu of up to `most` channels, which may be left empty. */
export function channelMenu(id: string, placeholder: string, chosen: string[], most: number): Row {
  return row({
    type: 8,
    custom_id: id,
    placeholder,
    channel_types: most === 1 ? POSTABLE_CHANNELS : PLAYABLE_CHANNELS,
    min_values: 0,
    required: false,
    max_values: most,
    default_values: chosen.map((channel) => ({ id: channel, type: CHANNEL })),
  });
}

/** A menu of the server's roles or members. It is never filled in, so its placeholder always shows. */
export function memberMenu(id: string, placeholder: string, of: "role" | "user"): Row {
  const common = { custom_id: id, placeholder };
  return row(of === "role" ? { type: 6, ...common } : { type: 5, ...common });
}

/** A modal's text box with its caption. */
export function textInput(
  caption: { label: string; description?: string },
  input: Omit<APITextInputComponent, "type">,
): APILabelComponent {
  return { type: 18, ...caption, component: { type: 4, ...input } };
}
