/** The store as one table in PostgreSQL, which any number of processes may share. */
import { getLogger } from "@logtape/logtape";
import { Buffer } from "node:buffer";
import postgres, { type ReservedSql, type Sql } from "postgres";
import { reasonOf } from "../setup_error.ts";
import { failTogether } from "./fail_together.ts";
import { endOf, keyFromBytes, keyToBytes } from "./key_bytes.ts";
import { mergeCommits } from "./merge_commits.ts";
import type { Commit, Entry, Store } from "./store.ts";

const log = getLogger(["sokoban", "store"]);

/** Each key takes a lock, and by default a server has room for about 6,400 in all. */
const MERGE_LIMITS = { checks: 250, writes: 250, bytes: 800 * 1024 };

const SWEEP = { everyMs: 10_000, rows: 5_000 };

/** Values are bytes, so that the database's own encoding does not matter. */
interface Row {
  key: Buffer;
  value: Buffer;
  version: string;
}

function toEntry({ key, value, version }: Row): Entry {
  return { key: keyFromBytes(key), value: value.toString(), version };
}

/** The server ends a slow statement, so its outcome is known. The client's limit is for silence. */
function connect(url: string, statementSeconds: number): Sql {
  return postgres(url, {
    max: 4,
    connect_timeout: 5,
    query_timeout: statementSeconds + 0.5,
    cancel_timeout: 0.3,
    backoff: () => 0.1,
    fetch_types: false,
    onnotice: () => {},
    connection: {
      application_name: "sokoban",
      statement_timeout: statementSeconds * 1000,
      default_transaction_isolation: "read committed",
      // A plan made for a small table would go on reading all of it as it grows.
      enable_seqscan: "off",
    },
  });
}

async function hasTable(sql: Sql | ReservedSql): Promise<boolean> {
  const [{ found }] = await sql`select to_regclass('sokoban') is not null as found`;
  return found;
}

/** `if not exists` alone fails when two replicas start together. */
async function createTable(sql: Sql): Promise<void> {
  if (await hasTable(sql)) return;
  await sql.begin((sql) => [
    sql`select pg_advisory_xact_lock(hashtext('sokoban'), 0)`,
    sql`create table if not exists sokoban (
      key bytea primary key,
      value bytea not null,
      version bigint generated always as identity,
      expires timestamptz
    )`,
    sql`create index if not exists sokoban_expires on sokoban (expires) where expires is not null`,
  ]);
}

/**
 * One transaction in one round trip. An absent key has no row to lock, so the locks are advisory,
 * and they are taken in order, so commits cannot deadlock. The checks are a second statement
 * because a statement sees only what was committed before it began.
 */
async function commit(sql: Sql, { checks, writes }: Commit): Promise<boolean> {
  const lastWrites = [
    ...new Map(writes.map((write) => [JSON.stringify(write.key), write])).values(),
  ];
  const checked = checks.map(({ key }) => keyToBytes(key));
  const written = lastWrites.map(({ key }) => keyToBytes(key));
  const [, [{ holds }]] = await sql.batch([
    sql`select count(pg_advisory_xact_lock(id)) from (
      select distinct hashtextextended(encode(key, 'hex'), 0) as id
      from unnest(${[...checked, ...written]}::bytea[]) as key order by id
    ) as ids`,
    sql`with verdict as (
      select not exists (
        select from unnest(
          ${checked}::bytea[], ${checks.map(({ version }) => version)}::text[]
        ) as seen (key, version)
        where seen.version is distinct from (select version::text from sokoban where key = seen.key)
      ) as holds
    ), writes as (
      select writes.* from verdict, unnest(
        ${written}::bytea[],
        ${lastWrites.map(({ value }) => value === null ? null : Buffer.from(value))}::bytea[],
        ${lastWrites.map(({ expireIn }) => expireIn ?? null)}::float8[]
      ) as writes (key, value, life) where holds
    ), deleted as (
      delete from sokoban where key = any (array(select key from writes where value is null))
    ), saved as (
      insert into sokoban (key, value, expires)
      select key, value, now() + life * interval '1 millisecond' from writes where value is not null
      on conflict (key) do update
      set value = excluded.value, expires = excluded.expires, version = default
    )
    select holds from verdict`,
  ]);
  return holds;
}

/** Skips locked rows, so it never waits for a commit or for another replica's sweep. */
async function sweep(sql: Sql): Promise<void> {
  while (true) {
    const { count } = await sql`delete from sokoban where key = any (array(
      select key from sokoban where expires < now() limit ${SWEEP.rows} for update skip locked
    ))`;
    if (count < SWEEP.rows) return;
  }
}

function storeOver(sql: Sql, sweepEveryMs: number): Store {
  const sweeper = setInterval(() => {
    sweep(sql).catch((error) => {
      log.warn("Expired records were not swept: {reason}", { reason: reasonOf(error) });
    });
  }, sweepEveryMs);
  return {
    async get(keys) {
      const wanted = keys.map(keyToBytes);
      const rows = await sql<Row[]>`
        select key, value, version::text from sokoban where key = any (${wanted}::bytea[])`;
      const found = new Map(rows.map((row) => [row.key.toString("latin1"), toEntry(row)]));
      return wanted.map((key) => found.get(key.toString("latin1")));
    },

    async list(prefix, { after, limit }) {
      const rows = await sql<Row[]>`
        select key, value, version::text from sokoban
        where key > ${keyToBytes(after ?? prefix)} and key < ${endOf(prefix)}
        order by key limit ${limit}`;
      return rows.map(toEntry);
    },

    commit: (changes) => commit(sql, changes),

    close() {
      clearInterval(sweeper);
      return sql.end({ timeout: 0.5 });
    },
  };
}

/** Errors of classes 22 and 54 come from what one commit holds. The rest would meet any commit. */
function isOutage(error: unknown): boolean {
  return !(error instanceof postgres.PostgresError && /^(22|54)/.test(error.code));
}

export async function openPostgresStore(url: string, sweepEveryMs = SWEEP.everyMs): Promise<Store> {
  // A press is answered within Discord's three seconds, even if only to say that it failed.
  const sql = connect(url, 2);
  try {
    await createTable(sql);
  } catch (error) {
    await sql.end({ timeout: 0 });
    throw error;
  }
  return mergeCommits(failTogether(storeOver(sql, sweepEveryMs), isOutage), MERGE_LIMITS);
}

/** Every entry as it was at one moment. Changes nothing, and yields nothing if there is no table. */
export async function* postgresSnapshot(url: string): AsyncGenerator<Entry[]> {
  const pool = connect(url, 60);
  try {
    using sql = await pool.reserve();
    if (!await hasTable(sql)) return;
    await sql`begin isolation level repeatable read read only`;
    await sql`declare entries no scroll cursor for
      select key, value, version::text from sokoban order by key`;
    while (true) {
      const rows = await sql<Row[]>`fetch 500 from entries`;
      if (rows.length === 0) break;
      yield rows.map(toEntry);
    }
    await sql`commit`;
  } finally {
    await pool.end({ timeout: 0 });
  }
}
