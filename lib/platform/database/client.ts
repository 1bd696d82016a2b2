import { PrismaPg } from "@prisma/adapter-pg";
import type { Pool } from "pg";
import { type Prisma, PrismaClient } from "./generated/client";

export type Database = PrismaClient;

/**
 * The embedded database has one connection, which a transaction holds: inside one, never use
 * `scope.db`, a workflow or a supplier.
 */
export type Transaction = Prisma.TransactionClient;

const TRANSACTION_WAIT_MS = 30_000;

export function createDatabase(pool: Pool): Database {
  return new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: TRANSACTION_WAIT_MS, timeout: TRANSACTION_WAIT_MS },
  });
}
