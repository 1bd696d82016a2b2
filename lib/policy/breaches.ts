import type { Extra } from "@/lib/travel/extra";
import { withoutExtras } from "@/lib/travel/extras/price";
import type { Money } from "@/lib/travel/money";
import { type FlightListing, type Listing, nightlyOf, segmentsOf } from "@/lib/travel/offer";
import { daysBetween, localDayOf } from "@/lib/travel/time";
import { fareCapOf, limitsOf, nightlyCapAt } from "./limits";
import type { Policy } from "./policies";
import type { Rule } from "./schema/rule";

/** The rules broken, before any exception. What is unknown fails any rule that reads it. */
export function breachesOf(listing: Listing, policy: Policy): Rule[] {
  const verdicts = [
    ...judge(listing, policy),
    ...judgeCap(listing, listing.price.total, policy.tripBudget, "trip_budget"),
  ];
  return [...new Set(verdicts.filter((rule) => rule !== null))];
}

export function isPreferred(listing: Listing, { flights: { preferredCarriers } }: Policy): boolean {
  if (listing.kind !== "flight" || !preferredCarriers) return true;
  return segmentsOf(listing).every(({ carrier }) => preferredCarriers.includes(carrier));
}

function judge(listing: Listing, policy: Policy): (Rule | null)[] {
  switch (listing.kind) {
    case "flight":
      return judgeFlight(listing, policy);
    case "hotel": {
      const cap = nightlyCapAt(listing.property.location, policy);
      // An office can have negotiated rates loaded, which come without being asked for.
      const isBarred = !policy.isMember && listing.privateRate?.kind === "negotiated";
      return [
        isBarred ? "members_only" : null,
        ...judgeCap(listing, nightlyOf(listing), cap, "nightly_cap"),
      ];
    }
    case "car":
      return [judgeChoice(listing.carClass, policy.cars.classes, "car_class")];
  }
}

function judgeFlight(flight: FlightListing, policy: Policy): (Rule | null)[] {
  const { fareFamilies, blockedCarriers, advanceDays } = policy.flights;
  const isBlocked = segmentsOf(flight).some(({ carrier, operator }) =>
    blockedCarriers?.some((blocked) => blocked === carrier || blocked === operator?.carrier),
  );
  return [
    isBlocked ? "blocked_carrier" : null,
    ...flight.slices.flatMap((slice) => {
      const { cabins } = limitsOf(slice, policy);
      return slice.segments.map(({ cabin }) => judgeChoice(cabin, cabins, "cabin"));
    }),
    advanceDays && daysAhead(flight, policy.at) < advanceDays ? "advance_purchase" : null,
    judgeChoice(flight.fareFamily, fareFamilies, "fare_family"),
    ...judgeCap(flight, withoutExtras(flight).perTraveler, fareCapOf(flight, policy), "fare_cap"),
    ...(flight.extras ?? []).map((extra) => judgeExtra(extra, policy)),
  ];
}

export function judgeExtra(extra: Extra, { flights }: Policy): Rule | null {
  const { maxSeatFee: cap, maxPaidBags = Infinity } = flights;
  if (extra.type === "bag") return extra.number > maxPaidBags ? "bag_limit" : null;
  if (!cap || extra.total.minor === 0) return null;
  return extra.total.currency !== cap.currency || extra.total.minor > cap.minor ? "seat_cap" : null;
}

/** Whole days on the calendar of the airport of departure. */
function daysAhead({ slices: [outbound] }: FlightListing, now: string): number {
  const { at } = outbound.segments[0].departure;
  const offsetMs = Date.parse(`${at.slice(0, 16)}Z`) - Date.parse(at);
  const today = localDayOf(new Date(Date.parse(now) + offsetMs).toISOString());
  return daysBetween(today, localDayOf(at));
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

function judgeCap(
  listing: Listing,
  cost: Money,
  cap: Money | undefined,
  rule: Rule,
): (Rule | null)[] {
  if (!cap) return [];
  if (cost.currency !== cap.currency) return ["unknown_exchange_rate"];
  // Both are named, so that lifting the cap never lifts the doubt with it.
  return [
    cost.minor > cap.minor ? rule : null,
    listing.price.hasUnknownFees ? "unknown_fees" : null,
  ];
}
