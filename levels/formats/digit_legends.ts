/** Chooses what the digits of a file's grids stand for. */
import { boardUnder, fitOf, type Legend, legendOf } from "./legend.ts";

const PLAYER_IS_5 = legendOf("01234578", " # .$@*+");
const PLAYER_IS_3 = legendOf("0123467", " #$@.*+");

/** Where two fit a file equally well, the earlier is taken. */
const OTHERS = [
  legendOf("0123456", " #.$@*+"),
  legendOf("0123456", " #$.@*+"),
  legendOf("0123456", " #.$*@+"),
  legendOf("0123456", " #$.*@+"),
  legendOf("0123456", " #@$.*+"),
  legendOf("0123456", " #@.$*+"),
  legendOf("0123456", " #.@$*+"),
  legendOf("0123456", " #$@.*+"),
  legendOf("01234567", " # $.@*+"),
  legendOf("01234567", " # .$@*+"),
  legendOf("01234567", " # $.*@+"),
  legendOf("01234567", " # .$*@+"),
];

/** A legend is judged by this many grids. */
const SAMPLE = 10;
/** A comment that gives the legend is looked for in this many characters. */
const OPENING = 4000;

const GOAL = "(?:goal|target|destination|storage)s?";
const BOX = "(?:box(?:es)?|crates?)";
const PLAYER = "(?:player|man|worker|hero)";
/** "Box on goal" comes before "box", which it starts with. */
const NAMES = Object.entries({
  "*": `${BOX} on (?:a )?${GOAL}`,
  "+": `${PLAYER} on (?:a )?${GOAL}`,
  "#": "walls?",
  " ": "(?:floor|empty|space|ground|outside)",
  ".": GOAL,
  "$": BOX,
  "@": PLAYER,
});
const NAME = NAMES.map(([, name]) => name).join("|");
const STATEMENTS = [
  new RegExp(`\\b(?<digit>\\d)[ =:-]{1,4}(?:is )?(?<name>${NAME})\\b`, "gi"),
  new RegExp(`\\b(?<name>${NAME})[ =:-]{1,4}(?:is )?(?<digit>\\d)\\b`, "gi"),
];

/** What the text may say of its own digits, as "2 goal" or as "GOAL = 2". */
function statedLegends(text: string): Legend[] {
  return STATEMENTS.map((statement) => {
    const legend: Record<string, string> = { 0: " ", 1: "#" };
    for (const { groups = {} } of text.slice(0, OPENING).matchAll(statement)) {
      const found = NAMES.find(([, name]) => new RegExp(`^${name}$`, "i").test(groups.name));
      if (found) legend[groups.digit] = found[0];
    }
    return legend;
  });
}

function usualLegend(grid: string[]): Legend {
  return grid.some((row) => /[58]/.test(row)) ? PLAYER_IS_5 : PLAYER_IS_3;
}

/** Each grid's digits choose one of the two usual legends, unless another suits the file better. */
export function chooseLegends(text: string, grids: string[][]): Legend[] {
  const sample = grids.slice(0, SAMPLE);
  const playable = sample.filter((grid) => boardUnder(usualLegend(grid), grid)).length;
  if (playable === sample.length) return grids.map(usualLegend);
  const candidates = [...statedLegends(text), ...OTHERS];
  const fits = candidates.map((legend) => fitOf(legend, sample));
  const best = Math.max(...fits);
  return grids.map(best > playable ? () => candidates[fits.indexOf(best)] : usualLegend);
}
