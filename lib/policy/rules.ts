import type { Offer } from "@/lib/travel/offer";
import { breachesOf } from "./breaches";
import type { Policy } from "./policies";
import type { Rule } from "./schema/rule";
import { waives } from "./waiver";

export { type Rule, ruleSchema } from "./schema/rule";

/**
 * The rules that an offer breaks by itself and that no exception lifts for it. The preferred
 * carriers depend on the other offers, so they are the gate's business.
 */
export function violationsOf(offer: Offer, policy: Policy): Rule[] {
  return breachesOf(offer, policy).filter((rule) => !waives(policy, offer, rule));
}
