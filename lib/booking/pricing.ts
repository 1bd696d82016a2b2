import type { AuditEntry } from "@/lib/audit/entry";
import type { Scope } from "@/lib/platform/scope";
import type { Policy } from "@/lib/policy/policies";
import { type Rule, violationsOf } from "@/lib/policy/rules";
import type { Offer } from "@/lib/travel/offer";
import { auditedCall } from "./audited-call";
import { orderClientFor } from "./order-client";

/** The offer chosen for one part of a plan. */
export type Choice<O extends Offer = Offer> = { partId: string; offer: O };

type Price = { partId: string; was: Offer } & (
  | { kind: "priced"; now: Offer }
  | { kind: "gone" }
  | { kind: "unpriced" }
);

export type Pricing =
  Exclude<Price, { kind: "priced" }> | (Price & { kind: "priced"; violations: Rule[] });

/** Asks each supplier for its price as of now, all at once. */
export async function priceAgain(
  scope: Scope,
  choices: Choice[],
): Promise<{ prices: Price[]; audit: AuditEntry[] }> {
  const calls = await Promise.all(
    choices.map(async ({ partId, offer: was }) => {
      const call = { supplier: was.supplier, op: `${was.kind}.price` };
      return { partId, was, ...(await auditedCall(scope, call, orderClientFor(scope, was).price)) };
    }),
  );
  const prices = calls.map(({ result, partId, was }): Price => {
    if (result.kind === "available") return { partId, was, kind: "priced", now: result.offer };
    return { partId, was, kind: result.kind === "gone" ? "gone" : "unpriced" };
  });
  return { prices, audit: calls.map(({ entry }) => entry) };
}

export function gatePrices(
  prices: Price[],
  policy: Policy,
): { pricings: Pricing[]; audit: AuditEntry[] } {
  const pricings = prices.map(
    (price): Pricing =>
      price.kind === "priced" ? { ...price, violations: violationsOf(price.now, policy) } : price,
  );
  const audit = pricings.flatMap((pricing) =>
    pricing.kind === "priced" ? [gateEntry(pricing.now, pricing.violations, policy)] : [],
  );
  return { pricings, audit };
}

function gateEntry({ kind }: Offer, reasons: Rule[], policy: Policy): AuditEntry {
  const verdict = reasons.length === 0 ? "passed" : "blocked";
  return {
    type: "node_verdict",
    data: { node: "policy_gate", verdict, kind, policyVersion: policy.version, reasons },
  };
}
