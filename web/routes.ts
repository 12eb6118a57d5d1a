/** Every call that needs a session. */
import { editorRoutes } from "./editor_routes.ts";
import { mapRoutes } from "./map_routes.ts";
import { playRoutes } from "./play_routes.ts";
import type { Route } from "./route.ts";

export const ROUTES: Record<string, Route> = { ...playRoutes, ...mapRoutes, ...editorRoutes };
