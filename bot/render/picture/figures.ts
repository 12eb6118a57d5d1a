/** The characters. Each echoes ♀: a round head, arms straight out, and a narrow body below. */
import type { Direction } from "../../../engine/rules.ts";
import type { Character } from "../characters.ts";
import { COLOURS as C } from "./colours.ts";
import { line, oval, placed, rect, shape, star } from "./shapes.ts";
import { WIDE_GOAL } from "./tiles.ts";

export type Pose = Direction | "cheer";

/** What a head shows. A figure that faces left is the mirror image of one that faces right. */
interface View {
  fromBehind: boolean;
  /** Where the middle of the face is. */
  x: number;
  happy: boolean;
}

interface Costume {
  coat: string;
  hands: string;
  feet: string;
  tail?: string;
  head(view: View): string;
}

const outlined = (shapes: string): string =>
  `<g stroke="${C.night}" stroke-width="2.4">${shapes}</g>`;

const limb = (path: string, colour: string, width: number): string =>
  line(path, C.night, width + 4.8) + line(path, colour, width);

/** The same shape on both sides of `x`. */
const pair = (x: number, apart: number, draw: (x: number) => string): string =>
  draw(x - apart) + draw(x + apart);

function eyes({ x, happy }: View, y: number, colour = C.night): string {
  return pair(
    x,
    7,
    (at) =>
      happy
        ? line(`M${at - 3} ${y + 1}Q${at} ${y - 4} ${at + 3} ${y + 1}`, colour, 2.2)
        : oval(at, y, 2.8, 3.5, colour) + oval(at + 0.8, y - 1.3, 0.9, 0.9, C.white),
  );
}

function mouth({ x, happy }: View, y: number): string {
  return happy
    ? shape(`M${x - 4.5} ${y - 1.5}h9c0 7.5 -9 7.5 -9 0Z`, C.redDark)
    : line(`M${x - 3.5} ${y}q3.5 3.2 7 0`, C.night, 1.8);
}

/** The far cheek of a turned head stays on the face. */
const cheeks = (x: number, y: number): string =>
  pair(x, 11, (at) => oval(Math.min(at, 44), y, 2.8, 2, C.blush));

const keeper: Costume = {
  coat: C.teal,
  hands: C.skin,
  feet: C.woodEdge,
  head(view) {
    const { fromBehind, x } = view;
    const skull = oval(32, 23, 18, 16, fromBehind ? C.woodEdge : C.skin) +
      shape("M14 19C14 -4 50 -4 50 19Z", C.red);
    if (fromBehind) return outlined(skull) + shape("M27 18C27 11 37 11 37 18Z", C.redDark);
    return outlined(skull + rect(x - 20, 14.5, 40, 5.5, C.redDark, 2.7)) +
      oval(x, 8.5, 3.2, 3.2, C.gold) + cheeks(x, 30.5) + eyes(view, 26) + mouth(view, 32);
  },
};

const cat: Costume = {
  coat: C.fur,
  hands: C.white,
  feet: C.white,
  tail: limb("M28 55Q18 61 13 55", C.fur, 3.5),
  head(view) {
    const { fromBehind, x } = view;
    const skull = outlined(
      rect(22, 35, 20, 8, C.red, 4) + shape("M14 20L14 2L29 9ZM50 20L50 2L35 9Z", C.fur) +
        oval(32, 23, 19.5, 15.5, C.fur),
    ) + line(`M${x} 9v6M${x - 6} 10v3M${x + 6} 10v3`, C.haze, 2.2);
    if (fromBehind) return skull;
    return skull + shape("M16.5 6L22.5 8.8L16.5 12.5ZM47.5 6L41.5 8.8L47.5 12.5Z", C.blush) +
      oval(x, 31, 9, 6, C.white) +
      (view.happy ? "" : pair(x, 7, (at) => oval(at, 22, 5, 5, C.gold))) + eyes(view, 22) +
      shape(`M${x - 3} 27h6l-3 3.5Z`, C.red) + mouth(view, 32.5) +
      line(`M${x - 12} 29l-11 -1m11 4l-10 3M${x + 12} 29l11 -1m-11 4l10 3`, C.night, 1.3);
  },
};

const robot: Costume = {
  coat: C.goldDark,
  hands: C.white,
  feet: C.fur,
  head(view) {
    const { fromBehind, x } = view;
    const skull = line("M32 5V12", C.night, 3) + outlined(
      oval(32, 4.8, 3.6, 3.6, C.red) + rect(10, 19, 44, 11, C.goldDark, 3) +
        rect(14, 10.5, 36, 28, C.white, 12),
    );
    if (fromBehind) return skull + line("M26 20H38M26 25H38M26 30H38", C.fur, 2.4);
    return skull + rect(x - 14, 16, 28, 14, C.night, 7) + eyes(view, 23, C.sky) +
      line(`M${x - 4} 34h8`, C.fur, 2.2);
  },
};

const wizard: Costume = {
  coat: C.purple,
  hands: C.skin,
  feet: C.woodEdge,
  head(view) {
    const { fromBehind, x } = view;
    const hat = outlined(
      shape("M18 19Q23 3 34 1.5Q42 1 47 6Q40 6 46 19Z", C.purple) +
        rect(9, 16.5, 46, 6, C.purple, 3),
    );
    if (fromBehind) return outlined(oval(32, 26, 16, 14, C.white)) + hat;
    const beard = `M16 27Q15 36 22 40Q24 45 ${x} 49Q40 45 42 40Q49 36 48 27V20H16Z`;
    return outlined(shape(beard, C.white)) + rect(x - 11, 20, 22, 12.5, C.skin, 6) + hat +
      placed(star(C.gold), x, 10.5, 0.11) + eyes(view, 27.5) + oval(x, 32, 3.2, 2.6, C.blush) +
      mouth(view, 38);
  },
};

const COSTUMES: Record<Character, Costume> = { keeper, cat, robot, wizard };

function figure({ coat, hands, feet, tail = "", head }: Costume, pose: Pose): string {
  const sideways = pose === "l" || pose === "r";
  const happy = pose === "cheer";
  const handY = happy ? 38 : 45.5;
  const arms = sideways ? "M32 45.5H52" : `M9 ${handY}L26 45.5H38L55 ${handY}`;
  const hand = (x: number): string => oval(x, handY, 4.6, 4.6, hands);
  const body = pair(32, 4.5, (x) => rect(x - 4.5, 55, 9, 7, feet, 3.5)) +
    rect(24.5, 37, 15, 20, coat, 5);
  // The sleeves are drawn again over the body's outline, so that they join it.
  const shapes = tail + limb(arms, coat, 6) + outlined(body) + line(arms, coat, 6) +
    outlined(sideways ? hand(54) : pair(32, 23, hand)) +
    head({ fromBehind: pose === "u", x: sideways ? 36 : 32, happy });
  return pose === "l" ? `<g transform="matrix(-1 0 0 1 64 0)">${shapes}</g>` : shapes;
}

export function figureTile(who: Character, pose: Pose, onGoal: boolean): string {
  const shapes = figure(COSTUMES[who], pose);
  return onGoal
    ? WIDE_GOAL + placed(shapes, 5.8, 5.4, 0.82)
    : oval(32, 60, 17, 3.5, C.shadow) + shapes;
}
