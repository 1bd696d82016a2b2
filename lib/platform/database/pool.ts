import { Pool, type PoolClient, type QueryConfig, type QueryResult } from "pg";
import type { Logger } from "pino";
import type { EmbeddedDatabase } from "./embedded";

/** Nothing listens there, but `pg` and DBOS each want an address. */
export const EMBEDDED_URL = "postgresql://postgres@embedded.invalid/postgres?sslmode=disable";

const SERVER_CONNECTIONS = 20;
const CONNECT_TIMEOUT_MS = 10_000;
// No transaction waits for anything but the database, so one this quiet is on a frozen node,
// whose locks would hold up the others.
const IDLE_TRANSACTION_MS = 15_000;

export function createServerPool(url: string, log: Logger): Pool {
  const pool = new Pool({
    connectionString: url,
    max: SERVER_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  // Set by a query, since a pooler such as PgBouncer refuses it as a start-up parameter.
  return instrumented(pool, log).on("connect", (client) => {
    client
      .query(`SET idle_in_transaction_session_timeout = ${IDLE_TRANSACTION_MS}`)
      .catch((error: Error) => log.warn(`Could not limit idle transactions: ${error.message}`));
  });
}

/** The embedded database serves one connection, which Prisma and the workflows share. */
export function createEmbeddedPool({ connect }: EmbeddedDatabase, log: Logger): Pool {
  const pool = new Pool({
    connectionString: EMBEDDED_URL,
    stream: connect,
    max: 1,
    idleTimeoutMillis: 0,
  });
  // The pool's own `query` discards its connection after any SQL error, a duplicate key
  // included, and the embedded database would keep that session's state for its replacement.
  async function query(statement: string | QueryConfig, values?: unknown[]): Promise<QueryResult> {
    const client = await pool.connect();
    try {
      return await client.query(statement, values);
    } finally {
      client.release();
    }
  }
  return instrumented(Object.assign(pool, { query }), log);
}

function instrumented(pool: Pool, log: Logger): Pool {
  // An unheard "error" event ends the process, and the pool hears only its idle connections.
  pool.on("error", (error) => log.warn(`Lost a database connection: ${error.message}`));
  pool.on("connect", (client) => client.on("error", (error) => log.debug(error.message)));
  return pool.on("connect", queueQueries);
}

/** In a transaction Prisma sends a row's relations' queries at once, which pg has deprecated. */
function queueQueries(client: PoolClient): void {
  const send: (...args: never[]) => unknown = client.query.bind(client);
  let last: Promise<unknown> = Promise.resolve();
  function query(...args: never[]): Promise<unknown> {
    const result = last.then(() => send(...args));
    last = result.catch(() => {});
    return result;
  }
  Object.assign(client, { query });
}
