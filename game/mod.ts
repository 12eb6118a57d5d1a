/**
 * The front door of the game: every rule above pushing a box is behind it, for any front end. An
 * answer is a value, with a problem's code in place of a result where the game says no. A fault of
 * the store, or a search for which there is no room, is thrown.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { startGame } from "../bot/start_game.ts";
 * import { openKvStore } from "../bot/store/kv_store.ts";
 *
 * const store = await openKvStore(":memory:");
 * const game = await startGame({ store });
 * const alice = { id: "1", name: "Alice", moderator: false };
 *
 * await game.open(alice, { mode: "solo", level: "lessons/1" }, { id: "100" });
 * const outcome = await game.act(alice, "current", { kind: "type", text: "3r" }, { id: "101" });
 * assert.ok(outcome.ok && outcome.events.some(({ kind }) => kind === "won"));
 *
 * const locked = await game.open(alice, { mode: "solo", level: "vault/1" }, { id: "102" });
 * assert.ok(!locked.ok && locked.problem.code === "locked");
 * await store.close();
 * ```
 */
import { requireAccess } from "./access.ts";
import { act, look } from "./act.ts";
import { viewActivity } from "./activity.ts";
import type { Actor } from "./actor.ts";
import { actInBatch } from "./batches.ts";
import { browse, listPacks } from "./catalogue.ts";
import { dailyOutline } from "./daily_outline.ts";
import { createLevel, postOwnLevel, renameLevel, withdrawLevel } from "./creations.ts";
import { prepareDailies } from "./daily_levels.ts";
import { sendDailyPosts, type SendNews } from "./daily_posts.ts";
import { findDraft, keepDraft } from "./drafts.ts";
import { exportSolutions } from "./exports.ts";
import { findOpenLevel, suggestLevels } from "./find_level.ts";
import { finishForgetting, forget, remembers } from "./forget.ts";
import { likeLevel, reportLevel } from "./gallery/marks.ts";
import { viewGallery } from "./gallery/pages.ts";
import { isGamesOwn, mayPost, mayShow } from "./gallery/posting.ts";
import { judgeLevel } from "./gallery/review.ts";
import { searchGallery } from "./gallery/search.ts";
import { findCreation } from "./gallery/starting.ts";
import type { GameRef } from "./game_ref.ts";
import { endGroupGames } from "./group_endings.ts";
import { offeredSolutions, showSolution } from "./known_solutions.ts";
import { replaceLiveBoard } from "./live_board.ts";
import { migrate } from "./migrations/mod.ts";
import { type ModeName, modeNamed } from "./modes/mod.ts";
import type { World } from "./needs.ts";
import { acceptOffer } from "./offers.ts";
import { next, open, tryLevel } from "./open.ts";
import { importPack, removePack } from "./packs.ts";
import { admit, findSession, makeLink, noteLaunch, useLink } from "./passes.ts";
import { isPending } from "./players.ts";
import { setPreferences } from "./preferences.ts";
import { type Pending, type Result, resultOf } from "./problem.ts";
import { type RedrawRace, redrawRaces } from "./race_redraws.ts";
import { noteRaceMessage, startRace, viewRace } from "./races.ts";
import { lookOf, playerSlot } from "./records/players.ts";
import { leaderboard, stats } from "./reports.ts";
import { setSanction, viewSanctions } from "./sanctions.ts";
import { changeServer } from "./server_settings.ts";
import { replay, share, viewWin } from "./sharing.ts";
import { shorten, showShorter } from "./shortening.ts";
import { deleteSketch, listSketches, saveSketch } from "./sketches.ts";
import { askSolver } from "./solver_verdict.ts";
import type { Puzzle } from "./stored_game.ts";
import { sweepUnlisted } from "./unlisted.ts";
import { allowsPublic, settingsOf, visibilityOf } from "./venue.ts";
import type { Played } from "./view.ts";
import { Watching } from "./watching.ts";

