import type { QuoteSummary } from "@/lib/booking/summary";
import { isExcepted } from "@/lib/policy/gate";
import type { Policy } from "@/lib/policy/policies";
import { overTripBudget } from "@/lib/policy/trip-budget";
import type { Formatter } from "@/lib/replies/formatter";
import { describePolicy } from "@/lib/replies/policy-words";
import type { Card } from "@/lib/shopping/search-results";
import { barredCards, searchesWithout } from "../state/barred";
import type { State } from "../state/state";
import type { Conversation } from "../state/store";
import type { OptionView, PolicyView } from "./schema";

export function policyView(policy: Policy, formatter: Formatter): PolicyView {
  const { name, version, personalTrips, isMember, requests: exceptions } = policy;
  return {
    name,
    version,
    rules: describePolicy(policy, formatter),
    personalTrips,
    isMember,
    exceptions,
  };
}

export function exceptionMark({ offer }: Card, policy: Policy): Pick<OptionView, "byException"> {
  return isExcepted(offer, policy) ? { byException: true } : {};
}

/** Whatever the policy now forbids leaves the screen at once, even before a turn has said so. */
export function withinPolicy(
  { state, policies }: Conversation,
  quote: QuoteSummary | null,
): { state: State; quote: QuoteSummary | null } {
  const policy = policies[state.policy];
  const barred = barredCards(state, policy);
  const searches = searchesWithout(state, barred);
  const isOverBudget = !!(state.quotedFor && quote && overTripBudget([quote.total], policy));
  return state.quotedFor && (isOverBudget || barred.some(({ isChosen }) => isChosen))
    ? {
        state: { ...state, searches, isUnquotable: isOverBudget, quotedFor: undefined },
        quote: null,
      }
    : { state: { ...state, searches }, quote };
}
