/** The calls with which a game is opened, played and shown off. */
import { createHash } from "node:crypto";
import { z } from "zod";
import { SLACK_MS } from "../bot/jobs/mod.ts";
import { winCard } from "../bot/render/win_card.ts";
import { MAX_MOVES } from "../engine/history.ts";
import {
  type Action,
  type Eventually,
  type GameRef,
  type Played,
  type Result,
  SOLUTION_KINDS,
} from "../game/mod.ts";
import { DIFFICULTIES } from "../levels/generator/difficulty.ts";
import { MAX_BATCH } from "./client/outbox.ts";
import type { GameName, Opening, PlayCalls, Snapshot } from "./protocol.ts";
import { type Call, refusalOf, type Route, route } from "./route.ts";
import { gameNameSchema, refFor, snapshotOf } from "./snapshot.ts";

type Shown = Result<{ game: Snapshot }>;

const NOT_INVITED = { ok: false, problem: { code: "not_offered" } } as const;

const pressSchema = z.union([
  z.object({
    kind: z.literal("moves"),
    lurd: z.string().max(MAX_MOVES).regex(/^[lurd]+$/i),
    fromFile: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("send"), box: z.int().min(0), to: z.int().min(0) }),
  z.object({ kind: z.enum(["undo", "redo", "reset"]) }),
  z.object({ kind: z.literal("seek"), moves: z.int().min(0) }),
]);

const openingSchema: z.ZodType<Opening> = z.union([
  z.object({ kind: z.enum(["resume", "daily"]) }),
  z.object({ kind: z.literal("level"), level: z.string().max(200) }),
  z.object({ kind: z.literal("random"), difficulty: z.enum(DIFFICULTIES) }),
  z.object({
    kind: z.literal("creation"),
    creator: gameNameSchema.shape.owner,
    level: gameNameSchema.shape.level,
  }),
  z.object({ kind: z.enum(["game", "next"]), game: gameNameSchema }),
]);

const aboutGame = z.object({ game: gameNameSchema });
const aboutWin = aboutGame.extend({ win: z.string().max(20) });

/** A call about one game, which the visitor has to be allowed to name. */
function gameRoute<Input extends { game: GameName }, Output extends object>(
  input: z.ZodType<Input>,
  run: (call: Call, ref: GameRef, input: Input) => Promise<Result<Output>>,
): Route {
  return route<Input, Output>(input, async (call, parsed) => {
    const ref = refFor(call, parsed.game);
    return ref ? await run(call, ref, parsed) : NOT_INVITED;
  });
}

function shown(result: Result<Played>): Shown {
  return result.ok ? { ok: true, game: snapshotOf(result.view) } : result;
}

async function begin(call: Call, opening: Opening): Promise<Eventually<Played>> {
  const { game, actor, request } = call;
  switch (opening.kind) {
    case "resume": {
      const current = await game.look(actor, "current", request);
      return current.ok && !current.view.win
        ? current
        : game.open(actor, { mode: "solo" }, request);
    }
    case "daily":
      return game.open(actor, { mode: "daily" }, request);
    case "level":
      return game.open(actor, { mode: "solo", level: opening.level }, request);
    case "random":
      return game.open(actor, { mode: "solo", random: opening.difficulty }, request);
    case "creation":
      return game.open(actor, { mode: "solo", creation: opening }, request);
    case "game":
    case "next": {
      const ref = refFor(call, opening.game);
      if (!ref) return NOT_INVITED;
      if (opening.kind === "game") return game.look(actor, ref, request);
      return game.next(actor, ref, { ...request, postsNothing: true });
    }
  }
}

/** The same for a batch that is sent again, and never the id of another player's request. */
function requestIdOf({ actor }: Call, batch: string): string {
  const digest = createHash("sha256").update(`${actor.id} ${batch}`).digest();
  return String(digest.readBigUInt64BE());
}

export const playRoutes: Record<keyof PlayCalls, Route> = {
  open: route(openingSchema, async (call, opening) => {
    const begun = await begin(call, opening);
    return shown("finish" in begun ? await begun.finish() : begun);
  }),

  save: gameRoute(
    aboutGame.extend({
      seen: z.int().min(0),
      batch: z.string().max(64),
      presses: z.array(pressSchema).max(MAX_BATCH),
    }),
    async (call, ref, { seen, batch, presses }) => {
      const request = { id: requestIdOf(call, batch) };
      const result = await call.game.actInBatch(call.actor, { ...ref, seen }, presses, request);
      if (!result.ok) return result;
      const refused = result.stoppedBy && refusalOf(result.stoppedBy);
      return { ok: true, game: snapshotOf(result.view), refused };
    },
  ),

  hint: gameRoute(aboutGame, async ({ game, actor, request }, ref) => {
    const asked = await game.act(actor, ref, { kind: "hint" }, request);
    const news = asked.ok && asked.later ? await Array.fromAsync(asked.later) : [];
    return shown(news.at(-1) ?? asked);
  }),

  rewind: gameRoute(aboutGame, async ({ game, actor, request }, ref) => {
    const now = await game.look(actor, ref, request);
    if (!now.ok) return now;
    const { verdict, revision } = now.view;
    const action: Action = verdict?.back === undefined
      ? { kind: "rewind" }
      : { kind: "back", revision };
    return shown(await game.act(actor, ref, action, request));
  }),

  solutions: gameRoute(aboutGame, ({ game, actor }, ref) => game.offeredSolutions(actor, ref)),

  solution: gameRoute(
    aboutGame.extend({ which: z.enum(SOLUTION_KINDS) }),
    ({ game, actor, request }, ref, { which }) => game.showSolution(actor, ref, which, request),
  ),

  shorten: gameRoute(aboutWin, async ({ game, actor, request }, ref, { win: id }) => {
    const begun = await game.shorten(actor, { game: ref, id }, request);
    return "finish" in begun ? begun.finish() : begun;
  }),

  shorter: gameRoute(
    aboutWin.extend({ index: z.int().min(0) }),
    async ({ game, actor, request }, ref, { win: id, index }) => {
      const seen = await game.showShorter(actor, { game: ref, id }, index, request);
      // The rest of it holds the level's own solution.
      return seen.ok ? { ok: true, lurd: seen.solution.lurd } : seen;
    },
  ),

  picture: gameRoute(
    aboutWin,
    async ({ game, jobs, actor, t }, ref, { win: id }) => {
      const won = await game.viewWin(actor, { game: ref, id });
      if (!won.ok) return won;
      const card = winCard(t, won, actor.name);
      const bytes = await jobs.pictures.submit(
        actor.id,
        SLACK_MS,
        (worker) => worker.winPicture(card),
      );
      return { ok: true, png: bytes.toBase64() };
    },
  ),
};
