/** Which theme a board is drawn in: the player's choice, the host's default, and what fits. */
import { characterNamed } from "../../bot/render/characters.ts";
import { type Theme, THEME_NAMES, type ThemeName, THEMES } from "../../bot/render/themes.ts";
import type { Look } from "../../game/mod.ts";
import type { Services } from "../command.ts";

/** A stored name may be a later release's. The choice is kept, and the host's default is drawn. */
export function chosenThemeName({ defaultTheme }: Services, stored?: string): ThemeName {
  return THEME_NAMES.find((name) => name === stored) ?? defaultTheme;
}

/** With no look, the host's default. */
export function chosenTheme(services: Services, look: Look = {}): Theme {
  const theme: Theme = THEMES[chosenThemeName(services, look.theme)];
  const ids = services.tileIds();
  return ids && theme.withArt?.(ids, characterNamed(look.character)) || theme;
}
