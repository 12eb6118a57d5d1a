/** How soon a move on a shared board reaches another browser, and what 1,000 open ones cost. */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Json } from "../tests/support/discord_rules.ts";
import { press, slash } from "../tests/support/payloads.ts";
import { startPostgres } from "../tests/support/postgres.ts";
import { percentile, type Server, signed, startServer } from "./server.ts";

const start = (more = {}) =>
  startServer("main.ts", ["serve"], { SOKOBAN_PUBLIC_URL: "https://sokoban.example", ...more });

/** Comes in by 🕹️ on a board, and watches that game. */
async function connect(server: Server, player: string, board: Json) {
  const offer = await server.send(signed(press(player, board, "🕹️")));
  const [, link] = offer.data.components[0].components[0].url.split("#");
  let session = "";
  async function call(name: string, input: Json): Promise<Json> {
    const headers = { authorization: `Bearer ${session}` };
    const init = { method: "POST", headers, body: JSON.stringify(input) };
    const answer = await (await fetch(new URL(`api/${name}`, server.url), init)).json();
    assert.ok(answer.ok, JSON.stringify(answer));
    return answer;
  }
  const login = await call("login-link", { link });
  session = login.session;
  let { game } = await call("open", login.opening);

  let heard = Promise.withResolvers<void>();
  const socket = new WebSocket(new URL("api/watch", server.url.replace("http", "ws")));
  socket.onopen = () => socket.send(JSON.stringify({ session, game: game.name }));
  socket.onmessage = ({ data }) => {
    game = JSON.parse(data).game;
    heard.resolve();
  };
  await heard.promise;
  return {
    nextNews: () => (heard = Promise.withResolvers()).promise,
    async move() {
      const presses = [{ kind: "moves", lurd: game.revision % 2 ? "r" : "l" }];
      const batch = crypto.randomUUID();
      ({ game } = await call("save", { game: game.name, seen: game.revision, batch, presses }));
    },
    close: () => socket.close(),
  };
}

const openBoard = (server: Server, player: string, command: string) =>
  server.send(signed(slash(player, command, { level: "classics/1" })));

type Client = Awaited<ReturnType<typeof connect>>;

/** From sending a move to another player hearing of it, beside the time to save it. */
async function delay(mover: Client, watcher: Client) {
  const [saves, arrivals]: number[][] = [[], []];
  for (let round = 0; round < 40; round++) {
    await sleep(Math.random() * 400);
    const began = performance.now();
    const arrival = watcher.nextNews().then(() => arrivals.push(performance.now() - began));
    await mover.move();
    saves.push(performance.now() - began);
    await arrival;
  }
  return {
    "saved, median ms": Math.round(percentile(saves, 50)),
    "heard, median ms": Math.round(percentile(arrivals, 50)),
    "heard, longest ms": Math.round(Math.max(...arrivals)),
  };
}

async function pairOn(first: Server, second: Server) {
  const board = await openBoard(first, "1", "together");
  return [await connect(first, "1", board), await connect(second, "2", board)] as const;
}

const table: Record<string, Json> = {};
{
  await using server = await start();
  const pair = await pairOn(server, server);
  table["One server"] = { ...await delay(...pair), "peak MB": Math.round(server.memory().peak) };

  // Half play alone, and half in pairs. Each game gets a move every two seconds.
  const [clients, movers]: Client[][] = [[...pair], []];
  for (let player = 1000; clients.length < 1000; player++) {
    const isShared = player % 3 === 0;
    const board = await openBoard(server, `${player}`, isShared ? "together" : "start");
    movers.push(await connect(server, `${player}`, board));
    clients.push(movers.at(-1)!);
    if (isShared) clients.push(await connect(server, `9${player}`, board));
  }
  let isPlaying = true;
  const playing = movers.map(async (client) => {
    await sleep(Math.random() * 2000);
    while (isPlaying) await Promise.all([client.move(), sleep(2000)]);
  });
  const loaded = await delay(...pair);
  isPlaying = false;
  await Promise.all(playing);
  table[`${clients.length} clients`] = { ...loaded, "peak MB": Math.round(server.memory().peak) };
  for (const client of clients) client.close();
}
{
  await using postgres = await startPostgres();
  await using east = await start({ SOKOBAN_STORE: postgres.url });
  await using west = await start({ SOKOBAN_STORE: postgres.url });
  const pair = await pairOn(east, west);
  table["Two replicas"] = await delay(...pair);
  for (const client of pair) client.close();
}
console.table(table);
