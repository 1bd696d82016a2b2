import { randomInt } from "node:crypto";
import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import type { Money } from "@/lib/travel/money";
import type { CaseOutcome, Deadline } from "./case";
import { type CaseReason, type HandoffCause, reasonOf } from "./reasons";

export type { CaseReason };

export type CaseRequest = {
  conversationId: string;
  /** The trip, or the conversation where there is none. */
  subjectId: string;
  reason: CaseReason;
  cause?: HandoffCause;
  atRisk?: Money;
  deadlines?: Deadline[];
  /** What a person needs in order to begin. It must be JSON, and the desk shows its keys as labels. */
  details?: object;
};

export type OpenedCase = { id: string; reference: string; isNew: boolean };

// No 0, O, 1 or I, which are confused when read out.
const REFERENCE_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const REFERENCE_LENGTH = 8;

/** Opens a case with its audit entry, or brings up to date the one open for the same cause. */
export async function openCase(
  tx: Transaction,
  { organizationId, clock }: Scope,
  { details = {}, deadlines = [], ...request }: CaseRequest,
): Promise<OpenedCase> {
  const { conversationId, subjectId, reason, cause, atRisk } = request;
  const newCaseId = newId("case");
  const openKey = `${subjectId}:${reason}`;
  const at = clock.now();
  // One traveler has one agent, so a further case goes to whoever has the others.
  const ownership = await tx.case.findFirst({
    where: { conversationId, closedAt: null, ownerId: { not: null } },
    select: { ownerId: true, ownerName: true, claimedAt: true, isJoined: true },
  });
  const { id, reference } = await tx.case.upsert({
    where: { openKey },
    create: {
      ...request,
      ...ownership,
      id: newCaseId,
      organizationId,
      reference: newReference(),
      openKey,
      isUrgent: reasonOf(reason).isUrgent,
      deadlines,
      details,
      openedAt: at,
    },
    update: { details, deadlines, atRisk, settledAt: null },
  });
  const isNew = id === newCaseId;
  if (isNew) {
    await appendAudit(tx, { organizationId, chainId: conversationId, at }, [
      { type: "case_opened", data: { caseId: id, reason, cause, atRisk } },
    ]);
  }
  return { id, reference, isNew };
}

type Closing = { subjectId: string; reasons: CaseReason[]; outcome?: CaseOutcome; note?: string };

export async function closeCases(
  tx: Transaction,
  { organizationId, clock }: Scope,
  { subjectId, reasons, outcome = "settled", note }: Closing,
): Promise<void> {
  const at = clock.now();
  const closed = await tx.case.updateManyAndReturn({
    where: { openKey: { in: reasons.map((reason) => `${subjectId}:${reason}`) } },
    data: { openKey: null, closedAt: at, isJoined: false, outcome, note },
  });
  for (const { id: caseId, conversationId: chainId, reason } of closed) {
    await appendAudit(tx, { organizationId, chainId, at }, [
      { type: "case_closed", data: { caseId, reason, outcome } },
    ]);
  }
}

/** The trouble is over. The case stays with its agent, who may have more to say or to refund. */
export async function settleCases(
  tx: Transaction,
  { clock }: Scope,
  { subjectId, reasons }: Closing,
): Promise<void> {
  await tx.case.updateMany({
    where: { openKey: { in: reasons.map((reason) => `${subjectId}:${reason}`) }, settledAt: null },
    data: { settledAt: clock.now() },
  });
}

function newReference(): string {
  const letters = Array.from({ length: REFERENCE_LENGTH }, () =>
    REFERENCE_ALPHABET.charAt(randomInt(REFERENCE_ALPHABET.length)),
  );
  return `HF-${letters.join("")}`;
}
