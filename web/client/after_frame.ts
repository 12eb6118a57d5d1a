/** Text costs more to lay out than a frame of the board does to draw, so it waits its turn. */

/** Under a held key, the page's text changes only this often. */
const PAUSE_MS = 150;

const waiting: (() => void)[] = [];
let lastDoneAt = -Infinity;

function doWaiting(): void {
  lastDoneAt = performance.now();
  for (const work of waiting.splice(0)) work();
}

/** Puts off work until the next frame is out. Work is done in the order given. */
export function afterFrame(work: () => void): void {
  if (waiting.push(work) > 1) return;
  requestAnimationFrame(() =>
    setTimeout(doWaiting, Math.max(0, lastDoneAt + PAUSE_MS - performance.now()))
  );
}
