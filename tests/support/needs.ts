/** Things that some tests need and a machine may lack. Such tests are skipped, except in CI. */
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The `ignore` option of a test that needs something. In CI, its absence is an error. */
export function skipWithout(what: string, present: boolean): boolean {
  if (!present && Deno.env.get("CI")) throw new Error(`${what} is missing, and CI skips nothing`);
  return !present;
}

/** A path in the folder of reference material beside the project. */
export function sharedPath(path: string): string {
  return fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
}

export function skipWithoutShared(): boolean {
  return skipWithout("../shared", existsSync(sharedPath("levels/public")));
}
