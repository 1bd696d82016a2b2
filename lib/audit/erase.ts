import type { Transaction } from "@/lib/platform/database/client";
import { appendAudit } from "./append";

/** The ids by which an event on the organization's chain is known to be about one traveler. */
type Subject = { userId: string; conversationIds: string[]; caseIds: string[] };

/**
 * Deletes a traveler's personal details from one organization's trails, and records on each that
 * it did. No event changes, so every chain still verifies.
 */
export async function eraseFromAudit(
  tx: Transaction,
  { organizationId, at }: { organizationId: string; at: Date },
  { userId, conversationIds, caseIds }: Subject,
): Promise<void> {
  // Appending first locks each head, so that the deletes see all that anyone else has appended.
  for (const chainId of [...conversationIds, organizationId]) {
    await appendAudit(tx, { organizationId, chainId, at }, [
      { type: "personal_data_erased", data: { by: "traveler" } },
    ]);
  }
  await tx.auditPersonal.deleteMany({ where: { chainId: { in: conversationIds } } });
  // An event's data is canonical JSON, kept as text.
  const mentions = [
    `%"userId":"${userId}"%`,
    ...conversationIds.map((id) => `%"conversationId":"${id}"%`),
    ...caseIds.map((id) => `%"caseId":"${id}"%`),
  ];
  await tx.$executeRaw`
    DELETE FROM "AuditPersonal" p USING "AuditEvent" e
    WHERE p."chainId" = ${organizationId} AND e."chainId" = p."chainId" AND e.seq = p.seq
      AND e.data LIKE ANY (${mentions}::text[])`;
}
