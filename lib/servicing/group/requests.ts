import { z } from "zod";
import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import { closeCases, openCase } from "@/lib/cases/cases";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { groupSalesByEmail } from "@/lib/suppliers/group-sales/by-email";
import { HOUR_MS } from "@/lib/travel/time";
import { negotiate, talksEntry } from "./negotiate";
import { nextMove, type Talks, talksSchema } from "./talks";

// A negotiation by email: a row, and a case in which an agent enters what each hotel writes back.

export const ANSWER_WITHIN_HOURS = 48;

const negotiationSchema = z.object({
  /** The case's, which the emails quote. */
  reference: z.string(),
  talks: z.array(talksSchema),
  isOver: z.boolean(),
});

export type GroupRequest = z.infer<typeof negotiationSchema> & {
  id: string;
  conversationId: string;
  version: number;
  dueAt: Date | null;
};

export async function openGroupRequest(
  tx: Transaction,
  scope: Scope,
  { id, conversationId, talks: opened }: Pick<GroupRequest, "id" | "conversationId" | "talks">,
): Promise<string> {
  const dueAt = new Date(scope.clock.now().getTime() + ANSWER_WITHIN_HOURS * HOUR_MS);
  const { checkIn, checkOut, rooms } = opened[0]?.stay ?? {};
  const groupCase = await openCase(tx, scope, {
    conversationId,
    subjectId: id,
    reason: "group_quote",
    details: { checkIn, checkOut, rooms: rooms?.length },
    deadlines: [{ what: "The hotels' answers are due", at: dueAt.toISOString() }],
  });
  const { reference } = groupCase;
  const talks = await writeToHotels(tx, scope, groupCase, opened);
  const negotiation = { reference, talks, isOver: false };
  await tx.groupRequest.create({
    data: { id, organizationId: scope.organizationId, conversationId, negotiation, dueAt },
  });
  return reference;
}

export async function findGroupRequest(
  db: Pick<Transaction, "groupRequest">,
  { organizationId }: Scope,
  id: string,
): Promise<GroupRequest | null> {
  const row = await db.groupRequest.findFirst({ where: { id, organizationId } });
  if (!row) return null;
  const { conversationId, version, dueAt } = row;
  return { id, conversationId, version, dueAt, ...negotiationSchema.parse(row.negotiation) };
}

/**
 * Stores the talks and sends whatever they now call for. When no hotel is left to hear from, or
 * time is up, the case closes. False, with nothing done, if the request changed since it was read.
 */
export async function moveGroupRequest(
  tx: Transaction,
  scope: Scope,
  request: GroupRequest,
  change: { talks: Talks[]; audit?: AuditEntry[]; isTimeUp?: boolean },
): Promise<boolean> {
  const { id, conversationId, version, reference } = request;
  const claimed = await tx.groupRequest.updateMany({
    where: { id, version },
    data: { version: version + 1 },
  });
  if (claimed.count === 0) return false;

  const at = scope.clock.now();
  const groupCase = await tx.case.findFirstOrThrow({ where: { conversationId, reference } });
  const talks = await writeToHotels(tx, scope, groupCase, change.talks);
  const isOver = !!change.isTimeUp || talks.every((one) => nextMove(one).kind !== "wait");
  await tx.groupRequest.updateMany({
    where: { id },
    data: { negotiation: { reference, talks, isOver }, dueAt: isOver ? at : undefined },
  });
  const endings = isOver ? talks.map((one) => talksEntry(reference, one)) : [];
  const chain = { organizationId: scope.organizationId, chainId: conversationId, at };
  await appendAudit(tx, chain, [...(change.audit ?? []), ...endings]);
  if (isOver) await closeCases(tx, scope, { subjectId: id, reasons: ["group_quote"] });
  return true;
}

async function writeToHotels(
  tx: Transaction,
  scope: Scope,
  { id, reference }: { id: string; reference: string },
  all: Talks[],
): Promise<Talks[]> {
  const sales = groupSalesByEmail(tx, scope, id);
  const moved: Talks[] = [];
  for (const talks of all) {
    // An open round is put again, which sends it only if its hotel's address is new.
    const rounds = talks.rounds.filter(({ answer }) => answer);
    moved.push(await negotiate(sales, reference, { ...talks, rounds }));
  }
  return moved;
}
