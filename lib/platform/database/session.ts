import type { PoolClient } from "pg";
import type { Transaction } from "./client";

/** Plain SQL on one connection, whoever holds its transaction. */
export type Session = {
  read<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Without values, `sql` may be several statements. */
  run(sql: string, ...values: unknown[]): Promise<unknown>;
};

export function sessionOfClient(client: PoolClient): Session {
  return {
    read: async (sql, ...values) => (await client.query(sql, values)).rows,
    run: (sql, ...values) => client.query(sql, values),
  };
}

export function sessionOfTransaction(tx: Transaction): Session {
  return {
    read: (sql, ...values) => tx.$queryRawUnsafe(sql, ...values),
    run: (sql, ...values) => tx.$executeRawUnsafe(sql, ...values),
  };
}
