import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import { supplierCallEntry } from "@/lib/shopping/call-record";

export type Audited<Result> = { result: Result; entry: AuditEntry };

/** Makes one supplier call, and gives its audit entry beside its result. */
export async function auditedCall<Result extends { kind: string; detail?: string }>(
  scope: Scope,
  call: { supplier: string; op: string },
  run: () => Promise<Result>,
): Promise<Audited<Result>> {
  const startedAt = performance.now();
  const result = await run();
  const durationMs = performance.now() - startedAt;
  const { kind: outcome, detail } = result;
  return { result, entry: supplierCallEntry(scope, { ...call, outcome, durationMs, detail }) };
}
