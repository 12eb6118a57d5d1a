/** Every call that needs a session. */
import { playRoutes } from "./play_routes.ts";
import type { Route } from "./route.ts";

export const ROUTES: Record<string, Route> = { ...playRoutes };
