/**
 * Connections that work through a pooler in transaction mode, which may give each transaction to
 * another of the server's sessions. So nothing is kept in a session: no setting, and no prepared
 * statement.
 */
import postgres, { type PendingQuery, type ReservedSql, type Row, type Sql } from "postgres";

/** The library takes these from the URL alone, although libpq also takes them from variables. */
const CERTIFICATE_OPTIONS = ["sslrootcert", "sslcert", "sslkey"];

function withCertificates(url: string): string {
  const [address, ...query] = url.split("?");
  const options = new URLSearchParams(query.join("?"));
  for (const name of CERTIFICATE_OPTIONS) {
    const file = Deno.env.get(`PG${name.toUpperCase()}`);
    if (file && !options.get(name)) options.set(name, file);
  }
  return `${address}?${options}`;
}

/** The server ends a slow statement, so its outcome is known. The client's limit is for silence. */
export function connect(url: string, statementSeconds: number): Sql {
  return postgres(withCertificates(url), {
    max: 4,
    prepare: false,
    // Some poolers hang on a transaction that is sent before the last one is answered.
    max_pipeline: 1,
    connect_timeout: 5,
    query_timeout: statementSeconds + 0.5,
    cancel_timeout: 0.3,
    backoff: () => 0.1,
    fetch_types: false,
    onnotice: () => {},
    connection: { application_name: "sokoban" },
  });
}

/**
 * Comes first in a batch, whatever the server's default is, and ends with the batch. `set local`
 * and `set transaction` would each put a warning in the server's log, as a batch has no `begin`.
 */
export function readCommitted(sql: Sql): PendingQuery<Row[]> {
  return sql`set transaction_isolation = 'read committed'`;
}

/** For the rest of the transaction. Left to itself, the planner reads all of a table it thinks small. */
export function settings(sql: Sql | ReservedSql, statementSeconds: number): PendingQuery<Row[]> {
  return sql.unsafe(
    `select set_config('statement_timeout', '${statementSeconds}s', true),
      set_config('enable_seqscan', 'off', true)`,
  );
}
