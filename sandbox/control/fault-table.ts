export const SELLERS = ["amadeus", "sabre", "duffel"] as const;
export type Seller = (typeof SELLERS)[number];

export const SUPPLIERS = [...SELLERS, "stripe"] as const;
export type Supplier = (typeof SUPPLIERS)[number];

export const OPERATIONS = [
  "flight.search",
  "flight.verify",
  "flight.price",
  "flight.extras",
  "flight.hold",
  "flight.ticket",
  "flight.book",
  "flight.read",
  "flight.cancel",
  "flight.void",
  "hotel.search",
  "hotel.verify",
  "hotel.price",
  "hotel.book",
  "hotel.read",
  "hotel.cancel",
  "car.search",
  "car.verify",
  "car.price",
  "car.book",
  "car.read",
  "car.cancel",
  "payment.authorize",
  "payment.capture",
  "payment.release",
  "payment.refund",
  "payment.read",
] as const;
export type Operation = (typeof OPERATIONS)[number];

/** These break the call itself, so they apply to every operation of every supplier. */
export const TRANSPORT_EFFECTS = [
  "http_429",
  "http_500",
  "token_expired",
  "hang",
  "garbled",
  "drop_reply",
] as const;

export const EFFECTS = [
  ...TRANSPORT_EFFECTS,
  "sold_out",
  "no_action",
  "pending",
  "rate_expired",
  "price_up",
  "declined",
  "needs_authentication",
  "error_in_200",
  "status",
  "partial_tickets",
  "late_commit",
  "seat_taken",
] as const;
export type Effect = (typeof EFFECTS)[number];

type Row = { suppliers: readonly Supplier[]; effects: readonly Effect[] };

const UNDOERS = ["sabre", "duffel"] as const;
const SABRE = ["sabre"] as const;
const STRIPE = ["stripe"] as const;

const ANY = [...TRANSPORT_EFFECTS, "error_in_200"] as const;
const SEARCH = [...ANY, "sold_out"] as const;
const CHECK = [...SEARCH, "rate_expired", "price_up"] as const;
const CREATE = [...CHECK, "no_action", "pending", "late_commit"] as const;
const CODED_CREATE = [...CREATE, "status"] as const;

/** Who offers each operation, and what can go wrong with it. */
export const FAULT_TABLE: Readonly<Record<Operation, Row>> = {
  "flight.search": { suppliers: SELLERS, effects: SEARCH },
  "flight.verify": { suppliers: SELLERS, effects: CHECK },
  "flight.price": { suppliers: SELLERS, effects: CHECK },
  // A seat map, or a list of bags.
  "flight.extras": { suppliers: SELLERS, effects: [...SEARCH, "price_up"] },
  "flight.hold": { suppliers: SELLERS, effects: [...CODED_CREATE, "seat_taken"] },
  "flight.ticket": { suppliers: SELLERS, effects: [...CHECK, "pending", "partial_tickets"] },
  // An order that is paid and ticketed as it is created.
  "flight.book": { suppliers: ["duffel"], effects: [...CREATE, "seat_taken"] },
  "flight.read": { suppliers: SELLERS, effects: ANY },
  "flight.cancel": { suppliers: SELLERS, effects: ANY },
  "flight.void": { suppliers: UNDOERS, effects: ANY },
  "hotel.search": { suppliers: SELLERS, effects: SEARCH },
  "hotel.verify": { suppliers: SELLERS, effects: CHECK },
  "hotel.price": { suppliers: SELLERS, effects: CHECK },
  "hotel.book": { suppliers: SELLERS, effects: CODED_CREATE },
  // This includes the hotel directories. Amadeus has nothing else to read.
  "hotel.read": { suppliers: SELLERS, effects: ANY },
  "hotel.cancel": { suppliers: UNDOERS, effects: ANY },
  "car.search": { suppliers: SABRE, effects: SEARCH },
  "car.verify": { suppliers: SABRE, effects: CHECK },
  "car.price": { suppliers: SABRE, effects: CHECK },
  "car.book": { suppliers: SABRE, effects: CODED_CREATE },
  "car.read": { suppliers: SABRE, effects: ANY },
  "car.cancel": { suppliers: SABRE, effects: ANY },
  "payment.authorize": {
    suppliers: STRIPE,
    effects: [...TRANSPORT_EFFECTS, "declined", "needs_authentication"],
  },
  "payment.capture": { suppliers: STRIPE, effects: [...TRANSPORT_EFFECTS, "declined"] },
  "payment.release": { suppliers: STRIPE, effects: TRANSPORT_EFFECTS },
  "payment.refund": { suppliers: STRIPE, effects: [...TRANSPORT_EFFECTS, "declined", "pending"] },
  "payment.read": { suppliers: STRIPE, effects: TRANSPORT_EFFECTS },
};

/** Duffel's orders have no status codes. */
export const canDeliver = (supplier: Supplier, effect: Effect): boolean =>
  supplier !== "duffel" || effect !== "status";

export type FaultCase = { on: Operation; do: Effect; supplier: Supplier };

/** Every combination that the sandbox accepts, one row each, for a test matrix. */
export function everyFaultCase(): FaultCase[] {
  return OPERATIONS.flatMap((on) => {
    const { suppliers, effects } = FAULT_TABLE[on];
    return suppliers.flatMap((supplier) =>
      effects
        .filter((effect) => canDeliver(supplier, effect))
        .map((effect) => ({ on, do: effect, supplier })),
    );
  });
}
