/// <reference lib="dom" />
/** Logs in and shares inside Discord. A plain page never loads this file, or the SDK. */
import { DiscordSDK } from "@discord/embedded-app-sdk";
import type { ActivityCalls } from "../login_protocol.ts";
import type { Refusal } from "../protocol.ts";
import { Api } from "./api.ts";
import type { NotLoggedIn, Platform } from "./platform.ts";

function notLoggedIn({ code }: Refusal): NotLoggedIn {
  if (code === "not_in_instance") return { problem: code };
  return { problem: ["offline", "busy", "too_fast"].includes(code) ? "offline" : "refused" };
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/** Discord shares only pictures that it holds itself. */
function sharer(sdk: DiscordSDK, api: Api, accessToken: string): Platform["share"] {
  return async (picture, name) => {
    try {
      const png = await base64Of(picture);
      const uploaded = await api.of<ActivityCalls>()("activity-upload", { accessToken, name, png });
      if (!uploaded.ok) return "failed";
      await sdk.commands.openShareMomentDialog({ mediaUrl: uploaded.url });
      return "shared";
    } catch {
      return "failed";
    }
  };
}

export async function logInByDiscord(base: URL): Promise<Platform | NotLoggedIn> {
  const call = new Api(base).of<ActivityCalls>();
  const app = await call("activity-app", {});
  if (!app.ok) return notLoggedIn(app.problem);
  try {
    const sdk = new DiscordSDK(app.applicationId, { disableConsoleLogOverride: true });
    await sdk.ready();
    const { code } = await sdk.commands.authorize({
      client_id: app.applicationId,
      response_type: "code",
      prompt: "none",
      scope: ["identify"],
    });
    const login = await call("login-activity", { code, instanceId: sdk.instanceId });
    if (!login.ok) return notLoggedIn(login.problem);
    const { session, playerId, locale, opening, accessToken } = login;
    await sdk.commands.authenticate({ access_token: accessToken });
    const api = new Api(base, session);
    return {
      api,
      playerId,
      locale,
      opening,
      isActivity: true,
      share: sharer(sdk, api, accessToken),
    };
  } catch {
    // The SDK rejects whatever the player or Discord's client declines.
    return { problem: "refused" };
  }
}
