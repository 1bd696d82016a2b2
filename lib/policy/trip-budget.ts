import { type Money, subtract, sum } from "@/lib/travel/money";
import type { Policy } from "./policies";

/** `excess` is absent when a price is in another currency, which fails the rule all the same. */
export type OverBudget = { total: Money; budget: Money; excess?: Money };

/** Judges everything and everyone on one trip together. An exception raises the budget. */
export function overTripBudget(totals: Money[], policy: Policy): OverBudget | undefined {
  if (!policy.tripBudget) return undefined;
  const { currency } = policy.tripBudget;
  const budget = policy.waivers
    .filter(
      ({ rules, maxTotal }) => rules.includes("trip_budget") && maxTotal.currency === currency,
    )
    .reduce(
      (most, { maxTotal }) => (maxTotal.minor > most.minor ? maxTotal : most),
      policy.tripBudget,
    );
  const foreign = totals.find((amount) => amount.currency !== currency);
  if (foreign) return { total: foreign, budget };
  const total = sum(totals, currency);
  return total.minor > budget.minor
    ? { total, budget, excess: subtract(total, budget) }
    : undefined;
}
