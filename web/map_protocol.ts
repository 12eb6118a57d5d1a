/** The level map's calls. Types only: the browser imports this file. */
import type { Bests, DailyOutline, PackSummary, Shortest } from "../game/mod.ts";
import type { MovePar, Par } from "../levels/level.ts";
import type { Lock } from "../levels/unlocks.ts";

export type MapPack = Omit<PackSummary, "stored">;

/** A level as the map shows it. It never holds a solution. */
export interface MapLevel {
  number: number;
  title?: string;
  /** XSB rows. */
  board: string;
  par?: Par;
  movePar?: MovePar;
  lock?: Lock;
  best?: Bests & { stars: number };
  imported?: Shortest;
}

export interface MapPage {
  packs: MapPack[];
  shown: MapPack;
  levels: MapLevel[];
  /** From 0. */
  page: number;
  pages: number;
  pageSize: number;
  daily: DailyOutline;
}

export interface MapCalls {
  /** Without a pack, the current one. Without a page, that of the first unsolved level. */
  map: [{ pack?: string; page?: number }, MapPage];
}
