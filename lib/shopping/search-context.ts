import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import type { Failed } from "@/lib/suppliers/outcomes";
import type { Money } from "@/lib/travel/money";
import type { Kind, SupplierName } from "@/lib/travel/offer";
import { supplierCallEntry } from "./call-record";

/** Work that a traveler can watch. */
export type Task =
  | { type: "search"; kind: Kind; supplier: SupplierName }
  | { type: "policy"; kind: Kind }
  | { type: "verify"; kind: Kind; count: number }
  | { type: "look_up" | "negotiate"; name: string }
  | { type: "compare"; what: "days" | "airports" }
  | { type: "quote" };

export type TaskResult =
  | {
      kind: "done";
      kept: number;
      dropped?: number;
      isCached?: boolean;
      facts?: Record<string, string | number | Money>;
    }
  | { kind: "failed" | "skipped" };

/** On whose behalf shopping is done, and where it reports. */
export type SearchContext = {
  scope: Scope;
  conversationId: string;
  begin(task: Task): (result: TaskResult) => void;
  /** Takes one billed search from the budget. False when none is left. */
  spendSearch(): Promise<boolean>;
  audit(...entries: AuditEntry[]): void;
};

/** Makes a supplier call and enters it, with its cost, in the audit trail. */
export async function callSupplier<T extends { kind: string } & Partial<Omit<Failed, "kind">>>(
  context: SearchContext,
  about: { supplier: SupplierName; op: string },
  call: () => Promise<T>,
): Promise<T> {
  const startedAt = performance.now();
  const answer = await call();
  const durationMs = performance.now() - startedAt;
  const outcome = answer.cause ?? answer.kind;
  if (!answer.wasSkipped) {
    context.audit(
      supplierCallEntry(context.scope, { ...about, outcome, durationMs, detail: answer.detail }),
    );
  }
  return answer;
}
