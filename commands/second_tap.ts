/**
 * Thumbs run ahead of the network, so a second tap lands on whatever has taken the place of the
 * first button. The pads put something harmless there wherever they can. Where they cannot, as after
 * a box has been sent, the button in that place waits a moment before it works.
 */
import {
  type ButtonId,
  parseButtonId,
  type Spot,
  tagClock,
  withTag,
} from "../bot/discord/button_id.ts";
import type { Row } from "../bot/discord/reply.ts";
import type { Context } from "./command.ts";

/** From drawing a board to receiving a tap that was made before it could be seen. */
const SECOND_TAP_MS = 1200;

/** These change nothing in the game. */
const HARMLESS = ["tools", "close", "type", "boxes", "others", "places"];

/** Under a win, labels widen these buttons or move them along, so each reaches into the next column. */
const OVERHANGING = ["next", "retry", "try"];

/** Each is alone in its row, with a label that reaches across it. */
const ROW_WIDE = ["shorter"];

export function pressedButton({ input }: Context): ButtonId | undefined {
  return input.kind === "component" ? parseButtonId(input.customId) : undefined;
}

export function pressedSpot(ctx: Context): Spot | undefined {
  return pressedButton(ctx)?.tag?.spot;
}

export function isSecondTap(ctx: Context): boolean {
  const drawnAt = pressedButton(ctx)?.tag?.drawnAt;
  return drawnAt !== undefined && Math.abs(tagClock(ctx.now()) - drawnAt) < SECOND_TAP_MS;
}

/** A message that changes height keeps either its top or its bottom in place. */
function isUnderThumb(spot: Spot, isRowWide: boolean, { action, tag }: ButtonId): boolean {
  if (!tag) return false;
  const { above, below, column } = tag.spot;
  if (isRowWide || spot.column === column) return spot.above === above || spot.below === below;
  return OVERHANGING.includes(action) && spot.column === column + 1 && spot.below === below;
}

/** The first argument names the game, with a revision that changes from press to press. */
function doTheSame(a: ButtonId, b: ButtonId): boolean {
  return a.action === b.action &&
    (a.action === "controls" || a.args.slice(1).join() === b.args.slice(1).join());
}

/** Tags each button with its spot, and makes one that has come under the thumb wait. */
export function tagged(ctx: Context, rows: Row[]): Row[] {
  const pressed = pressedButton(ctx);
  const isEarly = isSecondTap(ctx);
  // An early tap does not make the wait any longer.
  const since = isEarly ? pressed?.tag?.drawnAt : tagClock(ctx.now());

  function mustWait(customId: string, spot: Spot): boolean {
    const id = pressed && parseButtonId(customId);
    if (!id || HARMLESS.includes(id.action)) return false;
    if (!isUnderThumb(spot, ROW_WIDE.includes(id.action), pressed)) return false;
    return isEarly || !doTheSame(id, pressed);
  }

  return rows.map((row, above) => ({
    ...row,
    components: row.components.map((component, column) => {
      if (!("custom_id" in component) || component.disabled) return component;
      const spot = { above, below: rows.length - 1 - above, column };
      const drawnAt = mustWait(component.custom_id, spot) ? since : undefined;
      return { ...component, custom_id: withTag(component.custom_id, { spot, drawnAt }) };
    }),
  }));
}
