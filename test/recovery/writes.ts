import type { Operation, Supplier } from "@/sandbox/control/fault-table";
import type { Fault } from "@/sandbox/control/schema";
import { fault, type Wish } from "../booking/bookings";

/** A supplier write, a trip that reaches it, and how that trip must end. */
export type Write = {
  supplier: Supplier;
  on: Operation;
  wish: Wish;
  /** The failure that calls for this write, if it is an undo. */
  cause?: Fault;
  /** Made in cancelling the trip, once it is booked. */
  isCancelling?: boolean;
  /** When the process dies before the supplier has acted, and after. */
  endings: { before: string; after: string };
};

const FINISHED = { before: "booked", after: "booked" };
const UNDONE = { before: "undone", after: "undone" };
const CANCELLED = { before: "cancelled", after: "cancelled" };
/** A create is never sent twice, so one that did not arrive ends its trip. */
const SENT_ONCE = { before: "undone", after: "booked" };
/** Nothing can tell whether an Amadeus hotel was booked. */
const UNKNOWABLE = { before: "with_person", after: "with_person" };

const NO_ROOM = fault("hotel.book", "sold_out");
const NO_TICKET = fault("flight.ticket", "price_up");

const sabre = { flight: "sabre", hotel: "sabre" };
// Duffel's cheapest fares can be neither held nor voided.
const duffel = { flight: "duffel", hotel: "duffel", party: "in business class" };
const amadeus = { flight: "amadeus", hotel: "sabre" };
const withCar = { flight: "sabre", hotel: null, car: "sabre" };
const flightOnly = { flight: "sabre", hotel: null };

const ROWS: [Supplier, Operation, Wish, Write["endings"], Fault?][] = [
  ["stripe", "payment.authorize", flightOnly, FINISHED],
  ["stripe", "payment.capture", flightOnly, FINISHED],
  ["stripe", "payment.release", sabre, UNDONE, NO_ROOM],
  ["sabre", "flight.hold", sabre, SENT_ONCE],
  ["sabre", "flight.ticket", sabre, FINISHED],
  ["sabre", "hotel.book", sabre, SENT_ONCE],
  ["sabre", "car.book", withCar, SENT_ONCE],
  ["sabre", "flight.void", { ...sabre, rates: "nonrefundable" }, UNDONE, NO_ROOM],
  ["sabre", "flight.cancel", sabre, UNDONE, NO_ROOM],
  ["sabre", "hotel.cancel", sabre, UNDONE, NO_TICKET],
  ["sabre", "car.cancel", withCar, UNDONE, NO_TICKET],
  ["amadeus", "flight.hold", amadeus, SENT_ONCE],
  ["amadeus", "flight.ticket", amadeus, FINISHED],
  ["amadeus", "hotel.book", { flight: "sabre", hotel: "amadeus" }, UNKNOWABLE],
  ["amadeus", "flight.cancel", amadeus, UNDONE, NO_ROOM],
  ["duffel", "flight.hold", duffel, SENT_ONCE],
  ["duffel", "flight.ticket", duffel, FINISHED],
  ["duffel", "flight.book", { flight: "duffel", hotel: null, isInstant: true }, SENT_ONCE],
  ["duffel", "hotel.book", duffel, SENT_ONCE],
  ["duffel", "flight.void", { ...duffel, rates: "nonrefundable" }, UNDONE, NO_ROOM],
  ["duffel", "flight.cancel", duffel, UNDONE, NO_ROOM],
  ["duffel", "hotel.cancel", duffel, UNDONE, NO_TICKET],
];

// Only a person can cancel what Amadeus has ticketed.
const CANCELLING_ROWS: [Supplier, Operation, Wish][] = [
  ["stripe", "payment.refund", flightOnly],
  ["sabre", "flight.void", sabre],
  ["sabre", "flight.cancel", sabre],
  ["sabre", "hotel.cancel", sabre],
  ["sabre", "car.cancel", withCar],
  ["duffel", "flight.void", duffel],
  ["duffel", "hotel.cancel", duffel],
];

export const WRITES: Write[] = [
  ...ROWS.map(([supplier, on, wish, endings, cause]) => ({ supplier, on, wish, endings, cause })),
  ...CANCELLING_ROWS.map(([supplier, on, wish]) => ({
    supplier,
    on,
    wish,
    endings: CANCELLED,
    isCancelling: true,
  })),
];
