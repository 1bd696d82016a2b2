import type { Rule } from "@/lib/policy/schema/rule";

/** What staff call each reason for withholding an offer. */
export const RULE_LABELS: Record<Rule, string> = {
  cabin: "Cabin",
  unknown_cabin: "Unknown cabin",
  fare_family: "Fare family",
  unknown_fare_family: "Unknown fare family",
  fare_cap: "Fare cap",
  nightly_cap: "Nightly cap",
  car_class: "Car class",
  unknown_car_class: "Unknown car class",
  unknown_fees: "Fees of unknown amount",
  unknown_exchange_rate: "No exchange rate",
  preferred_carrier: "Preferred airlines",
  blocked_carrier: "Blocked airline",
  advance_purchase: "Advance purchase",
  trip_budget: "Trip budget",
  members_only: "Members only",
  seat_cap: "Seat fee cap",
  bag_limit: "Paid bags",
};
