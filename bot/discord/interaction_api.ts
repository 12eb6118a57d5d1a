/** The REST routes that an interaction's own token opens. They need no bot token. */
import { getLogger } from "@logtape/logtape";
import { z } from "zod";
import { type Messages, messagesFor } from "../messages/mod.ts";
import { snowflakeSchema } from "./interaction.ts";
import { isEphemeral, type Reply, tell, type Upload, type Webhook } from "./reply.ts";
import { isOutage, type Patience, RestError, send } from "./rest.ts";

const log = getLogger(["sokoban", "discord"]);

const UNKNOWN_WEBHOOK = 10015;
const ALREADY_ANSWERED = 40060;

/** Discord waits three seconds for an answer. The rest is for an upload that began in time. */
const CALLBACK_DEADLINE_MS = 5_000;
const WEBHOOK_DEADLINE_MS = 15_000;

/** When a request without files counts as hung. An upload may rightly take all the time there is. */
const CALLBACK_TRY_MS = 2_000;
const EDIT_TRY_MS = 5_000;

const USER_AGENT = "DiscordBot (https://github.com/discordeno/discordeno, 21.0.0)";

const addressSchema = z.object({
  id: snowflakeSchema,
  application_id: snowflakeSchema,
  token: z.string().min(1).transform(encodeURIComponent),
});

function addressOf(payload: unknown): z.infer<typeof addressSchema> {
  const { data } = addressSchema.safeParse(payload);
  if (!data) throw new Error("The interaction has no id, application id or token to answer to");
  return data;
}

const messageSchema = z.object({
  id: snowflakeSchema,
  channel_id: snowflakeSchema,
  flags: z.int().optional(),
});

const localeSchema = z.object({ locale: z.string() });

/** The catalogue in the language of whoever sent the interaction. */
export function messagesOf(payload: unknown): Messages {
  return messagesFor(localeSchema.safeParse(payload).data?.locale);
}

/** The part of a payload that this file reads. Holding all of it keeps the garbage collector busy. */
export function envelopeOf(payload: unknown): unknown {
  const { id, application_id, token, locale } = Object(payload);
  return { id, application_id, token, locale };
}

export function request(
  method: string,
  json: unknown,
  files: Upload[],
  more: Record<string, string> = {},
): RequestInit {
  const headers = { "user-agent": USER_AGENT, ...more };
  const text = JSON.stringify(json);
  if (files.length === 0) {
    return { method, headers: { ...headers, "content-type": "application/json" }, body: text };
  }
  const body = new FormData();
  body.set("payload_json", text);
  files.forEach(({ name, contentType, bytes }, index) =>
    body.set(`files[${index}]`, new File([bytes], name, { type: contentType }))
  );
  return { method, headers, body };
}

async function postCallback(apiUrl: string, payload: unknown, reply: Reply): Promise<void> {
  const { id, token } = addressOf(payload);
  try {
    await send(
      `${apiUrl}/v10/interactions/${id}/${token}/callback`,
      request("POST", reply.callback, reply.files),
      {
        deadlineMs: CALLBACK_DEADLINE_MS,
        tryMs: reply.files.length === 0 ? CALLBACK_TRY_MS : undefined,
        retryIf: isOutage,
      },
    );
  } catch (error) {
    // An earlier try arrived after all, or the interaction was delivered twice.
    if (!(error instanceof RestError && error.code === ALREADY_ANSWERED)) throw error;
  }
}

export function uploadFailure(payload: unknown): Reply {
  return tell(messagesOf(payload).faults.uploadFailed);
}

/** If the reply's files cannot be delivered, the player is told in words instead. */
export async function sendCallback(apiUrl: string, payload: unknown, reply: Reply): Promise<void> {
  try {
    await postCallback(apiUrl, payload, reply);
  } catch (error) {
    if (reply.files.length === 0) throw error;
    // Words may get through where an upload does not. The press itself may well be saved.
    log.error("An answer with files did not reach Discord: {error}", { error });
    await postCallback(apiUrl, payload, uploadFailure(payload));
  }
}

/**
 * The webhook of an interaction that has just been answered. For `lagMs`, Discord may not have
 * taken in that answer yet, and so not know the webhook.
 */
export function webhookFor(apiUrl: string, payload: unknown, lagMs = 0): Webhook {
  const knownBy = performance.now() + lagMs;
  const patience = (): Omit<Patience, "retryIf"> => ({
    deadlineMs: Math.max(knownBy - performance.now(), 0) + WEBHOOK_DEADLINE_MS,
    waitOut: ({ code }) => code === UNKNOWN_WEBHOOK && performance.now() < knownBy,
  });
  const url = (): string => {
    const { application_id, token } = addressOf(payload);
    return `${apiUrl}/v10/webhooks/${application_id}/${token}`;
  };
  return {
    async editOriginal({ data, files }) {
      await send(`${url()}/messages/@original`, request("PATCH", data, files), {
        ...patience(),
        tryMs: files.length === 0 ? EDIT_TRY_MS : undefined,
        retryIf: isOutage,
      });
    },
    async followUp({ data, files }) {
      // Not repeated after an outage, as that could post the message twice.
      await send(url(), request("POST", data, files), { ...patience(), retryIf: () => false });
    },
    async original() {
      try {
        const text = await send(`${url()}/messages/@original`, request("GET", undefined, []), {
          ...patience(),
          tryMs: EDIT_TRY_MS,
          retryIf: isOutage,
        });
        const { id, channel_id: channelId, flags } = messageSchema.parse(JSON.parse(text));
        return { id, channelId, private: isEphemeral(flags) };
      } catch (error) {
        log.debug("Discord did not say which message an answer made: {error}", { error });
        return undefined;
      }
    },
  };
}
