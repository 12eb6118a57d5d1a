/**
 * What the browser and the server say to each other. Every call is a POST of JSON to `api/NAME`,
 * beside the page, with `Authorization: Bearer SESSION`. Types only: the browser imports this file.
 */
import type { History } from "../engine/history.ts";
import type { Push } from "../engine/paths.ts";
import type { ModeName, Shortened, SolutionKind, WinEvent } from "../game/mod.ts";

export interface GameName {
  scope: string;
  owner: string;
  level: string;
}

/** One step of a game's history. The browser plays it at once, and the server again to be sure. */
export type Press =
  /** LURD, as one press for undo. `fromFile` says that it is taken from an imported solution. */
  | { kind: "moves"; lurd: string; fromFile?: boolean }
  | { kind: "send"; box: number; to: number }
  | { kind: "undo" | "redo" | "reset" }
  /** Goes back, or forward over what was undone, to this many moves since the last reset. */
  | { kind: "seek"; moves: number };

export interface WonGame {
  id: string;
  pushes: number;
  moves: number;
  stars: number;
  isAbovePar: boolean;
  crew?: string[];
  events: WinEvent[];
}

/** A game as it is saved. It never holds a solution that the player has not made or asked for. */
export interface Snapshot {
  name: GameName;
  mode: ModeName;
  revision: number;
  /** XSB rows. */
  board: string;
  title?: string;
  author?: string;
  lesson?: string;
  par?: { pushes: number; proved: boolean };
  movePar?: { moves: number; proved: boolean };
  place?: { pack: string; title: string; number: number; size: number };
  difficulty?: "easy" | "medium" | "hard";
  character?: string;
  history: History;
  /** This try began as a saved game from a file. */
  fromFile?: boolean;
  hint?: Push;
  /** Why a hint had no push to offer. `back` is present if rewinding leads to a winnable position. */
  verdict?: { kind: "lost" | "unknown"; back?: number };
  shared?: { lastMover?: string };
  win?: WonGame;
  /** When its contest ends, in milliseconds since the epoch. */
  deadline?: number;
  hasNext: boolean;
}

/** Somebody in a race, without their moves. */
export interface Runner {
  name: string;
  isYou: boolean;
  placed: number;
  pushes: number;
  /** Their best win before the deadline. */
  result?: { pushes: number; hinted: boolean };
}

/** One of the game's problems, or "signed_out", "too_fast", "busy", "bad_request" or "failed". */
export interface Refusal {
  code: string;
  limit?: number;
  days?: number;
}

export type Answer<T> = ({ ok: true } & T) | { ok: false; problem: Refusal };

export type Opening =
  /** The game that the player touched last, or their next level. */
  | { kind: "resume" | "daily" }
  /** `level` is an address such as `classics/3`. */
  | { kind: "level"; level: string }
  | { kind: "random"; difficulty: "easy" | "medium" | "hard" }
  | { kind: "creation"; creator: string; level: string }
  | { kind: "game" | "next"; game: GameName };

/** By name: what each call of play is given, and what it answers. */
export interface PlayCalls {
  open: [Opening, { game: Snapshot }];
  /**
   * Applies presses that were made at revision `seen`, once for each `batch`, up to a win. If the
   * game had moved on, or a press was refused, `refused` says so and the rest are dropped.
   */
  save: [
    { game: GameName; seen: number; batch: string; presses: Press[] },
    { game: Snapshot; refused?: Refusal },
  ];
  hint: [{ game: GameName }, { game: Snapshot }];
  /** From a dead end, or to where a hint said that the game can be won. */
  rewind: [{ game: GameName }, { game: Snapshot }];
  /** Which solutions the player may load. */
  solutions: [{ game: GameName }, Record<SolutionKind, boolean> & { days: number }];
  /** One of the player's records or, as help, another solution. */
  solution: [{ game: GameName; which: SolutionKind }, { lurd: string }];
  /** How much shorter one of the player's wins could be. */
  shorten: [{ game: GameName; win: string }, Shortened];
  /** As help, one of the solutions that `shorten` told of. */
  shorter: [{ game: GameName; win: string; index: number }, { lurd: string }];
  /** A PNG, in base 64. */
  picture: [{ game: GameName; win: string }, { png: string }];
}

/** The first and only message to the WebSocket at `api/watch`. */
export interface WatchRequest {
  session: string;
  game: GameName;
}

export type WatchNews = { game: Snapshot } | { runners: Runner[] } | { problem: Refusal };
