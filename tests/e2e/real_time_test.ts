/** The real-time client as a host sets it up. */
import assert from "node:assert/strict";
import { en } from "../../bot/messages/en.ts";
import type { Json } from "../support/discord_rules.ts";
import { Host, TRANSPORTS } from "../support/host.ts";
import { interaction, slash } from "../support/payloads.ts";
import { CLIENT_SECRET } from "../support/stand_in_activities.ts";
import { BOT_TOKEN } from "../support/stand_in_discord.ts";
import { until } from "../support/until.ts";

const ANN = "101";
const ACTIVITY = { DISCORD_TOKEN: BOT_TOKEN, DISCORD_CLIENT_SECRET: CLIENT_SECRET };

/** A port of this machine's that nothing uses, and the settings that serve the client there. */
function freeAddress() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  return { PORT: String(port), SOKOBAN_PUBLIC_URL: `http://127.0.0.1:${port}` };
}

const buttonsOf = ({ data }: Json) => data.components[0].components;

for (const transport of TRANSPORTS) {
  Deno.test(`${transport}: a link and a launch both lead into the game, and no secret is logged`, async () => {
    await using host = new Host();
    const address = freeAddress();
    const url = address.SOKOBAN_PUBLIC_URL;
    const { process, send } = await host.connect(transport, { ...address, ...ACTIVITY });
    async function call(name: string, input: Json, session = "") {
      const headers = { authorization: `Bearer ${session}` };
      const body = JSON.stringify(input);
      return await (await fetch(`${url}/api/${name}`, { method: "POST", headers, body })).json();
    }

    const [inBrowser, inDiscord] = buttonsOf(
      await send(slash(ANN, "play", { level: "lessons/1" })),
    );
    assert.match(await (await fetch(inBrowser.url)).text(), /modulepreload/);
    const link = new URL(inBrowser.url).hash.slice(1);
    const { session, opening } = await call("login-link", { link });
    const { game } = await call("open", opening, session);
    assert.equal(game.place.pack, "lessons");

    const pressed = { component_type: 2, custom_id: inDiscord.custom_id };
    assert.deepEqual(await send(interaction(3, ANN, pressed)), { type: 12 });
    const { activities } = host.discord;
    activities.instances.set("i-1", { users: [ANN], location: { channel_id: "600" } });
    const code = activities.codeFor({ id: ANN, username: "ann" });
    const login = await call("login-activity", { code, instanceId: "i-1" });
    assert.deepEqual(login.opening, opening);

    const health = await fetch(`${url}/healthz`);
    assert.equal(health.status, 200, await health.text());

    const socket = new WebSocket(`${url}/api/watch`);
    const closed = new Promise<CloseEvent>((resolve) => socket.onclose = resolve);
    socket.onopen = () => socket.send(JSON.stringify({ session, game: game.name }));
    await new Promise((resolve) => socket.onmessage = resolve);
    assert.equal(await process.stop("SIGTERM"), 0, process.output);
    assert.ok((await closed).wasClean);
    for (const secret of [link, session, code, login.accessToken, CLIENT_SECRET]) {
      assert.ok(!process.output.includes(secret), process.output);
    }
  });
}

Deno.test("only the link is offered while the portal has Activities off", async () => {
  await using host = new Host();
  host.discord.application.flags = 0;
  const { send } = await host.connect("http", { ...freeAddress(), ...ACTIVITY });
  await until(
    "the portal to be asked",
    () => host.discord.requests.some((line) => line.endsWith("/applications/@me")),
  );
  const labels = buttonsOf(await send(slash(ANN, "play"))).map(({ label }: Json) => label);
  assert.deepEqual(labels, [en.realTime.inBrowser]);
});

Deno.test("without SOKOBAN_PUBLIC_URL, serve has no page and the gateway no port", async () => {
  const { PORT, SOKOBAN_PUBLIC_URL: url } = freeAddress();
  await using host = new Host();
  await host.connect("gateway", { PORT, SOKOBAN_STORE: `${host.folder}/other.db` });
  await assert.rejects(fetch(`${url}/play`));
  await host.connect("http", { PORT });
  const response = await fetch(`${url}/play`);
  assert.equal(response.status, 404, await response.text());
});

Deno.test("doctor checks the address, the secret and the portal's switch", async () => {
  await using host = new Host();
  const address = freeAddress();
  async function doctor(env: Record<string, string>) {
    const process = host.run(["doctor"], { ...address, ...ACTIVITY, ...env });
    await process.exited;
    return process.output;
  }
  const idle = await doctor({ DISCORD_CLIENT_SECRET: "wrong" });
  assert.match(idle, /note +Real time: .* does not answer/);
  assert.match(idle, /PROBLEM Activity: Discord refused DISCORD_CLIENT_SECRET.*OAuth2/);

  await host.connect("http", { ...address, SOKOBAN_STORE: `${host.folder}/other.db` });
  const healthy = await doctor({});
  assert.match(healthy, /ok +Real time: It is served/);
  assert.match(healthy, /ok +Activity: On.*leads to 127\.0\.0\.1:\d+/);

  host.discord.application.flags = 0;
  const astray = await doctor({ SOKOBAN_PUBLIC_URL: host.discord.origin });
  assert.match(astray, /PROBLEM Real time: .*not with the client's files/);
  assert.match(astray, /PROBLEM Activity: Switch on Enable Activities/);
});
