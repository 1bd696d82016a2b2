import { z } from "zod";
import { divide, type Money } from "@/lib/travel/money";
import { type FlightListing, type Listing, nightlyOf, segmentsOf } from "@/lib/travel/offer";
import type { Policy } from "./format";

export const ruleSchema = z.enum([
  "cabin",
  "unknown_cabin",
  "fare_family",
  "unknown_fare_family",
  "fare_cap",
  "nightly_cap",
  "car_class",
  "unknown_car_class",
  "unknown_fees",
  "unknown_exchange_rate",
  "preferred_carrier",
]);
export type Rule = z.infer<typeof ruleSchema>;

/**
 * The rules that an offer breaks by itself. What a supplier leaves unknown fails any rule that
 * reads it. The preferred carriers depend on the other offers, so they are the gate's business.
 */
export function violationsOf(listing: Listing, policy: Policy): Rule[] {
  return [...new Set(judge(listing, policy).filter((rule) => rule !== null))];
}

function judge(listing: Listing, policy: Policy): (Rule | null)[] {
  switch (listing.kind) {
    case "flight":
      return judgeFlight(listing, policy);
    case "hotel":
      return [judgeCap(listing, nightlyOf(listing), policy.hotels.maxNightly, "nightly_cap")];
    case "car":
      return [judgeChoice(listing.carClass, policy.cars.classes, "car_class")];
  }
}

function judgeFlight(flight: FlightListing, { flights: rules }: Policy): (Rule | null)[] {
  const segments = segmentsOf(flight);
  const perSegment = divide(flight.perTraveler, segments.length);
  return [
    ...segments.map(({ cabin }) => judgeChoice(cabin, rules.cabins, "cabin")),
    judgeChoice(flight.fareFamily, rules.fareFamilies, "fare_family"),
    judgeCap(flight, perSegment, rules.maxPerSegment, "fare_cap"),
  ];
}

function judgeChoice<T>(
  value: T | null,
  allowed: T[] | undefined,
  rule: "cabin" | "fare_family" | "car_class",
): Rule | null {
  if (!allowed) return null;
  if (value === null) return `unknown_${rule}`;
  return allowed.includes(value) ? null : rule;
}

function judgeCap(listing: Listing, cost: Money, cap: Money | undefined, rule: Rule): Rule | null {
  if (!cap) return null;
  if (cost.currency !== cap.currency) return "unknown_exchange_rate";
  if (cost.minor > cap.minor) return rule;
  return listing.price.hasUnknownFees ? "unknown_fees" : null;
}