export type { Acted, Target } from "./act.ts";
export type { Action } from "./actions.ts";
export { type Actor, digestOf, type Request } from "./actor.ts";
export type { Shortest } from "./bests.ts";
export type { LevelSummary, PackSummary } from "./catalogue.ts";
export type { DailyOutline } from "./daily_outline.ts";
export { type Activity, MAX_COUNTED } from "./activity.ts";
export type { DailyNews } from "./daily_posts.ts";
export { dayOf, isPractice } from "./daily_scopes.ts";
export { type GameEvent, isUnplayed } from "./events.ts";
export type { Export, PlayedLevel } from "./exports.ts";
export { BOXES_IN_FOCUS } from "./focus.ts";
export {
  GALLERY_LISTS,
  type GalleryLevel,
  type GalleryPage,
  type GalleryPlace,
} from "./gallery/pages.ts";
export { galleryAddress } from "./gallery/search.ts";
export type { GameRef, WinRef } from "./game_ref.ts";
export { LIFE_DAYS } from "./group_games.ts";
export { SOLUTION_KINDS, type SolutionKind } from "./known_solutions.ts";
export { type Choice, isSharedScope, type ModeName, modeOfScope } from "./modes/mod.ts";
export type { Searches } from "./needs.ts";
export { type AddedPack, type NewPack, PACK_QUOTA } from "./packs.ts";
export { type Admitted, type Guest, LINK_MINUTES, SESSION_HOURS } from "./passes.ts";
export { AUDIENCES, type Preferences } from "./preferences.ts";
export { type Pending, type Problem, type Result, startedEarly } from "./problem.ts";
export type { RaceView } from "./races.ts";
export type { Creation } from "./records/levels.ts";
export { type PostingRules, type Sanction, SANCTIONS } from "./records/moderation.ts";
export type { PackHead } from "./records/packs.ts";
export type { Destination } from "./records/passes.ts";
export { CONTROLS, type Controls, type Look } from "./records/players.ts";
export type { Bests, Length } from "./records/scores.ts";
export type { Standing } from "./records/standings.ts";
export { UNNAMED_WIN, type Win, type WinEvent } from "./records/wins.ts";
export type { Leaderboard, LeaderboardChoice } from "./reports.ts";
export type { ServerChanges, ServerSettings } from "./server_settings.ts";
export type { SharedWin, WinTarget } from "./sharing.ts";
export { OWNERS } from "./shelves.ts";
export type { Shortened } from "./shortening.ts";
export type { Sketch, SketchSaving } from "./sketches.ts";
export type { SolverVerdict } from "./solver_verdict.ts";
export type { Puzzle } from "./stored_game.ts";
export type { GameOutline, GameView, Played } from "./view.ts";

/** A result or, where a search has to end first, a way to wait for one. */
export type Eventually<T> = Result<T> | Pending<Result<T>>;

/** `work` may refuse by throwing, at once or later. */
function door<Args extends unknown[], T extends object>(
  world: World,
  work: (world: World, ...args: Args) => Promise<T>,
): (...args: Args) => Promise<Result<T>> {
  return (...args) => resultOf(Promise.try(() => work(world, ...args)));
}

function slowDoor<Args extends unknown[], T extends object>(
  world: World,
  work: (world: World, ...args: Args) => Promise<T | Pending<T>>,
): (...args: Args) => Promise<Eventually<T>> {
  return async (...args) => {
    const begun = await resultOf(Promise.try(async () => ({ value: await work(world, ...args) })));
    if (!begun.ok) return begun;
    const { value } = begun;
    return isPending(value) ? { finish: () => resultOf(value.finish()) } : { ok: true, ...value };
  };
}

/** Whether a game of this mode, posted here and now, is for the actor's eyes only. */
async function isPrivate({ db }: World, actor: Actor, mode: ModeName): Promise<boolean> {
  const { visibility } = modeNamed(mode);
  if (visibility !== "chosen") return visibility === "private";
  const [player, settings] = await Promise.all([
    db.peek(playerSlot(actor.id)),
    settingsOf(db, actor),
  ]);
  return visibilityOf(actor, player, settings).private;
}

