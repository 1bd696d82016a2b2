import type { Database, Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import type { Money } from "@/lib/travel/money";
import { record } from "./record";
import { waiverSchema } from "./schema";
import { summarizeException } from "./status";
import { type ExceptionSummary, statusSchema } from "./summary";

/** The rest wait for the next sweep. */
const BATCH = 50;

/** What has become of a request since its traveler last heard. */
export type ExceptionNews = ExceptionSummary & {
  by: string;
  note: string | null;
  maxTotal?: Money;
};

export async function nextExceptionDueAt({ db, organizationId }: Scope): Promise<Date | null> {
  const due = await db.policyException.aggregate({
    where: { organizationId },
    _min: { dueAt: true },
  });
  return due._min.dueAt;
}

/** Each organization keeps its own time, so the comparison is made beside its offset. */
export async function organizationsWithExceptionsDue(db: Database): Promise<string[]> {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT o."id" FROM "PolicyException" e JOIN "Organization" o ON o."id" = e."organizationId"
    WHERE e."dueAt" <= now() + o."clockOffsetMs" * interval '1 millisecond'`;
  return rows.map(({ id }) => id);
}

/** Puts on record what time has ended, and gives the conversations that have news. */
export async function endOverdueExceptions(scope: Scope): Promise<string[]> {
  const now = scope.clock.now();
  const rows = await scope.db.policyException.findMany({
    where: { organizationId: scope.organizationId, dueAt: { lte: now } },
    omit: { request: true },
    orderBy: { dueAt: "asc" },
    take: BATCH,
  });
  for (const row of rows) {
    const { id, conversationId } = row;
    const { status } = summarizeException(row, now);
    if (status === row.status) continue;
    await scope.db.$transaction(async (tx) => {
      const ended = await tx.policyException.updateMany({
        where: { id, status: row.status },
        data: { status },
      });
      const data = { exceptionId: id, conversationId, status };
      if (ended.count > 0) await record(tx, scope, { type: "exception_settled", data });
    });
  }
  return [...new Set(rows.map(({ conversationId }) => conversationId))];
}

export async function untoldExceptions(
  scope: Scope,
  conversationId: string,
): Promise<ExceptionNews[]> {
  const rows = await scope.db.policyException.findMany({
    where: { conversationId, dueAt: { not: null } },
    omit: { request: true },
    orderBy: { requestedAt: "asc" },
  });
  return rows
    .filter(({ status, toldStatus }) => status !== toldStatus)
    .map((row) => ({
      ...summarizeException(row, scope.clock.now()),
      status: statusSchema.parse(row.status),
      by: row.decidedByName ?? "",
      note: row.note,
      maxTotal: waiverSchema.safeParse(row.waiver).data?.maxTotal,
    }));
}

/** One that has moved on meanwhile stays due, so that its later news is told too. */
export async function markTold(
  tx: Transaction,
  { id, status, until }: ExceptionNews,
): Promise<void> {
  await tx.policyException.updateMany({
    where: { id, status },
    data: { toldStatus: status, dueAt: status === "granted" ? until : null },
  });
}
