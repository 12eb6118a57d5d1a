/** The modes of play. A new one is a file in this folder and a line in `MODES`. */
import type { Actor, Request } from "../actor.ts";
import type { World } from "../needs.ts";
import { type Pending, refuse } from "../problem.ts";
import { daily } from "./daily.ts";
import type { Mode, OpenableMode, Opening } from "./mode.ts";
import { race } from "./race.ts";
import { solo } from "./solo.ts";
import { together } from "./together.ts";

const MODES = {
  solo,
  daily,
  race,
  together,
};

export type ModeName = keyof typeof MODES;

type ChoiceIn<Name extends ModeName> = Parameters<typeof MODES[Name]["choose"]>[2];

/** A mode's name, with what that mode needs to know to open a game. */
export type Choice = { [Name in ModeName]: { mode: Name } & ChoiceIn<Name> }[ModeName];

/** The same table, typed so that the compiler can pair each name with its own choice. */
const BY_NAME: { [Name in ModeName]: OpenableMode<ChoiceIn<Name>> } = MODES;

const NAMES = Object.keys(MODES).filter((name): name is ModeName => name in MODES);

export function chooseOpening<Name extends ModeName>(
  world: World,
  actor: Actor,
  choice: { mode: Name } & ChoiceIn<Name>,
  request: Request,
): Promise<Opening | Pending<Opening>> {
  return BY_NAME[choice.mode].choose(world, actor, choice, request);
}

/** Nothing if no mode has such a scope. */
export function modeOfScope(scope: string): ModeName | undefined {
  return NAMES.find((name) => MODES[name].scopes.test(scope));
}

export function modeNameOf({ scope }: { scope: string }): ModeName {
  return modeOfScope(scope) ?? refuse({ code: "not_offered" });
}

export function modeNamed(name: ModeName): Mode {
  return MODES[name];
}

export function modeOf(ref: { scope: string }): Mode {
  return MODES[modeNameOf(ref)];
}

export function isSharedScope(scope: string): boolean {
  return modeOfScope(scope) !== undefined && modeOf({ scope }).isShared;
}
