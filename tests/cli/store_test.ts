import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { openKvStore } from "../../bot/store/kv_store.ts";
import { writeAll } from "../../bot/store/store.ts";
import { Host } from "../support/host.ts";
import { movesIn, press, slash } from "../support/payloads.ts";
import {
  POSTGRES_PASSWORD,
  skipWithoutPgBouncer,
  skipWithoutPostgres,
  startPgBouncer,
  startPostgres,
} from "../support/postgres.ts";

async function refuses(host: Host, store: string, words: RegExp, env = {}) {
  const bot = host.run(["start"], { SOKOBAN_STORE: store, ...env });
  assert.equal(await bot.exited, 1, bot.output);
  assert.match(bot.stderr, words);
  assert.equal(bot.stderr.trim().split("\n").length, 1, bot.output);
  assert.ok(!bot.output.includes(POSTGRES_PASSWORD), bot.output);
}

Deno.test("a store from a newer release is refused and left alone", async () => {
  await using host = new Host();
  const store = await openKvStore(`${host.folder}/newer.db`);
  await writeAll(store, [{ key: ["format"], value: '{"v":99,"data":{}}' }]);
  const before = await store.get([["format"]]);
  await refuses(host, "newer.db", /format 99.*Upgrade/);
  assert.deepEqual(await store.get([["format"]]), before);
  await store.close();
});

Deno.test("a damaged file is called damaged", async () => {
  await using host = new Host();
  const path = `${host.folder}/cut.db`;
  const store = await openKvStore(path);
  await writeAll(store, [{ key: ["a"], value: "a".repeat(60_000) }]);
  await store.close();
  const file = new DatabaseSync(path);
  file.exec("pragma wal_checkpoint(truncate)");
  file.close();
  await Deno.truncate(path, 10_000);
  await refuses(host, path, /damaged.*sokoban restore/);
});

Deno.test("a press waits while another process has the file locked", async () => {
  await using host = new Host();
  const bot = await host.connect("http");
  const game = await bot.send(slash("101", "start", { level: "classics/1" }));
  const other = new DatabaseSync(`${host.folder}/sokoban.db`, { timeout: 5000 });
  other.exec("begin immediate");
  const answer = bot.send(press("101", game, "⬅️"));
  await sleep(300);
  other.close();
  assert.equal(movesIn(await answer), 1);
});

Deno.test("a fault in a PostgreSQL URL is named, without the password", {
  ignore: skipWithoutPostgres(),
}, async () => {
  await using host = new Host();
  await using server = await startPostgres();
  const { url } = server;
  await refuses(host, url.replace("@", "x@"), /authentication failed.*user and the password/);
  await refuses(host, url.replace("@", "/x@"), /not a valid URL.*%2F/);
  await refuses(host, `${url}x`, /does not exist.*createdb/);
  await refuses(host, url.replace("postgres:", "mysql:"), /not a kind of store/);
  await refuses(host, url.replace("postgres://", ""), /not a kind of store/);
  await refuses(host, `host=127.0.0.1 password=${POSTGRES_PASSWORD}`, /not a kind of store/);
  await refuses(host, `${url}?sslmode=require`, /not support SSL.*sslmode/);
  await server.stop();
  await refuses(host, url.replace("postgres:", "postgresql:"), /REFUSED.*PostgreSQL is running/);
});

Deno.test(
  "through PgBouncer in transaction mode",
  { ignore: skipWithoutPgBouncer() },
  async (t) => {
    await using server = await startPostgres();
    await using pooler = await startPgBouncer(server);
    await using host = new Host();
    const env = { SOKOBAN_STORE: pooler.url };
    const succeeds = async (...args: string[]) => {
      const command = host.run(args, env);
      assert.equal(await command.exited, 0, command.output);
    };
    const players = Array.from({ length: 12 }, (_, n) => `${101 + n}`);

    await t.step(
      "two replicas start together and lose no press, and a backup runs beside them",
      async () => {
        const bots = await Promise.all([0, 1].map(() => host.connect("http", env)));
        await Promise.all(players.map(async (player) => {
          const game = await bots[0].send(slash(player, "start", { level: "classics/1" }));
          for (const emoji of ["⬅️", "➡️", "⬅️"]) {
            await Promise.all(bots.map((bot) => bot.send(press(player, game, emoji))));
          }
        }));
        await succeeds("backup", "saved");
        await bots[0].send(slash("101", "move", { moves: "r" }));
        for (const { process } of bots) assert.equal(await process.stop("SIGTERM"), 0);
      },
    );

    await t.step("a restore brings the games back as they were", async () => {
      await succeeds("restore", "saved", "--force");
      const bot = await host.connect("gateway", env);
      for (const player of players) {
        assert.equal(movesIn(await bot.send(slash(player, "start"))), 6);
      }
    });

    await t.step("a fault in the URL is named", async () => {
      await refuses(host, pooler.url.replace("@", "x@"), /user and the password/);
      await refuses(host, `${pooler.url}x`, /correct its name/);
      await refuses(host, `${pooler.url}?pgbouncer=true`, /pgbouncer.*take it out/);
    });
  },
);

Deno.test("PostgreSQL over TLS", { ignore: skipWithoutPostgres() }, async (t) => {
  await using server = await startPostgres({ tls: true });
  await using host = new Host();
  const [right, wrong] = ["authority", "stranger"].map((name) => `${server.folder}/${name}.crt`);
  const byName = server.url.replace("127.0.0.1", "localhost");
  const verified = `${byName}?sslmode=verify-full`;
  const plays = async (store: string, env = {}) => {
    const bot = await host.connect("http", { SOKOBAN_STORE: store, ...env });
    assert.equal(movesIn(await bot.send(slash("101", "start", { level: "classics/1" }))), 0);
    await bot.process.stop("SIGTERM");
  };

  await t.step("trusts the authority that the URL, the environment or .env names", async () => {
    await plays(`${verified}&sslrootcert=${right}`, { PGSSLROOTCERT: wrong });
    await plays(verified, { PGSSLROOTCERT: `"${right}"` });
    await Deno.writeTextFile(
      `${host.folder}/.env`,
      `PGSSLROOTCERT=${right}\nPGSSLMODE=verify-full`,
    );
    await plays(byName);
    const backup = host.run(["backup", "saved"], { SOKOBAN_STORE: byName });
    assert.equal(await backup.exited, 0, backup.output);
    await Deno.remove(`${host.folder}/.env`);
  });

  await t.step("refuses a server that another authority signed", async () => {
    const words = /Check sslmode and sslrootcert.*PGSSLROOTCERT/;
    await refuses(host, verified, words);
    await refuses(host, `${verified}&sslrootcert=${wrong}`, words);
    for (const mode of ["", "?sslmode=require", "?sslmode=verify-ca", "?sslmode=verify-full"]) {
      await refuses(host, byName + mode, words, { PGSSLROOTCERT: wrong });
    }
  });

  await t.step("checks the server's name only for verify-full", async () => {
    const env = { PGSSLROOTCERT: right };
    await refuses(host, `${server.url}?sslmode=verify-full`, /Check sslmode/, env);
    await plays(`${server.url}?sslmode=verify-ca`, env);
    await plays(`${server.url}?sslmode=require`);
  });

  await t.step("names a certificate that is not there", async () => {
    await refuses(host, verified, /absent\.crt.*Check the file/, { PGSSLROOTCERT: "absent.crt" });
  });
});
