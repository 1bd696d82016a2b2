import { z } from "zod";

const NETWORK_CODE = /^E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|(HOST|NET)UNREACH|NOTFOUND|AI_)/;
// PostgreSQL: a lost connection, a full disk, too many connections, shutting down or starting up,
// or a transaction that it ended for being idle.
const SERVER_CODE = /^(08...|53[13]00|25P03|57P0[123])$/;
// Prisma: unreachable, timed out, connection closed, no connection free, transaction lost.
const PRISMA_CODE = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
// The driver gives some of these no code, and of a raw query's failure Prisma keeps only the text.
const OUTAGE_TEXTS = [
  "Can't reach database server",
  "Connection terminated",
  "No space left on device",
  "Server has closed the connection",
  "is not queryable",
  "terminating connection",
  "the database system is",
  "timeout exceeded when trying to connect",
];

const failureSchema = z.object({
  code: z.string().catch(""),
  message: z.string().catch(""),
});

/** The database could not be reached, so the same work may succeed later. */
export function isDatabaseOutage(error: unknown): boolean {
  const failure = failureSchema.safeParse(error);
  if (!failure.success) return false;
  const { code, message } = failure.data;
  const codes = [NETWORK_CODE, SERVER_CODE, PRISMA_CODE];
  return (
    codes.some((pattern) => pattern.test(code)) ||
    OUTAGE_TEXTS.some((text) => message.includes(text))
  );
}
