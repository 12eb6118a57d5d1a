/** The map. So far it is empty. */
import type { Screen } from "../app.ts";

export const mapScreen: Screen = () => () => {};
