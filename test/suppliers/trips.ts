import { randomUUID } from "node:crypto";
import type { Read } from "@/lib/suppliers/outcomes";
import type {
  CarQuery,
  FlightQuery,
  FlightSupplier,
  HotelQuery,
  HotelSupplier,
} from "@/lib/suppliers/ports";
import type { Manifest } from "@/lib/travel/party";

const contact = { email: "ada@example.com", phone: "+13125550142" };

export const SOLO: Manifest = {
  contact,
  travelers: [{ givenName: "Ada", familyName: "Okafor", bornOn: "1988-04-12", gender: "female" }],
};

/** Listed youngest first, which no supplier takes as it is. */
export const FAMILY: Manifest = {
  contact,
  travelers: [
    { givenName: "Zoë", familyName: "O'Neill-Müller", bornOn: "2026-08-01", gender: "female" },
    { givenName: "Søren", familyName: "O'Neill-Müller", bornOn: "2019-06-15", gender: "male" },
    {
      givenName: "José",
      familyName: "Núñez",
      bornOn: "1990-02-03",
      gender: "unspecified",
      title: "mr",
    },
    { givenName: "Máire", familyName: "O'Neill-Müller", bornOn: "1985-11-30", gender: "female" },
  ],
};

export const RETURN_TRIP: FlightQuery = {
  slices: [
    { from: "ORD", to: "SFO", date: "2027-03-09" },
    { from: "SFO", to: "ORD", date: "2027-03-12" },
  ],
  party: { adults: 1, childAges: [], lapInfants: 0 },
  cabin: "economy",
  currency: "USD",
};

/** It crosses the date line, and the day on which American clocks go forward. */
export const FAMILY_TOUR: FlightQuery = {
  slices: [
    { from: "DEN", to: "TYO", date: "2027-03-10" },
    { from: "TYO", to: "LON", date: "2027-03-17" },
    { from: "LON", to: "DEN", date: "2027-03-24" },
  ],
  party: { adults: 2, childAges: [7], lapInfants: 1 },
  cabin: "economy",
  currency: "USD",
};

export const STAY: HotelQuery = {
  center: { latitude: 37.7749, longitude: -122.4194 },
  radiusKm: 15,
  timeZone: "America/Los_Angeles",
  checkIn: "2027-03-09",
  checkOut: "2027-03-12",
  rooms: [{ adults: 1, childAges: [] }],
  currency: "USD",
};

export const FAMILY_STAY: HotelQuery = {
  ...STAY,
  rooms: [
    { adults: 1, childAges: [] },
    { adults: 1, childAges: [7, 1] },
  ],
};

export const RENTAL: CarQuery = {
  pickUp: { place: "SFO", date: "2027-03-09", time: "12:00" },
  dropOff: { place: "SFO", date: "2027-03-12", time: "10:00" },
  currency: "USD",
};

export const newReference = () => `HF-${randomUUID().slice(0, 8).toUpperCase()}-1`;

export function newCharge(paymentMethod = "pm_card_visa") {
  const amount = { minor: 41_260, currency: "USD" };
  return { amount, paymentMethod, reference: newReference(), key: randomUUID() };
}

/** The outcome, which a test's set-up needs to be of this kind. */
export function must<T extends { kind: string }, K extends T["kind"]>(kind: K, outcome: T) {
  if (outcome.kind !== kind) throw new Error(`Expected ${kind}, got ${JSON.stringify(outcome)}`);
  return outcome as Extract<T, { kind: K }>;
}

export const answerOf = <T>(read: Read<T>): T => must("ok", read).value;

/** The first offer that suits, freshly priced and ready to be bought. */
export async function priced(supplier, query, suits = (_offer) => true, manifest = SOLO) {
  const found = answerOf(await supplier.search(query)).find(suits);
  const { offer } = must("available", await supplier.price(found));
  return { offer, manifest, reference: newReference() };
}

export function pricedFlight(supplier: FlightSupplier, query = RETURN_TRIP, manifest = SOLO) {
  return priced(supplier, query, (offer) => offer.canHold && offer.fareFamily !== null, manifest);
}

export async function heldFlight(supplier: FlightSupplier, query = RETURN_TRIP, manifest = SOLO) {
  const purchase = await pricedFlight(supplier, query, manifest);
  return { purchase, order: must("accepted", await supplier.hold(purchase)).order };
}

export async function ticketedFlight(supplier: FlightSupplier) {
  const held = await heldFlight(supplier);
  must("accepted", await supplier.ticket(held.order, held.purchase));
  return held;
}

export function pricedRoom(hotels: HotelSupplier, query = STAY, manifest = SOLO) {
  return priced(hotels, query, ({ terms }) => terms.cancellation.kind === "free", manifest);
}

export const statusesOf = (order) => order.segments.map(({ status }) => status);
