/**
 * A room described as a builder would: halls, pillars, a walled goal room, and a symmetry. Changing
 * the description, and never single squares, is what keeps a bred room looking meant.
 */
import { between, oneOf, type Random, type Range } from "../random.ts";
import { SIDE } from "../room.ts";

export interface Rectangle {
  left: number;
  top: number;
  width: number;
  height: number;
}

export type Symmetry = "none" | "mirror" | "half_turn" | "diagonal" | "two_mirrors" | "pinwheel";

export interface Blueprint {
  /** The ground that everything is cut to, and mirrored or turned about the middle of. */
  width: number;
  height: number;
  symmetry: Symmetry;
  /** Otherwise the goals lie where they are drawn, and only the floor is symmetric. */
  hasSymmetricGoals: boolean;
  halls: Rectangle[];
  pillars: Rectangle[];
  goals: Rectangle[];
  /** Floor with a wall round it. The goals lie inside. */
  goalRoom: Rectangle[];
  /** Floor that is cut through any wall. */
  doors: Rectangle[];
}

/** `two_rooms` is a hall with a wall across it, and `goal_room` gives the goals walls of their own. */
export type Style = "symmetric" | "halls" | "two_rooms" | "goal_room";

const SYMMETRIES: Symmetry[] = [
  "mirror",
  "mirror",
  "mirror",
  "half_turn",
  "half_turn",
  "diagonal",
  "two_mirrors",
  "pinwheel",
];

function somewhereIn(random: Random, area: Rectangle, widths: Range, heights = widths): Rectangle {
  const width = Math.min(between(random, widths), area.width);
  const height = Math.min(between(random, heights), area.height);
  const left = area.left + random(area.width - width + 1);
  return { left, top: area.top + random(area.height - height + 1), width, height };
}

function groundOf({ width, height }: Pick<Blueprint, "width" | "height">): Rectangle {
  return { left: 0, top: 0, width, height };
}

export function grown({ left, top, width, height }: Rectangle): Rectangle {
  return { left: left - 1, top: top - 1, width: width + 2, height: height + 2 };
}

function several(random: Random, count: Range, make: () => Rectangle): Rectangle[] {
  return Array.from({ length: between(random, count) }, make);
}

function pillar(random: Random, ground: Rectangle): Rectangle {
  return somewhereIn(random, ground, [1, random(2) ? 1 : 2]);
}

/** One row or block, or two that touch, or a few apart. */
function goalFigure(random: Random, area: Rectangle): Rectangle[] {
  const first = somewhereIn(random, area, [1, 4], [1, 3]);
  const isApart = random(2) === 0;
  const more = () => somewhereIn(random, isApart ? area : grown(first), [1, 2]);
  return [first, ...several(random, isApart ? [1, 2] : [0, 1], more)];
}

/** Many of these make no usable room: `roomOf` tells. `span` is the range of the ground's sides. */
export function randomBlueprint(random: Random, style: Style, span: Range): Blueprint {
  const symmetry = style === "symmetric" ? oneOf(random, SYMMETRIES) : "none";
  const width = Math.min(between(random, span) + random(2), SIDE);
  const isSquare = symmetry === "diagonal" || symmetry === "pinwheel";
  const height = isSquare ? width : between(random, span);
  const ground = groundOf({ width, height });
  const blueprint: Blueprint = {
    width,
    height,
    symmetry,
    hasSymmetricGoals: random(5) > 0,
    halls: several(
      random,
      symmetry === "none" ? [2, 3] : [1, 2],
      () => somewhereIn(random, ground, [2, 7], [2, 5]),
    ),
    pillars: several(random, [1, 3], () => pillar(random, ground)),
    goals: goalFigure(random, ground),
    goalRoom: [],
    doors: [],
  };
  if (style === "two_rooms") {
    const wall = { ...ground, left: between(random, [2, width - 3]), width: 1 };
    const doors = several(random, [1, 2], () => somewhereIn(random, wall, [1, 1]));
    return { ...blueprint, pillars: [wall, ...blueprint.pillars.slice(1)], doors };
  }
  if (style === "goal_room") {
    const room = somewhereIn(random, ground, [2, 4], [2, 3]);
    const doors = several(random, [1, 2], () => somewhereIn(random, grown(room), [1, 1]));
    return { ...blueprint, goalRoom: [room], doors, goals: goalFigure(random, room) };
  }
  return blueprint;
}

/** Moves a rectangle, or one of its edges, by a square. */
function nudged(random: Random, { left, top, width, height }: Rectangle): Rectangle {
  const by = random(2) ? 1 : -1;
  const [shift, growth] = oneOf(random, [[by, 0], [by, 0], [0, by], [by, -by]]);
  return random(2)
    ? { left: left + shift, top, width: Math.max(1, width + growth), height }
    : { left, top: top + shift, width, height: Math.max(1, height + growth) };
}

function changed(random: Random, blueprint: Blueprint): Blueprint {
  const part = oneOf(
    random,
    ["halls", "halls", "pillars", "pillars", "goals", "goalRoom", "doors"] as const,
  );
  const rectangles = blueprint[part];
  const index = random(rectangles.length + 1);
  const ground = groundOf(blueprint);
  if (index < rectangles.length) {
    const replacement = random(8) === 0 ? [] : [nudged(random, rectangles[index])];
    return { ...blueprint, [part]: rectangles.toSpliced(index, 1, ...replacement) };
  }
  if (rectangles.length >= 4 || (part !== "halls" && part !== "pillars")) return blueprint;
  const added = part === "halls" ? somewhereIn(random, ground, [2, 3]) : pillar(random, ground);
  return { ...blueprint, [part]: [...rectangles, added] };
}

/** One to three small changes. */
export function revised(random: Random, blueprint: Blueprint): Blueprint {
  for (let changes = 1 + random(3); changes > 0; changes--) blueprint = changed(random, blueprint);
  return blueprint;
}
