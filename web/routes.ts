/** Every call that needs a session. */
import type { Route } from "./route.ts";

export const ROUTES: Record<string, Route> = {};
