/** An Activity's login and sharing, against a stand-in for Discord's REST API. */
import assert from "node:assert/strict";
import { activityApi } from "../../bot/discord/activity_api.ts";
import { scan } from "../../bot/store/store.ts";
import { LOGINS_PER_SECOND } from "../../web/activity.ts";
import { APPLICATION_ID } from "../support/payloads.ts";
import { CLIENT_SECRET } from "../support/stand_in_activities.ts";
import { BOT_TOKEN, StandInDiscord } from "../support/stand_in_discord.ts";
import { startSite } from "../support/web.ts";

const ANN = { id: "101", username: "ann", global_name: "Ann", locale: "ko" };

async function open(clientSecret = CLIENT_SECRET) {
  const stack = new AsyncDisposableStack();
  const discord = stack.use(new StandInDiscord());
  const { activities } = discord;
  activities.instances.set("i-1", { users: ["101"], location: { channel_id: "6", guild_id: "5" } });
  const credentials = { applicationId: APPLICATION_ID, botToken: BOT_TOKEN, clientSecret };
  const clock = { now: 0 };
  const web = { activity: activityApi(discord.apiUrl, credentials), now: () => clock.now };
  const site = stack.use(await startSite({ web }));
  const logIn = (code = activities.codeFor(ANN), instanceId = "i-1", more = {}) =>
    site.call("", "login-activity", { code, instanceId, ...more });
  return Object.assign(stack, { discord, activities, site, clock, logIn });
}

Deno.test("who the player is, and where, is Discord's word and not the client's", async () => {
  await using world = await open();
  const login = await world.logIn(undefined, undefined, { playerId: "9", guildId: "9" });
  assert.deepEqual([login.playerId, login.locale], ["101", "ko"]);
  assert.deepEqual(
    (await world.site.game.findSession(login.session)).actor,
    { id: "101", name: "Ann", guildId: "5", channelIds: ["6"], moderator: false },
  );
  const stored = JSON.stringify(await Array.fromAsync(scan(world.site.store, [])));
  assert.ok(!stored.includes(login.accessToken));

  world.activities.instances.set("i-2", { users: ["101"], location: { channel_id: "7" } });
  const direct = await world.logIn(undefined, "i-2");
  assert.equal((await world.site.game.findSession(direct.session)).actor.guildId, undefined);
});

Deno.test("a used or made-up code, and a user who is not in the instance, get no session", async () => {
  await using world = await open();
  const { activities, logIn } = world;
  const used = activities.codeFor(ANN);
  await logIn(used);
  const answers = [
    await logIn(used),
    await logIn("made-up"),
    await logIn(activities.codeFor({ id: "102", username: "bob" })),
    await logIn(undefined, "i-ended"),
    await logIn(undefined, ".."),
  ];
  assert.deepEqual(
    answers,
    ["refused", "refused", "not_in_instance", "not_in_instance", "bad_request"]
      .map((code) => ({ ok: false, problem: { code } })),
  );
});

Deno.test("a wrong secret is the host's fault, and logins cannot flood Discord", async () => {
  await using world = await open("wrong");
  const answers = [];
  while (answers.length <= 2 * LOGINS_PER_SECOND) answers.push((await world.logIn()).problem.code);
  assert.deepEqual(answers, [...Array(2 * LOGINS_PER_SECOND).fill("failed"), "too_fast"]);
  assert.equal(world.discord.requests.length, 2 * LOGINS_PER_SECOND);
});

Deno.test("Discord may frame the Activity, and only this app's origin there may call", async () => {
  await using world = await open();
  const { url } = world.site;
  const page = await fetch(`${url}/?frame_id=1`);
  assert.match(await page.text(), /modulepreload[^>]+embedded-app-sdk/);
  assert.equal(page.headers.get("x-frame-options"), null);
  const [, framers] = page.headers.get("content-security-policy")!.match(
    /frame-ancestors ([^;]+)/,
  )!;
  assert.match(framers, /^(https:\/\/(\w+\.)?discord(app)?\.com ?)+$/);
  for (const [app, isLetIn] of [[APPLICATION_ID, true], ["2", false]]) {
    const headers = { origin: `https://${app}.discordsays.com` };
    const response = await fetch(`${url}/api/activity-app`, { method: "POST", headers });
    assert.equal((await response.json()).ok, isLetIn);
  }
});

Deno.test("a picture goes to Discord with the player's own token, and not too often", async () => {
  await using world = await open();
  const { session, accessToken } = await world.logIn();
  const picture = { accessToken, name: "win.png", png: btoa("pixels") };
  const upload = async (session: string, more = {}) => {
    const answer = await world.site.call(session, "activity-upload", { ...picture, ...more });
    return answer.url ?? answer.problem.code;
  };
  assert.equal(await upload(""), "signed_out");
  assert.equal(await upload(session, { accessToken: "made-up" }), "refused");
  assert.equal(await upload(session), "attachment://1");
  assert.equal(await upload(session), "too_fast");
  const [file] = world.activities.uploads;
  assert.deepEqual([file.name, file.type, await file.text()], ["win.png", "image/png", "pixels"]);
});
