import { type Theme, THEME_NAMES, type ThemeName, THEMES } from "../../bot/render/themes.ts";
import type { Services } from "../command.ts";

/** A stored name may be a later release's. The choice is kept, and the host's default is drawn. */
export function chosenThemeName({ defaultTheme }: Services, stored?: string): ThemeName {
  return THEME_NAMES.find((name) => name === stored) ?? defaultTheme;
}

export function chosenTheme(services: Services, stored?: string): Theme {
  return THEMES[chosenThemeName(services, stored)];
}
