/** What a command is, and what it is given. */
import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import type { z } from "zod";
import type { Download } from "../bot/discord/download.ts";
import { Refusal } from "../bot/discord/refusal.ts";
import type { EditInChannel, PostToChannel, Reply } from "../bot/discord/reply.ts";
import type { Request } from "../bot/discord/router.ts";
import type { Jobs } from "../bot/jobs/mod.ts";
import type { Messages } from "../bot/messages/mod.ts";
import { escaped } from "../bot/render/text.ts";
import type { ThemeName } from "../bot/render/themes.ts";
import type { TileIds } from "../bot/render/tile_set.ts";
import type { Actor, Sokoban } from "../game/mod.ts";

/** The real-time client, as it is on offer now. */
export interface RealTime {
  /** Its page is at `/play` under this address. */
  url: string;
  hasActivity: boolean;
}

export interface Services {
  game: Sokoban;
  /** For pictures and for reading files. Searches are the game's to ask for. */
  jobs: Jobs;
  download: Download;
  /** The players for whom a long export is being written. */
  exporting: Set<string>;
  /** Absent if the bot has no token, except in the playground. */
  postToChannel?: PostToChannel;
  /**
   * Absent if the bot has no token, except in the playground. The ids come from `ctx.message` after
   * a press, or from `webhook.original()` after a post. Call it inside `thenDo`, so that no answer
   * waits for it.
   */
  editInChannel?: EditInChannel;
  defaultTheme: ThemeName;
  /** Nothing until every tile is uploaded. */
  tileIds(): TileIds | undefined;
  /** Milliseconds since the epoch. */
  now(): number;
  /** The addresses of the host's privacy notice and terms. */
  policies?: { privacy?: string; terms?: string };
  /** Absent if the host has not turned it on. */
  realTime?: RealTime;
}

export interface Context extends Request, Services {
  actor: Actor;
}

/** What drawing a board takes, with or without an interaction. */
export interface Viewer extends Services, Pick<Context, "t" | "user"> {
  may: Pick<Context["may"], "attach">;
}

export type Handler<Input> = (ctx: Context, input: Input) => Promise<Reply> | Reply;

export interface Subcommand<Options = unknown> {
  name: keyof Messages["commands"];
  /** Both checks the options and, in `definitions.ts`, describes them to Discord. */
  options: z.ZodObject & z.ZodType<Options>;
  run: Handler<Options>;
  complete?(ctx: Context, typed: string): Promise<APIApplicationCommandOptionChoice<string>[]>;
}

function explain(t: Messages, issue: z.core.$ZodIssue): string {
  if (issue.code === "unrecognized_keys") return t.faults.unknownOption(escaped(issue.keys[0], 40));
  const name = String(issue.path[0]);
  if (issue.input === undefined) return t.faults.missingOption(name);
  return t.faults.badOption(name, escaped(String(issue.input), 40));
}

/** Makes a subcommand check its options before it runs. */
export function subcommand<Options>(spec: Subcommand<Options>): Subcommand {
  return {
    ...spec,
    run(ctx, raw) {
      const parsed = spec.options.safeParse(raw, { reportInput: true });
      if (!parsed.success) throw new Refusal(explain(ctx.t, parsed.error.issues[0]));
      return spec.run(ctx, parsed.data);
    },
  };
}

/** What a button, menu or modal does. */
export interface Action {
  name: string;
  run: Handler<string[]>;
}

export function action<Args>(name: string, args: z.ZodType<Args>, run: Handler<Args>): Action {
  return {
    name,
    run(ctx, raw) {
      const parsed = args.safeParse(raw);
      if (!parsed.success) throw new Refusal(ctx.t.faults.unknownButton);
      return run(ctx, parsed.data);
    },
  };
}
