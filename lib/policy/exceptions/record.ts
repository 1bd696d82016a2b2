import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";

type ExceptionEntry = Extract<AuditEntry, { type: "exception_requested" | "exception_settled" }>;

/** An exception belongs to the story of its conversation, and to that of the organization's policy. */
export async function record(tx: Transaction, scope: Scope, entry: ExceptionEntry): Promise<void> {
  const { organizationId, clock } = scope;
  for (const chainId of [entry.data.conversationId, organizationId]) {
    await appendAudit(tx, { organizationId, chainId, at: clock.now() }, [entry]);
  }
}
