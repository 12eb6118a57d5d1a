/** The sentences that the editor puts together. */
import type { Editor } from "./editor.ts";
import type { Fault } from "./faults.ts";
import { widthOf } from "./sketch.ts";

function faultText({ words: { faults }, playWords }: Editor, { problem }: Fault): string {
  switch (problem.code) {
    case "no_player":
      return faults.noPlayer;
    case "many_players":
      return faults.manyPlayers;
    case "no_boxes":
      return faults.noBoxes;
    case "unequal":
      return faults.unequal(problem.boxes, problem.goals);
    case "open_wall":
      return faults.openWall;
    case "walled_off":
      return faults.walledOff;
    case "dead_square":
      return faults.deadSquare;
    case "frozen":
    case "no_push":
      return playWords.deadEnds[problem.code];
  }
}

export interface Report {
  tone: "plain" | "good" | "warning";
  lines: string[];
}

/** What is wrong with the board or, if nothing is, what is known of its solutions. */
export function reportOf(editor: Editor): Report {
  const { app: { t }, words, examined: { board, faults }, awaited } = editor;
  if (awaited === "publish") return { tone: "plain", lines: [words.publish.working] };
  if (!board || faults.length > 0) {
    // What is only missing so far is no cause for alarm.
    const isWrong = board || faults.some(({ squares }) => squares.length > 0);
    const lines = faults.map((fault) => faultText(editor, fault));
    return { tone: isWrong ? "warning" : "plain", lines };
  }
  if (awaited) return { tone: "plain", lines: [words.thinking] };
  const { verdict, par, helpDays } = editor.verdicts.get(board.text) ?? {};
  const win = editor.wins.get(board.text);
  const lines = [
    par && `${words.solvable} ${(par.proved ? t.game.par : t.game.bestKnownPar)(par.pushes)}`,
    verdict === "unsolvable" && t.create.unsolvable,
    win
      ? words.youWon(t.win.result(win.pushes, win.moves))
      : verdict === "unknown" && words.unknown,
    helpDays && words.wasHelp(helpDays),
  ].flatMap((line) => line || []);
  const tone = verdict === "unsolvable" ? "warning" : par || win ? "good" : "plain";
  return { tone, lines: lines.length > 0 ? lines : [words.ready] };
}

/** What is under the cursor, and what is wrong there. */
export function squareName(editor: Editor): string {
  const { playWords: { squares }, sketch, cursor: { column, row }, examined } = editor;
  const names: Record<string, string> = {
    "#": squares.wall,
    " ": squares.floor,
    ".": squares.goal,
    "$": squares.box,
    "*": squares.boxOnGoal,
    "@": squares.player,
    "+": squares.playerOnGoal,
  };
  const here = examined.faults.filter((fault) =>
    fault.squares.includes(row * widthOf(sketch) + column)
  );
  return [names[sketch[row][column]], ...here.map((fault) => faultText(editor, fault))].join(". ");
}

export function sizeLabel({ sketch }: Editor): string {
  return `${widthOf(sketch)}×${sketch.length}`;
}

export function statusLabel({ drafts, draft, words, playWords }: Editor): string {
  return { ...playWords.status, ...words.status }[drafts.statusOf(draft)];
}
