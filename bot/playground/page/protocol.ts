/** What the playground's server tells its page. */
import type {
  APIApplicationCommandOptionChoice,
  APIModalInteractionResponseCallbackData,
} from "discord-api-types/v10";
import type { Row } from "../../discord/reply.ts";
import type { Command } from "./command_line.ts";

export interface Named {
  id: string;
  name: string;
}

export interface Player extends Named {
  /** Has Manage Server. */
  manager: boolean;
  /** Their ids. */
  roles: string[];
}

export interface Setup {
  applicationId: string;
  commands: Command[];
  players: Player[];
  channels: Named[];
  roles: Named[];
}

/** A node of parsed markdown. Its type decides which other fields it has. */
export interface Markup {
  type: string;
  content?: string | Markup[];
  name?: string;
  id?: string;
  target?: string;
  timestamp?: string;
  format?: string;
}

export interface ShownFile {
  name: string;
  url: string;
  size: number;
  description?: string;
  picture: boolean;
}

export interface ShownEmbed {
  color?: number;
  author?: string;
  title: Markup[];
  description: Markup[];
  fields: { name: Markup[]; value: Markup[]; inline: boolean }[];
  image?: ShownFile;
  footer?: string;
}

export interface ShownMessage {
  id: string;
  revision: number;
  timestamp: string;
  player: Player;
  command?: string;
  private: boolean;
  thinking: boolean;
  boardOf: Record<string, number>;
  content: Markup[];
  embeds: ShownEmbed[];
  files: ShownFile[];
  components: Row[];
}

export type ChannelEvent =
  | { kind: "history"; messages: ShownMessage[] }
  | { kind: "message"; message: ShownMessage }
  | { kind: "removed"; id: string };

/** The bot's first answer to an action. */
export interface Outcome {
  message?: ShownMessage;
  modal?: APIModalInteractionResponseCallbackData;
  choices?: APIApplicationCommandOptionChoice[];
  /** Of an Activity that was launched. */
  instanceId?: string;
}
