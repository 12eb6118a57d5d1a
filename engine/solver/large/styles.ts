/** No one set of rules of thumb suits every level, so each attempt draws one of these. */
import type { Dice } from "./dice.ts";

export interface Style {
  /** Its plan does not count on the few boxes that happen to start near a goal. */
  wary: boolean;
  /** Goals that do not hinder each other may be filled in any order. */
  loose: boolean;
  /** It puts a clear floor before packing. */
  tidy: boolean;
  /** Advisors may take a packed box out again. */
  unpacks: boolean;
  /** An advisor brings boxes nearer to the goals where that does no harm. */
  gathers: boolean;
  /** Opening up this many cells for the player, or fewer, does not count as exploring. */
  smallGain: number;
  /** Between trips that are otherwise equal: room to walk, or boxes nearer to or farther from goals. */
  prefers: "room" | "nearer" | "farther";
}

const PLAIN: Style = {
  wary: false,
  loose: true,
  tidy: false,
  unpacks: false,
  gathers: false,
  smallGain: 1,
  prefers: "room",
};

export const STYLES: readonly Style[] = [
  PLAIN,
  { ...PLAIN, unpacks: true, smallGain: 3, prefers: "nearer" },
  { ...PLAIN, tidy: true, prefers: "farther" },
  { ...PLAIN, tidy: true, gathers: true },
];

/** Any of the styles, with any kind of plan. */
export function drawStyle(dice: Dice): Style {
  return { ...dice.pick(STYLES), wary: dice.chance(1 / 3), loose: dice.chance(1 / 2) };
}
