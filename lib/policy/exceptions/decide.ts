import { isOwnConversation, type Staff } from "@/lib/accounts/staff";
import type { Scope } from "@/lib/platform/scope";
import type { Problem } from "../document/read";
import { waiverFor } from "./grant";
import { record } from "./record";
import { askedSchema, type Decision } from "./schema";
import { summarizeException } from "./status";
import type { Status } from "./summary";

type Decided =
  | { kind: "decided"; conversationId: string }
  | { kind: "unknown" | "own" }
  | { kind: "too_late"; status: Status }
  | { kind: "invalid"; problem: Problem };

const MOVES = {
  grant: { from: "pending", to: "granted" },
  decline: { from: "pending", to: "declined" },
  revoke: { from: "granted", to: "revoked" },
} as const;

/** An admin's answer. It is in force once this returns; telling the traveler falls due at once. */
export function decideException(
  scope: Scope,
  staff: Staff,
  id: string,
  decision: Decision,
): Promise<Decided> {
  return scope.db.$transaction(async (tx): Promise<Decided> => {
    const where = { id, organizationId: scope.organizationId };
    const row = await tx.policyException.findFirst({ where });
    if (!row) return { kind: "unknown" };
    const { conversationId } = row;
    const conversation = await tx.conversation.findUniqueOrThrow({
      where: { id: conversationId },
      select: { userId: true },
    });
    if (isOwnConversation(staff, conversation)) return { kind: "own" };

    const now = scope.clock.now();
    const { from, to: status } = MOVES[decision.decision];
    const standing = summarizeException(row, now);
    if (standing.status !== from) return { kind: "too_late", status: standing.status };
    const waiver =
      decision.decision === "grant"
        ? waiverFor(decision, askedSchema.parse(row.request), scope.currency, now)
        : undefined;
    if (waiver && "message" in waiver) return { kind: "invalid", problem: waiver };

    const note = decision.note || undefined;
    const { count } = await tx.policyException.updateMany({
      where: { id, status: from },
      data: {
        status,
        waiver,
        note: note ?? null,
        decidedAt: now,
        decidedByName: staff.name,
        dueAt: now,
      },
    });
    // Another admin, the traveler or the deadline came between the look and the write.
    if (count === 0) {
      const settled = await tx.policyException.findFirstOrThrow({ where });
      return { kind: "too_late", status: summarizeException(settled, now).status };
    }
    const { rules, offerKeys, maxTotal, expiresAt: until } = waiver ?? {};
    await record(tx, scope, {
      type: "exception_settled",
      data: {
        exceptionId: id,
        conversationId,
        status,
        by: staff.userId,
        rules,
        maxTotal,
        until,
      },
      personal: { name: staff.name, note, offerKeys },
    });
    return { kind: "decided", conversationId };
  });
}
