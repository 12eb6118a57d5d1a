/** Puts off work on the page until the next frame is out, so that a move is drawn without waiting for it. */
export function afterFrame(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
