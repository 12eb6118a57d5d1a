/** The level map: a page of one pack, the list of packs, and today's level. */
import { z } from "zod";
import type { LevelSummary, PackSummary } from "../game/mod.ts";
import type { MapLevel, MapPack, MapPage } from "./map_protocol.ts";
import { type Route, route } from "./route.ts";

/** Fills its rows at 2, 3, 4, 6 or 8 to a row. */
const PAGE_SIZE = 24;

function packOf({ id, title, author, size, source, toSolve, tally }: PackSummary): MapPack {
  return { id, title, author, size, source, toSolve, tally };
}

/** Field by field, because a level holds its solution. */
function levelOf({ level, place, lock, best, imported }: LevelSummary): MapLevel {
  return {
    number: place.number,
    title: level.title,
    board: level.text,
    par: level.par,
    movePar: level.movePar,
    lock,
    imported,
    best: best &&
      {
        pushes: best.pushes,
        moves: best.moves,
        hinted: best.hinted,
        byMoves: best.byMoves,
        stars: best.stars,
      },
  };
}

const wantedSchema = z.object({
  pack: z.string().max(100).optional(),
  page: z.int().nonnegative().optional(),
});

export const mapRoutes: Record<string, Route> = {
  map: route<z.infer<typeof wantedSchema>, MapPage>(
    wantedSchema,
    async ({ game, actor }, wanted) => {
      const [found, today] = await Promise.all([
        game.browse(actor, { ...wanted, pageSize: PAGE_SIZE }),
        game.dailyOutline(actor),
      ]);
      if (!found.ok) return found;
      if (!today.ok) return today;
      const { ok, ...daily } = today;
      return {
        ok,
        packs: found.packs.map(packOf),
        shown: packOf(found.shown),
        levels: found.levels.map(levelOf),
        page: found.page,
        pages: found.pages,
        pageSize: PAGE_SIZE,
        daily,
      };
    },
  ),
};
