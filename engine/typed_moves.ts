/** Moves as players type them: LURD, WASD or arrows, in any case, with spaces and counts. */
import { MAX_MOVES } from "./history.ts";
import { expandRunLength, type RunLengthProblem } from "./run_length.ts";

export const NOTATIONS = ["lurd", "wasd"] as const;
export type Notation = typeof NOTATIONS[number];

export type TypedProblem =
  | { code: RunLengthProblem | "empty" | "mixed" }
  | { code: "unknown"; character: string };

export interface TypedMoves {
  /** Small LURD letters. */
  moves: string;
  /** How the letters were read; absent if there were only arrows. */
  notation?: Notation;
  /** The only letter was d, which is down in LURD and right in WASD. */
  assumed: boolean;
}

export type TypedResult = ({ ok: true } & TypedMoves) | { ok: false; problem: TypedProblem };

/** The symbols for left, up, right and down. */
const SYMBOLS = { lurd: "lurd←↑→↓⬅⬆➡⬇⮕", wasd: "awds←↑→↓⬅⬆➡⬇⮕" };
const MEANINGS = "lurdlurdlurdr";

/** Spacing, commas, code marks, and the invisible characters that come with emoji and pastes. */
const IGNORED = /[\s,`\p{Default_Ignorable_Code_Point}]/gu;

/** Discord's marks for a spoiler and for bold. */
const MARKUP = /\|\||\*\*/g;
/** What stands before moves that are copied from a level file: `Solution (3/2):`. */
const HEADING = /^[\s`]*(?:(?:best )?solution|moves)(?:[^:]{0,80}:| \d+\/\d+\b|\b)/;

export function readTypedMoves(typed: string, lastNotation: Notation): TypedResult {
  // NFKC turns the full-width letters and digits of East Asian keyboards into plain ones.
  const spaced = typed.normalize("NFKC").toLowerCase().replace(MARKUP, "").replace(HEADING, "");
  if (/\d[\s,]+\d/.test(spaced)) return { ok: false, problem: { code: "bad_count" } };
  const text = spaced.replace(IGNORED, "");
  const unknown = /[^lurdwas←↑→↓⬅⬆➡⬇⮕\d()]/u.exec(text);
  if (unknown) return { ok: false, problem: { code: "unknown", character: unknown[0] } };
  const isWasd = /[was]/.test(text);
  const isLurd = /[lur]/.test(text);
  if (isWasd && isLurd) return { ok: false, problem: { code: "mixed" } };

  const expanded = expandRunLength(text, MAX_MOVES);
  if (!expanded.ok) return { ok: false, problem: { code: expanded.problem } };
  if (expanded.text === "") return { ok: false, problem: { code: "empty" } };

  const assumed = !isWasd && !isLurd && text.includes("d");
  const notation = isWasd ? "wasd" : isLurd ? "lurd" : assumed ? lastNotation : undefined;
  const symbols = SYMBOLS[notation ?? "lurd"];
  const moves = Array.from(expanded.text, (symbol) => MEANINGS[symbols.indexOf(symbol)]).join("");
  return { ok: true, moves, notation, assumed };
}
