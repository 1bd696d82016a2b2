import { z } from "zod";
import { type Order, orderSchema } from "./attribute";
import type { Kind } from "./offer";

// Everyday names for the commonest orders.

/** What a traveler wants more of: "cheaper", "an earlier one". */
export const preferenceSchema = z.enum([
  "cheaper",
  "earlier",
  "later",
  "faster",
  "closer",
  "better",
]);
export type Preference = z.infer<typeof preferenceSchema>;

export const extremeSchema = z.enum([
  "cheapest",
  "dearest",
  "earliest",
  "latest",
  "fastest",
  "closest",
  "best_rated",
]);
export type Extreme = z.infer<typeof extremeSchema>;

export const sortingSchema = z.union([preferenceSchema, orderSchema]);
export type Sorting = z.infer<typeof sortingSchema>;

type Orders = Partial<Record<Kind, Order>>;

function byPrice(direction: Order["direction"]): Orders {
  const order: Order = { attribute: "price", direction };
  return { flight: order, hotel: order, car: order };
}

const EARLIER: Orders = { flight: { attribute: "departure", direction: "asc" } };
const LATER: Orders = { flight: { attribute: "departure", direction: "desc" } };
const FASTER: Orders = { flight: { attribute: "duration", direction: "asc" } };
const CLOSER: Orders = { hotel: { attribute: "distance", direction: "asc" } };
const BEST_RATED: Orders = { hotel: { attribute: "stars", direction: "desc" } };

const ORDERS: Record<Preference | Extreme, Orders> = {
  cheaper: byPrice("asc"),
  cheapest: byPrice("asc"),
  dearest: byPrice("desc"),
  earlier: EARLIER,
  earliest: EARLIER,
  later: LATER,
  latest: LATER,
  faster: FASTER,
  fastest: FASTER,
  closer: CLOSER,
  closest: CLOSER,
  better: { ...FASTER, ...BEST_RATED, car: { attribute: "seats", direction: "desc" } },
  best_rated: BEST_RATED,
};

/** Undefined where the name means nothing for the kind, as "closer" for a flight. */
export function orderNamed(name: Preference | Extreme, kind: Kind): Order | undefined {
  return ORDERS[name][kind];
}
