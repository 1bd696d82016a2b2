import type { FaultCase } from "@/sandbox/control/fault-table";
import {
  answerOf,
  must,
  newCharge,
  priced,
  pricedFlight,
  pricedRoom,
  RENTAL,
  RETURN_TRIP,
  STAY,
} from "./trips";

/** How each kind of product is sought, priced and ordered. */
export const PRODUCTS = {
  flight: { query: RETURN_TRIP, priced: pricedFlight, create: "hold" },
  hotel: { query: STAY, priced: pricedRoom, create: "book" },
  car: { query: RENTAL, priced: (cars) => priced(cars, RENTAL), create: "book" },
};

export async function ordered(supplier, kind) {
  const purchase = await PRODUCTS[kind].priced(supplier);
  const { order } = must("accepted", await supplier[PRODUCTS[kind].create](purchase));
  return { purchase, order };
}

// For each step: what must exist first, and then the one call, on any adapter of that supplier.
const STEPS = {
  search: async (_, kind) => (one) => one.search(PRODUCTS[kind].query),
  async verify(supplier, kind) {
    const [offer] = answerOf(await supplier.search(PRODUCTS[kind].query));
    return (one) => (kind === "hotel" ? one.ratesAt(offer) : one.price(offer));
  },
  async price(supplier, kind) {
    const { offer } = await PRODUCTS[kind].priced(supplier);
    return (one) => one.price(offer);
  },
  async extras(supplier) {
    const { offer } = await pricedFlight(supplier);
    return (one) => one.seatMaps(offer);
  },
  async create(supplier, kind) {
    const purchase = await PRODUCTS[kind].priced(supplier);
    return (one) => one[PRODUCTS[kind].create](purchase);
  },
  async ticket(supplier, kind) {
    const { order, purchase } = await ordered(supplier, kind);
    return (one) => one.ticket(order, purchase);
  },
  async read(supplier, kind) {
    const { order } = await ordered(supplier, kind);
    return (one) => one.read(order);
  },
  async cancel(supplier, kind) {
    const { order } = await ordered(supplier, kind);
    return (one) => one.cancel(order);
  },
  async void(supplier, kind) {
    const { order, purchase } = await ordered(supplier, kind);
    must("accepted", await supplier.ticket(order, purchase));
    return (one) => one.void(order);
  },
};

/** No adapter refunds. */
export const isUsed = ({ on }: FaultCase) => !on.endsWith(".refund");

/** Sets an operation up in a world, and gives the call that performs it on some adapters. */
export async function prepare(world, { on, supplier }: Omit<FaultCase, "do">) {
  const [kind, step] = on.split(".");
  if (on === "payment.authorize") return ({ payments }) => payments.authorize(newCharge());
  if (kind === "payment") {
    const { intentId } = must("accepted", await world.payments.authorize(newCharge())).payment;
    return ({ payments }) => payments[step](intentId, step);
  }
  if (on === "hotel.read" && supplier === "amadeus") {
    return ({ directory }) => directory.amadeus.searchByName("Harbor", "US");
  }
  if (on === "flight.book") {
    const purchase = await priced(world.flight[supplier], RETURN_TRIP, ({ canHold }) => !canHold);
    return ({ flight }) => flight[supplier].buy(purchase);
  }
  const call = await (STEPS[step] ?? STEPS.create)(world[kind][supplier], kind);
  return (adapters) => call(adapters[kind][supplier]);
}
