/** `/sokoban race`: everyone plays one level privately, and one message shows the standings. */
import { z } from "zod";
import { asEdit, thenDo, update } from "../bot/discord/reply.ts";
import { messagesFor } from "../bot/messages/mod.ts";
import { modeOfScope, type RaceView } from "../game/mod.ts";
import { answerWith } from "./answer.ts";
import { action, type Context, type Services, subcommand } from "./command.ts";
import { levelOption, suggestLevels } from "./level_option.ts";
import { postGame } from "./show_game.ts";
import { accepted } from "./views/problems.ts";
import { raceMessage } from "./views/race_message.ts";

/** An edit where the bot is absent would be refused, and Discord counts refusals against a bot. */
function mayFollow({ editInChannel, hasBot }: Context): boolean {
  return editInChannel !== undefined && hasBot;
}

export const raceCommand = subcommand({
  name: "race",
  options: z.strictObject({ level: levelOption }),
  complete: suggestLevels,
  async run(ctx, { level }) {
    const { t, game, actor, ticket, locale } = ctx;
    const started = await game.startRace(actor, level, ticket, locale);
    let shown: RaceView | undefined;
    const reply = await answerWith(ctx, "public", started, (race) => raceMessage(t, shown = race));
    if (!mayFollow(ctx)) return reply;
    return thenDo(reply, async (webhook) => {
      const answer = shown && await webhook.original();
      if (!shown || !answer || answer.private) return;
      const posted = { channel: answer.channelId, message: answer.id };
      await game.noteRaceMessage(actor, shown.scope, { locale, posted });
    });
  },
});

const raceArgs = z.tuple([z.string().refine((scope) => modeOfScope(scope) === "race")]);

export const raceActions = [
  // A runner's own copy is in their language. The public message keeps the one that it has.
  action("standings", raceArgs, async (ctx, [scope]) => {
    const { t, game, actor, locale, message } = ctx;
    if (!message || message.private) {
      return update(raceMessage(t, accepted(t, await game.viewRace(scope, actor.guildId))));
    }
    const posted = mayFollow(ctx) && message.id && message.channelId
      ? { channel: message.channelId, message: message.id }
      : undefined;
    const race = accepted(t, await game.noteRaceMessage(actor, scope, { locale, posted }));
    return update(raceMessage(messagesFor(race.locale), race));
  }),
  action("join", raceArgs, (ctx, [scope]) => postGame(ctx, { mode: "race", scope })),
];

/** Edits the messages of races that have changed or ended. */
export async function followRaces({ game, editInChannel }: Services): Promise<void> {
  if (!editInChannel) return;
  await game.redrawRaces((race, { channel, message }) => {
    const drawn = raceMessage(messagesFor(race.locale), race, { isFollowed: true });
    return editInChannel(channel, message, asEdit(drawn));
  });
}
