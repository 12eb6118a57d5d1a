/** Does with a reply what Discord would. */
import { InteractionResponseType as Callback, MessageFlags } from "discord-api-types/v10";
import type { Reply, Webhook } from "../discord/reply.ts";
import type { Activities } from "./activities.ts";
import { type Channel, isPrivate, type Posted } from "./channel.ts";
import type { Outcome } from "./page/protocol.ts";
import { BadRequest, type PageRequest } from "./requests.ts";
import { show } from "./show.ts";
import { CHANNELS } from "./world.ts";

export function deliver(
  { callback, files, later, afterwards }: Reply,
  { player, action }: PageRequest,
  channel: Channel,
  source?: Posted,
  activities?: Activities,
): Outcome {
  const command = action.kind === "command" ? action.line.trim() : undefined;
  let original: Posted;
  switch (callback.type) {
    case Callback.ApplicationCommandAutocompleteResult:
      return { choices: callback.data.choices };
    case Callback.Modal:
      return { modal: callback.data };
    case Callback.LaunchActivity:
      if (!activities) throw new BadRequest("The bot launched an Activity, but it has none.");
      return { instanceId: activities.launch(player) };
    case Callback.ChannelMessageWithSource:
      original = channel.post({ data: callback.data, files }, player, command);
      break;
    case Callback.DeferredChannelMessageWithSource: {
      const flags = (callback.data?.flags ?? 0) | MessageFlags.Loading;
      original = channel.post({ data: { flags }, files: [] }, player, command);
      break;
    }
    case Callback.DeferredMessageUpdate:
    case Callback.UpdateMessage:
      if (!source) throw new BadRequest("The bot tried to edit a message, but none was pressed.");
      original = source;
      if (callback.type === Callback.UpdateMessage) {
        channel.edit(source, { data: callback.data ?? {}, files }, player);
      }
      break;
    default:
      throw new BadRequest(`The playground cannot draw an answer of type ${callback.type}.`);
  }
  const outcome = { message: show(original) };
  const webhook: Webhook = {
    editOriginal: (outgoing) => Promise.resolve(channel.edit(original, outgoing, player)),
    followUp: (outgoing) => Promise.resolve(void channel.post(outgoing, player)),
    original: () =>
      Promise.resolve({ id: original.id, channelId: CHANNELS[0].id, private: isPrivate(original) }),
  };
  Promise.resolve(later?.(webhook)).then(() => afterwards?.(webhook));
  return outcome;
}
