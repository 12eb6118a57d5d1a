/** The accessibility check. */
import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";

/** Every rule that axe has switched on, best practices included. */
export async function assertAccessible(page: Page, what: string) {
  // Colours are measured once nothing is fading in.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  if (!await page.evaluate(() => "axe" in globalThis)) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
  assert.ok(passes.length > 5, "axe looked at the page");
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], what);
}
