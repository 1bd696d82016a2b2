import { aboutTraveler } from "@/lib/audit/about-traveler";
import { appendAudit } from "@/lib/audit/append";
import type { AuditEntry } from "@/lib/audit/entry";
import type { Transaction } from "@/lib/platform/database/client";
import type { Scope } from "@/lib/platform/scope";
import { askedSchema, waiverSchema } from "./schema";

type ExceptionEntry = Extract<AuditEntry, { type: "exception_requested" | "exception_settled" }>;

/** An exception belongs to the story of its conversation, and to that of the organization's policy. */
export async function record(tx: Transaction, scope: Scope, entry: ExceptionEntry): Promise<void> {
  const { conversationId, exceptionId: id } = entry.data;
  const { organizationId } = scope;
  const at = scope.clock.now();
  await appendAudit(tx, { organizationId, chainId: conversationId, at }, [entry]);

  const { request, waiver } = await tx.policyException.findUniqueOrThrow({ where: { id } });
  const granted = waiverSchema.nullable().parse(waiver)?.offerKeys;
  const listings = askedSchema
    .parse(request)
    .options.flatMap(({ key, listing }) => (!granted || granted.includes(key) ? [listing] : []));
  const personal = { ...entry.personal, ...(await aboutTraveler(tx, conversationId, listings)) };
  await appendAudit(tx, { organizationId, chainId: organizationId, at }, [
    Object.assign({}, entry, { personal }),
  ]);
}
