import type { AuditEntry } from "@/lib/audit/entry";
import { UNBILLED_OUTCOMES } from "@/lib/audit/unbilled";
import type { Scope } from "@/lib/platform/scope";
import { zero } from "@/lib/travel/money";

type Call = { supplier: string; op: string; outcome: string; durationMs: number; detail?: string };

/** Suppliers bill only availability searches. One that timed out is taken to have been billed. */
export function supplierCallEntry(scope: Scope, { detail, ...call }: Call): AuditEntry {
  const { searchCost } = scope.settings;
  const isBilled = call.op.endsWith(".search") && !UNBILLED_OUTCOMES.includes(call.outcome);
  const cost = isBilled ? searchCost : zero(searchCost.currency);
  return {
    type: "supplier_call",
    data: { ...call, durationMs: Math.round(call.durationMs), cost },
    ...(detail && { personal: { detail } }),
  };
}
