/** Zooming by pinch and by wheel. */
import type { Camera } from "./camera.ts";

interface Lens {
  element: HTMLElement;
  camera: Camera;
}

export const apart = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function zoomAt({ element, camera }: Lens, factor: number, clientX: number, clientY: number): void {
  const { left, top } = element.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((length) => length * devicePixelRatio);
  camera.zoom(factor, { x, y });
}

/** One finger has gone `from` here `to` there. With a second on the board, that also zooms. */
export function follow(
  lens: Lens,
  from: PointerEvent,
  to: PointerEvent,
  other?: PointerEvent,
): void {
  const scale = (other ? 0.5 : 1) * devicePixelRatio;
  lens.camera.pan(scale * (to.clientX - from.clientX), scale * (to.clientY - from.clientY));
  if (!other) return;
  const factor = Math.max(1, apart(to, other)) / Math.max(1, apart(from, other));
  zoomAt(lens, factor, (to.clientX + other.clientX) / 2, (to.clientY + other.clientY) / 2);
}

export function listenForWheel(lens: Lens, zoomed: () => void): void {
  lens.element.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Control held, in much smaller steps.
    const steps = Math.max(-30, Math.min(30, event.deltaY)) * (event.ctrlKey ? 2 : 1);
    zoomAt(lens, Math.exp(-steps / 200), event.clientX, event.clientY);
    zoomed();
  }, { passive: false });
}
