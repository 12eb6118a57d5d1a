/** While a menu is open the keyboard is its own, as in Discord. */

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function openMenu(): HTMLDetailsElement | null {
  return document.querySelector(".menu[open]");
}

/** Enter, Space and Tab are left to the browser, which applies them to the focused option. */
export function steerMenu(menu: HTMLDetailsElement, event: KeyboardEvent): void {
  if (event.key === "Escape") menu.open = false;
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const options = [...menu.querySelectorAll("button")];
  const at = options.findIndex((option) => option === document.activeElement);
  options.at(at < 0 && step < 0 ? -1 : (at + step) % options.length)?.focus();
}
