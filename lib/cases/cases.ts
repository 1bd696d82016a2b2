import { randomInt } from "node:crypto";
import { appendAudit } from "@/lib/audit/append";
import type { Transaction } from "@/lib/platform/database/client";
import { newId } from "@/lib/platform/ids";
import type { Scope } from "@/lib/platform/scope";
import type { Money } from "@/lib/travel/money";

/** Each reason for a case, and whether a deadline or a traveler's plans hang on it. */
const IS_URGENT = {
  handoff: false,
  live_order: true,
  unknown_order: true,
  card_hold: false,
  collection: false,
  penalty: false,
  record_differs: true,
  stalled: true,
} as const;
export type CaseReason = keyof typeof IS_URGENT;

export type CaseRequest = {
  conversationId: string;
  /** The trip, or the conversation where there is none. */
  subjectId: string;
  reason: CaseReason;
  atRisk?: Money;
  /** What a person needs in order to begin. It must be JSON. */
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
  { details = {}, ...request }: CaseRequest,
): Promise<OpenedCase> {
  const { conversationId, subjectId, reason, atRisk } = request;
  const newCaseId = newId("case");
  const openKey = `${subjectId}:${reason}`;
  const at = clock.now();
  const { id, reference } = await tx.case.upsert({
    where: { openKey },
    create: {
      ...request,
      id: newCaseId,
      organizationId,
      reference: newReference(),
      openKey,
      isUrgent: IS_URGENT[reason],
      details,
      openedAt: at,
    },
    update: { details, atRisk },
  });
  const isNew = id === newCaseId;
  if (isNew) {
    await appendAudit(tx, { organizationId, chainId: conversationId, at }, [
      { type: "case_opened", data: { caseId: id, reason, atRisk } },
    ]);
  }
  return { id, reference, isNew };
}

export async function closeCases(
  tx: Transaction,
  { clock }: Scope,
  { subjectId, reasons }: { subjectId: string; reasons: CaseReason[] },
): Promise<void> {
  await tx.case.updateMany({
    where: { openKey: { in: reasons.map((reason) => `${subjectId}:${reason}`) } },
    data: { openKey: null, closedAt: clock.now() },
  });
}

function newReference(): string {
  const letters = Array.from({ length: REFERENCE_LENGTH }, () =>
    REFERENCE_ALPHABET.charAt(randomInt(REFERENCE_ALPHABET.length)),
  );
  return `HF-${letters.join("")}`;
}
