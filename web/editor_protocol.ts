/** The editor's calls. Types only: the browser imports this file. */
import type { PostOutcome } from "../bot/discord/reply.ts";
import type { Sketch, SketchSaving, SolverVerdict } from "../game/mod.ts";

export type Draft = Omit<Sketch, "at">;

export type Pasted =
  /** `remarks` say what was guessed or left out. `solution` is one that came with the paste. */
  | { kind: "board"; board: string; title?: string; solution?: string; remarks: string[] }
  | { kind: "unreadable"; reason: string };

export interface Published {
  creator: string;
  level: string;
  /** Neither the solver nor its maker has won it. */
  unverified: boolean;
  /** The level is saved whether or not the bot could post it. "waits" is for approval. */
  post: PostOutcome | "waits";
}

export interface EditorCalls {
  /** Latest first. */
  drafts: [Record<never, never>, { sketches: Sketch[]; limit: number }];
  save_draft: [Draft, SketchSaving];
  delete_draft: [{ id: string }, object];
  read_paste: [{ text: string }, Pasted];
  ask_solver: [{ board: string }, SolverVerdict];
  /** `solution` is the maker's own win. It counts only if it wins when the server replays it. */
  publish: [{ board: string; title: string; solution?: string }, Published];
}
