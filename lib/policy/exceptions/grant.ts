import { formatMoney } from "@/lib/travel/money";
import { nameOf } from "@/lib/travel/offer";
import { HOUR_MS } from "@/lib/travel/time";
import { readAmount } from "../document/amount";
import type { Problem } from "../document/read";
import { type Asked, type Decision, rulesAskedFor, type Waiver } from "./schema";

type Grant = Extract<Decision, { decision: "grant" }>;

/** What a grant comes to. It reaches no further than the request, and must let something through. */
export function waiverFor(
  grant: Grant,
  asked: Asked,
  currency: string,
  now: Date,
): Waiver | Problem {
  const maxTotal = readAmount(grant.maxTotal, currency);
  if (typeof maxTotal === "string") return { path: "maxTotal", message: maxTotal };
  const tooLow = (what: string, cost: Waiver["maxTotal"]): Problem => ({
    path: "maxTotal",
    message: `That is less than ${what}, at ${formatMoney(cost, "en-US")}.`,
  });
  const expiresAt = new Date(now.getTime() + grant.hours * HOUR_MS).toISOString();
  const bounds = { journeys: asked.journeys, maxTotal, expiresAt };
  const cheapestFirst = asked.options.toSorted(
    (a, b) => a.listing.price.total.minor - b.listing.price.total.minor,
  );

  if (grant.optionKeys) {
    const offerKeys = [...new Set(grant.optionKeys)];
    const options = cheapestFirst.filter(({ key }) => offerKeys.includes(key));
    const dearest = options.at(-1)?.listing;
    if (asked.overBudget || !dearest || options.length < offerKeys.length) {
      return { path: "optionKeys", message: "That is not among the withheld options." };
    }
    if (dearest.price.total.minor > maxTotal.minor)
      return tooLow(nameOf(dearest), dearest.price.total);
    // Whoever picks a fare has seen its airline.
    const rules = new Set([...rulesAskedFor({ ...asked, options }), "preferred_carrier" as const]);
    return { ...bounds, rules: [...rules], offerKeys };
  }

  const rules = [...new Set(grant.rules)];
  const unasked = rules.find((rule) => !rulesAskedFor(asked).includes(rule));
  if (unasked) return { path: "rules", message: `The request does not break "${unasked}".` };
  const freed = cheapestFirst.find((option) => option.rules.every((rule) => rules.includes(rule)));
  const least = asked.overBudget?.total ?? freed?.listing.price.total;
  if (!least) return { path: "rules", message: "Every option would still break another rule." };
  if (least.minor <= maxTotal.minor) return { ...bounds, rules };
  return tooLow(asked.overBudget ? "the trip" : "the cheapest option it would allow", least);
}
