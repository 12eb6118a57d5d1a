/** How long a win was. */
import { z } from "zod";

export { type Figure, FIGURES, type Length } from "../../engine/optimizer/figure.ts";

export const lengthSchema = z.object({ pushes: z.int(), moves: z.int() });

export const scoreSchema = lengthSchema.extend({
  /** It was made with help: a hint, or a solution that the player did not find. */
  hinted: z.boolean(),
});
export type Score = z.infer<typeof scoreSchema>;

/** A player's two records on a level. Its own figures are those of the best by pushes. */
export const bestsSchema = scoreSchema.extend({
  /** Absent while one win holds both records, as it did for every best in format 1. */
  byMoves: scoreSchema.optional(),
});
export type Bests = z.infer<typeof bestsSchema>;
