/** Turns fingers and the mouse into taps, swipes, drags of a box, pans and pinches. */
import type { Direction } from "../../../engine/rules.ts";
import type { Stage } from "./stage.ts";
import { apart, follow, listenForWheel } from "./zoom.ts";

export interface GestureTarget {
  tap(square: number | undefined): void;
  swipe(direction: Direction): void;
  /** Says whether there is a box there that can be dragged. */
  grab(square: number): boolean;
  hover(square: number | undefined): void;
  /** Says whether the box went there. */
  drop(square: number | undefined): boolean;
  zoomed(): void;
}

/** In CSS pixels: a pointer that strays less has tapped, and one that goes further has swiped. */
const TAP_SLOP = 10;
const SWIPE_LENGTH = 24;
/** Where a slow stroke would pan or drag, one that is over in this time is still a swipe. */
const FLICK_MS = 220;

interface Stroke {
  first: PointerEvent;
  kind: "tap" | "swipe" | "drag" | "pan" | "spent";
}

function directionOf(from: PointerEvent, to: PointerEvent): Direction | undefined {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(dx, dy) < SWIPE_LENGTH) return undefined;
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "l" : "r";
  return dy < 0 ? "u" : "d";
}

export function listenForGestures(stage: Stage, target: GestureTarget): void {
  const { element, camera } = stage;
  /** The latest event of each pointer that is down. */
  const pointers = new Map<number, PointerEvent>();
  let stroke: Stroke | undefined;

  function pan(from: PointerEvent, to: PointerEvent): void {
    follow(stage, from, to);
    stage.redraw();
  }

  function carryOn(stroke: Stroke, before: PointerEvent, event: PointerEvent): void {
    const { first } = stroke;
    if (stroke.kind === "tap" && apart(first, event) > TAP_SLOP) {
      const square = stage.squareAt(first);
      stroke.kind = square !== undefined && target.grab(square) ? "drag" : "swipe";
    }
    if (stroke.kind === "drag") target.hover(stage.squareAt(event));
    if (stroke.kind === "pan") pan(before, event);
    if (stroke.kind !== "swipe") return;
    const direction = directionOf(first, event);
    if (camera.showsAll && direction) {
      stroke.kind = "spent";
      target.swipe(direction);
    } else if (!camera.showsAll && event.timeStamp - first.timeStamp > FLICK_MS) {
      stroke.kind = "pan";
      pan(first, event);
    }
  }

  function finish({ first, kind }: Stroke, event: PointerEvent): void {
    if (kind === "tap") return target.tap(stage.squareAt(first));
    if (kind === "drag" && target.drop(stage.squareAt(event))) return;
    const direction = directionOf(first, event);
    const isFlick = event.timeStamp - first.timeStamp <= FLICK_MS;
    if (direction && isFlick && (kind === "swipe" || kind === "drag")) target.swipe(direction);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    if (stroke?.kind === "drag") target.drop(undefined);
    stroke = { first: event, kind: pointers.size === 1 ? "tap" : "pan" };
  });

  element.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before || !stroke) return target.hover(stage.squareAt(event));
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((each) => each !== event);
    if (!other) return carryOn(stroke, before, event);
    follow(stage, before, event, other);
    target.zoomed();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId) || pointers.size > 0 || !stroke) return;
      if (type === "pointerup") finish(stroke, event);
      stroke = undefined;
    });
  }

  listenForWheel(stage, target.zoomed);
}
