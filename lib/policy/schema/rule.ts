import { z } from "zod";

/** Why an offer is withheld. */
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
  "blocked_carrier",
  "advance_purchase",
  "trip_budget",
  "members_only",
  "seat_cap",
  "bag_limit",
]);
export type Rule = z.infer<typeof ruleSchema>;
