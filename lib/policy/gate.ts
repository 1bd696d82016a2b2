import { type Offer, segmentsOf } from "@/lib/travel/offer";
import type { Policy } from "./format";
import { type Rule, violationsOf } from "./rules";

declare const allowed: unique symbol;

/** An offer that passed the policy gate, which alone makes one. */
export type Allowed<O extends Offer = Offer> = O & { readonly [allowed]: true };

export type Gated<O extends Offer> = {
  passed: Allowed<O>[];
  /** Each under the first rule that it broke. */
  withheld: { offer: O; rule: Rule }[];
};

/** Give it every supplier's offers at once: whether a carrier may be shown depends on the rest. */
export function applyPolicy<O extends Offer>(offers: readonly O[], policy: Policy): Gated<O> {
  const judged = offers.map((offer) => ({ offer, rule: violationsOf(offer, policy).at(0) }));
  const hasPreferred = judged.some(({ offer, rule }) => !rule && isPreferred(offer, policy));
  const gated: Gated<O> = { passed: [], withheld: [] };
  for (const { offer, rule } of judged) {
    if (rule) gated.withheld.push({ offer, rule });
    else if (hasPreferred && !isPreferred(offer, policy)) {
      gated.withheld.push({ offer, rule: "preferred_carrier" });
    } else gated.passed.push(offer as Allowed<O>);
  }
  return gated;
}

function isPreferred(offer: Offer, { flights: { preferredCarriers } }: Policy): boolean {
  if (offer.kind !== "flight" || !preferredCarriers) return true;
  return segmentsOf(offer).every(({ carrier }) => preferredCarriers.includes(carrier));
}
