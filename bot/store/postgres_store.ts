/** The store as one table in PostgreSQL, which any number of processes may share. */
import { getLogger } from "@logtape/logtape";
import { Buffer } from "node:buffer";
import postgres, { type PendingQuery, type ReservedSql, type Sql } from "postgres";
import { reasonOf } from "../setup_error.ts";
import { failTogether } from "./fail_together.ts";
import { endOf, keyFromBytes, keyToBytes } from "./key_bytes.ts";
import { mergeCommits } from "./merge_commits.ts";
import { connect, readCommitted, settings } from "./postgres_connection.ts";
import { refuseOversized } from "./size_limits.ts";
import type { Commit, Entry, Store } from "./store.ts";

const log = getLogger(["sokoban", "store"]);

/** Each key takes a lock, and by default a server has room for about 6,400 in all. */
const MERGE_LIMITS = { checks: 250, writes: 250, bytes: 800 * 1024 };

/** A press is answered within Discord's three seconds, even if only to say that it failed. */
const STATEMENT_SECONDS = 2;
const BACKUP_STATEMENT_SECONDS = 60;

/** PostgreSQL's numbers for types. A parameter without one costs a round trip to ask for it. */
const TYPE = { bytes: 17, integer: 23, bytesList: 1001, textList: 1009, floatList: 1022 };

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

async function hasTable(sql: Sql | ReservedSql): Promise<boolean> {
  const [{ found }] = await sql`select to_regclass('sokoban') is not null as found`;
  return found;
}

/** `if not exists` alone fails when two replicas start together. */
async function createTable(sql: Sql): Promise<void> {
  if (await hasTable(sql)) return;
  await sql.batch([
    readCommitted(sql),
    settings(sql, STATEMENT_SECONDS),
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

async function read(sql: Sql, query: PendingQuery<Row[]>): Promise<Row[]> {
  const [, , rows] = await sql.batch([readCommitted(sql), settings(sql, STATEMENT_SECONDS), query]);
  return rows;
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
  const versions = checks.map(({ version }) => version);
  const values = lastWrites.map(({ value }) => value === null ? null : Buffer.from(value));
  const lives = lastWrites.map(({ expireIn }) => expireIn ?? null);
  const [, , , [{ holds }]] = await sql.batch([
    readCommitted(sql),
    settings(sql, STATEMENT_SECONDS),
    sql`select count(pg_advisory_xact_lock(id)) from (
      select distinct hashtextextended(encode(key, 'hex'), 0) as id
      from unnest(${sql.typed([...checked, ...written], TYPE.bytesList)}) as key order by id
    ) as ids`,
    sql`with verdict as (
      select not exists (
        select from unnest(
          ${sql.typed(checked, TYPE.bytesList)}, ${sql.typed(versions, TYPE.textList)}
        ) as seen (key, version)
        where seen.version is distinct from (select version::text from sokoban where key = seen.key)
      ) as holds
    ), writes as (
      select writes.* from verdict, unnest(
        ${sql.typed(written, TYPE.bytesList)},
        ${sql.typed(values, TYPE.bytesList)},
        ${sql.typed(lives, TYPE.floatList)}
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
    const [, , { count }] = await sql.batch([
      readCommitted(sql),
      settings(sql, STATEMENT_SECONDS),
      sql`delete from sokoban where key = any (array(
        select key from sokoban where expires < now()
        limit ${sql.typed(SWEEP.rows, TYPE.integer)} for update skip locked
      ))`,
    ]);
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
      const rows = await read(
        sql,
        sql<Row[]>`select key, value, version::text from sokoban
          where key = any (${sql.typed(wanted, TYPE.bytesList)})`,
      );
      const found = new Map(rows.map((row) => [row.key.toString("latin1"), toEntry(row)]));
      return wanted.map((key) => found.get(key.toString("latin1")));
    },

    async list(prefix, { after, reverse, limit }) {
      const above = keyToBytes(after && !reverse ? after : prefix);
      const below = after && reverse ? keyToBytes(after) : endOf(prefix);
      const rows = await read(
        sql,
        sql<Row[]>`select key, value, version::text from sokoban
          where key > ${sql.typed(above, TYPE.bytes)}
          and key < ${sql.typed(below, TYPE.bytes)}
          order by key ${reverse ? sql`desc` : sql`asc`} limit ${sql.typed(limit, TYPE.integer)}`,
      );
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
  const sql = connect(url, STATEMENT_SECONDS);
  try {
    await createTable(sql);
  } catch (error) {
    await sql.end({ timeout: 0 });
    throw error;
  }
  const store = failTogether(storeOver(sql, sweepEveryMs), isOutage);
  return refuseOversized(mergeCommits(store, MERGE_LIMITS));
}

/** Every entry as it was at one moment. Changes nothing, and yields nothing if there is no table. */
export async function* postgresSnapshot(url: string): AsyncGenerator<Entry[]> {
  const pool = connect(url, BACKUP_STATEMENT_SECONDS);
  try {
    using sql = await pool.reserve();
    if (!await hasTable(sql)) return;
    await sql`begin isolation level repeatable read read only`;
    await settings(sql, BACKUP_STATEMENT_SECONDS);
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