function doorsOf(world: World) {
  const { db } = world;
  const watching = new Watching(world);

  /** Lets whoever watches a game know at once that `work` has played it. */
  function announced<Args extends unknown[], T extends Played>(
    work: (...args: Args) => Promise<T>,
  ): (...args: Args) => Promise<T> {
    return async (...args) => {
      const played = await work(...args);
      watching.announce(played.view.ref);
      return played;
    };
  }

  return {
    open: slowDoor(world, open),
    next: slowDoor(world, next),
    tryLevel: slowDoor(world, tryLevel),
    act: door(world, announced(act)),
    actInBatch: door(world, announced(actInBatch)),
    watch: watching.game.bind(watching),
    watchRace: watching.race.bind(watching),
    offeredSolutions: door(world, offeredSolutions),
    showSolution: door(world, showSolution),
    shorten: slowDoor(world, shorten),
    showShorter: door(world, showShorter),
    viewWin: door(world, viewWin),
    look: door(world, look),
    replaceLiveBoard: door(world, replaceLiveBoard),
    share: door(world, share),
    replay: door(world, replay),
    startRace: slowDoor(world, startRace),
    viewRace: door(world, viewRace),
    noteRaceMessage: door(world, noteRaceMessage),
    createLevel: slowDoor(world, createLevel),
    findCreation: door(world, findCreation),
    postOwnLevel: door(world, postOwnLevel),
    renameLevel: door(world, renameLevel),
    withdrawLevel: door(world, withdrawLevel),
    viewGallery: door(world, viewGallery),
    searchGallery: door(world, searchGallery),
    likeLevel: door(world, likeLevel),
    reportLevel: door(world, reportLevel),
    judgeLevel: door(world, judgeLevel),
    viewActivity: door(world, viewActivity),
    viewSanctions: door(world, viewSanctions),
    setSanction: door(world, setSanction),
    keepDraft: door(world, keepDraft),
    findDraft: door(world, findDraft),
    listSketches: door(world, listSketches),
    saveSketch: door(world, saveSketch),
    deleteSketch: door(world, deleteSketch),
    askSolver: door(world, askSolver),
    dailyOutline: door(world, dailyOutline),
    importPack: slowDoor(world, importPack),
    acceptOffer: slowDoor(world, acceptOffer),
    removePack: door(world, removePack),
    listPacks: door(world, listPacks),
    browse: door(world, browse),
    suggestLevels: door(world, suggestLevels),
    findOpenLevel: door(world, findOpenLevel),
    leaderboard: door(world, leaderboard),
    stats: door(world, stats),
    exportSolutions: slowDoor(world, exportSolutions),
    setPreferences: door(world, setPreferences),
    changeServer: door(world, changeServer),
    forget: door(world, forget),
    remembers: door(world, remembers),
    makeLink: door(world, makeLink),
    useLink: door(world, useLink),
    noteLaunch: door(world, noteLaunch),
    admit: door(world, admit),
    findSession: door(world, findSession),

    isPrivate: (actor: Actor, mode: ModeName) => isPrivate(world, actor, mode),
    /** Whether anything at all may be posted for everybody in the actor's channel. */
    allowsPublic: async (actor: Actor) => allowsPublic(actor, await settingsOf(db, actor)),
    /** Whether this level's board and words may be. Ask before each public message of a game. */
    mayShow: (actor: Actor, puzzle: Puzzle) => mayShow(world, actor, puzzle),
    /** Whether they may be in any channel of any server. */
    isGamesOwn: (puzzle: Puzzle) => isGamesOwn(world, puzzle),
    lookOf: async ({ id }: Actor) => lookOf(await db.peek(playerSlot(id)) ?? {}),

    // These two spare a player a form whose answer would be refused.
    mayPost: door(world, mayPost),
    mayPress: door(
      world,
      (_, actor: Actor, ref: GameRef) => (requireAccess(actor, ref), Promise.resolve({})),
    ),

    /** Like a chore, but due every few seconds. */
    redrawRaces: (redraw: RedrawRace) => redrawRaces(world, redraw),

    /** Work that no player asks for. Each chore is safe to repeat, and to run on every replica. */
    chores: (sendNews?: SendNews): (() => Promise<void>)[] => [
      () => finishForgetting(world),
      ...sendNews ? [() => sendDailyPosts(world, sendNews)] : [],
      () => prepareDailies(world),
      () => sweepUnlisted(world),
      () => endGroupGames(world),
    ],
  };
}

export type Sokoban = ReturnType<typeof doorsOf>;

/** Migrates what an earlier release stored, and opens the doors. */
export async function createGame(world: World): Promise<Sokoban> {
  await migrate(world);
  return doorsOf(world);
}
