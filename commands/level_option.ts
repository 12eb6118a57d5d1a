/** The `level` option: what a player may type there, and what is suggested. */
import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import { z } from "zod";
import { clip } from "../bot/render/text.ts";
import { galleryAddress } from "../game/mod.ts";
import type { Context } from "./command.ts";
import { dotted, levelTitle, packName } from "../bot/render/labels.ts";
import { addressOf, badgeOf, outlineOf } from "./views/pack_labels.ts";
import { accepted } from "./views/problems.ts";

const MAX_SUGGESTIONS = 25;
const MAX_FROM_GALLERY = 10;
const MAX_SUGGESTION_LENGTH = 100;

/** A suggestion can be left as text, and then only its first part names the level. */
export const levelOption = z.string().transform((typed) => typed.split(" · ")[0]).optional();

export async function suggestLevels(
  { t, game, actor }: Context,
  typed: string,
): Promise<APIApplicationCommandOptionChoice<string>[]> {
  const [inPacks, inGallery] = await Promise.all([
    game.suggestLevels(actor, typed, MAX_SUGGESTIONS, (title) => packName(t, title)),
    game.searchGallery(actor, typed, MAX_FROM_GALLERY),
  ]);
  const created = accepted(t, inGallery).levels.map(({ level, creator }) => ({
    name: clip(dotted(level.title, t.create.madeBy(creator)), MAX_SUGGESTION_LENGTH),
    value: galleryAddress(level.id),
  }));
  const packed = accepted(t, inPacks).levels.map((each) => {
    const name = dotted(
      addressOf(each),
      clip(levelTitle(t, each.level) ?? "", 30),
      badgeOf(each),
      each.source !== "shipped" && t.levels.sources[each.source],
      outlineOf(t, each),
    );
    return { name: clip(name, MAX_SUGGESTION_LENGTH), value: addressOf(each) };
  });
  return [...packed.slice(0, MAX_SUGGESTIONS - created.length), ...created];
}
