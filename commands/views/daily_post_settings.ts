/** What the admin panel says of the daily post, and the menu for its hour. */
import { z } from "zod";
import { buttonId } from "../../bot/discord/button_id.ts";
import { menu } from "../../bot/discord/components.ts";
import type { Row } from "../../bot/discord/reply.ts";
import type { Messages } from "../../bot/messages/mod.ts";
import { mentionChannels, timestamp } from "../../bot/render/labels.ts";
import type { ServerSettings } from "../../game/mod.ts";
import { dateOf, dayAt, HOUR_MS, startOf } from "../../levels/daily.ts";
import type { Context } from "../command.ts";

type Post = ServerSettings["post"];

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

/** What the menu of hours sends. */
export const hourArgs = z.tuple([z.enum(HOURS.map(String)).transform(Number)]);

function utc(hour: number): string {
  return `${String(hour).padStart(2, "0")}:00 UTC`;
}

export function postStatus({ t, now, postToChannel }: Context, post: Post): string {
  const { channel, stopped, skipped, hour = 0 } = post;
  if (!channel) return t.admin.postOff;
  const reason = postToChannel ? stopped : "no_token";
  const where = mentionChannels([channel]);
  const localTime = timestamp(startOf(dayAt(now())) + hour * HOUR_MS, "t");
  const status = reason
    ? t.admin.postStopped(where, t.admin.reasons[reason])
    : t.admin.postOn(where, utc(hour), localTime);
  return skipped ? `${status}\n${t.admin.postSkipped(dateOf(skipped))}` : status;
}

export function hourMenu(t: Messages, { hour: chosen = 0 }: Post): Row {
  return menu(
    buttonId("daily-hour"),
    t.admin.chooseHour,
    HOURS.map((hour) => ({
      label: t.admin.postAt(utc(hour)),
      value: String(hour),
      default: hour === chosen,
    })),
  );
}
