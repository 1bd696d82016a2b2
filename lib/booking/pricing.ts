import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import { type Rule, violationsOf } from "@/lib/policy/rules";
import type { Offer } from "@/lib/travel/offer";
import { auditedCall } from "./audited-call";
import { deskFor } from "./desks";

export type Pricing = { was: Offer } & (
  | { kind: "priced"; now: Offer; violations: Rule[] }
  | { kind: "gone" }
  | { kind: "unpriced" }
);

/** Asks each supplier for its price as of now, all at once, and gates what comes back. */
export async function priceAgain(
  scope: Scope,
  offers: Offer[],
  policy: Policy,
): Promise<{ pricings: Pricing[]; audit: AuditEntry[] }> {
  const calls = await Promise.all(
    offers.map(async (was) => {
      const call = { supplier: was.supplier, op: `${was.kind}.price` };
      return { was, ...(await auditedCall(scope, call, deskFor(scope, was).price)) };
    }),
  );
  const pricings = calls.map(({ was, result }): Pricing => {
    if (result.kind !== "available") {
      return { was, kind: result.kind === "gone" ? "gone" : "unpriced" };
    }
    const violations = violationsOf(result.offer, policy);
    return { was, kind: "priced", now: result.offer, violations };
  });
  const verdicts = pricings.flatMap((pricing) =>
    pricing.kind === "priced" ? [gateEntry(pricing.now, pricing.violations, policy)] : [],
  );
  return { pricings, audit: [...calls.map(({ entry }) => entry), ...verdicts] };
}

/** Gates offers whose price a supplier is already holding. */
export function gateAsPriced(
  offers: Offer[],
  policy: Policy,
): { pricings: Pricing[]; audit: AuditEntry[] } {
  const pricings = offers.map((now) => {
    return { was: now, kind: "priced" as const, now, violations: violationsOf(now, policy) };
  });
  return {
    pricings,
    audit: pricings.map(({ now, violations }) => gateEntry(now, violations, policy)),
  };
}

function gateEntry({ kind }: Offer, reasons: Rule[], policy: Policy): AuditEntry {
  const verdict = reasons.length === 0 ? "passed" : "blocked";
  return {
    type: "node_verdict",
    data: { node: "policy_gate", verdict, kind, policyVersion: policy.version, reasons },
  };
}
