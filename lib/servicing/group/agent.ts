import type { Staff } from "@/lib/accounts/staff";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import type { GroupEntry, GroupSheet } from "./agent-schema";
import { withAnswer } from "./negotiate";
import { findGroupRequest, type GroupRequest, moveGroupRequest } from "./requests";
import { endingOf, nextMove, type Talks } from "./talks";

export type EntryRefusal = { code: "not_found" | "stale" | "invalid"; detail: string };

const STALE: EntryRefusal = {
  code: "stale",
  detail: "That round has already been answered. Reload to see where the talks stand.",
};

export async function groupSheet(scope: Scope, id: string): Promise<GroupSheet | null> {
  const request = await findGroupRequest(scope.db, scope, id);
  if (!request) return null;
  const { talks, isOver } = request;
  const ids = talks.map(({ stay }) => stay.property.id);
  const addresses = await scope.db.hotelSalesAddress.findMany({
    where: { organizationId: scope.organizationId, propertyId: { in: ids } },
  });
  const hotels = talks.map((one): GroupSheet["hotels"][number] => ({
    ...one,
    email: addresses.find(({ propertyId }) => propertyId === one.stay.property.id)?.email ?? null,
    standing: !isOver && nextMove(one).kind === "wait" ? "waiting" : endingOf(one).kind,
  }));
  return { isOver, hotels };
}

/** The agent only reports what a hotel wrote. What to bid next, and when to stop, is the rules'. */
export function enterOnGroupCase(
  scope: Scope,
  staff: Staff,
  id: string,
  entry: GroupEntry,
): Promise<EntryRefusal | undefined> {
  return scope.db.$transaction(async (tx) => {
    const request = await findGroupRequest(tx, scope, id);
    const talks = request?.talks.find(({ stay }) => stay.property.id === entry.propertyId);
    if (!request || !talks) return { code: "not_found", detail: "That hotel was not asked." };
    if (request.isOver || nextMove(talks).kind !== "wait") return STALE;
    if (entry.type === "address") return enterAddress(tx, scope, request, entry);

    const refusal = flawIn(entry, talks, scope.clock.now());
    if (refusal) return refusal;
    const isMoved = await moveGroupRequest(tx, scope, request, {
      talks: request.talks.map((one) => (one === talks ? withAnswer(one, entry.answer) : one)),
      audit: [answerEntry(staff, request.reference, talks, entry)],
    });
    return isMoved ? undefined : STALE;
  });
}

type Answer = Extract<GroupEntry, { type: "answer" }>;

async function enterAddress(
  tx: Transaction,
  scope: Scope,
  request: GroupRequest,
  { propertyId, email }: Extract<GroupEntry, { type: "address" }>,
): Promise<EntryRefusal | undefined> {
  const key = { organizationId: scope.organizationId, propertyId };
  await tx.hotelSalesAddress.upsert({
    where: { organizationId_propertyId: key },
    create: { ...key, email },
    update: { email },
  });
  return (await moveGroupRequest(tx, scope, request, { talks: request.talks })) ? undefined : STALE;
}

function flawIn({ round, answer }: Answer, talks: Talks, now: Date): EntryRefusal | undefined {
  if (round !== talks.rounds.length) return STALE;
  if (answer.kind !== "quoted") return undefined;
  const { currency } = talks.stay;
  if (answer.total.currency !== currency) {
    return { code: "invalid", detail: `The total must be in ${currency}.` };
  }
  const hasExpired = new Date(answer.expiresAt) <= now;
  return hasExpired ? { code: "invalid", detail: "That quote has already expired." } : undefined;
}

function answerEntry(
  staff: Staff,
  reference: string,
  talks: Talks,
  { answer }: Answer,
): AuditEntry {
  const quoted = answer.kind === "quoted" ? answer.total : undefined;
  return {
    type: "group_answer_entered",
    data: { reference, answer: answer.kind, quoted, by: staff.userId },
    personal: { name: staff.name, hotel: talks.stay.property.name },
  };
}
