import type { Offer } from "@/lib/travel/offer";
import { breachesOf, isPreferred } from "./breaches";
import type { Policy } from "./policies";
import { type Rule, violationsOf } from "./rules";
import { isGrantedByName, waives } from "./waiver";

const LEADING_EXCEPTIONS = 3;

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
  const preferred = judged.filter(({ offer, rule }) => !rule && isPreferred(offer, policy));
  // An exception only ever adds: a preferred fare that it lets in pushes no compliant one out.
  const hasCompliantPreferred = preferred.some(({ offer }) => !isExcepted(offer, policy));
  const givesWay = (offer: O): boolean =>
    !isPreferred(offer, policy) &&
    !waives(policy, offer, "preferred_carrier") &&
    (isExcepted(offer, policy) ? preferred.length > 0 : hasCompliantPreferred);

  const gated: Gated<O> = { passed: [], withheld: [] };
  for (const { offer, rule } of judged) {
    if (rule) gated.withheld.push({ offer, rule });
    else if (givesWay(offer)) gated.withheld.push({ offer, rule: "preferred_carrier" });
    else gated.passed.push(offer as Allowed<O>);
  }
  return gated;
}

/** Whether an offer that passed the gate owes that to an exception. */
export function isExcepted(offer: Offer, policy: Policy): boolean {
  if (policy.waivers.length === 0) return false;
  const isCarrierWaived = !isPreferred(offer, policy) && waives(policy, offer, "preferred_carrier");
  return isCarrierWaived || breachesOf(offer, policy).length > 0;
}

/**
 * Of offers that passed, best first, those to put ahead of the rest: what an exception allows is
 * dearer, and would otherwise rank out of sight.
 */
export function leadingByException<O extends Offer>(ranked: O[], policy: Policy): O[] {
  const excepted = ranked.filter((offer) => isExcepted(offer, policy));
  const named = excepted.filter((offer) => isGrantedByName(policy, offer));
  return named.length > 0 ? named : excepted.slice(0, LEADING_EXCEPTIONS);
}
