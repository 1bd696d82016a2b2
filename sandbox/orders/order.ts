import { z } from "zod";
import { rentalKey, rentalSchema, rentalTotal } from "../cars/rentals";
import { SELLERS } from "../control/fault-table";
import { changeSchema, type Money, orderStateSchema } from "../control/schema";
import { fareKey, fareSchema, fareTotal, travelerTypeSchema } from "../flights/fares";
import type { Flight } from "../flights/schedule";
import { advanceMinor, rateKey, rateSchema, rateTotal } from "../hotels/rates";
import { MINUTE_MS } from "../support/time";
import { extraSchema, extrasMinorOf } from "./extras";

/** A wish passed on to the airline or hotel, which promises nothing. */
const requestSchema = z.object({
  type: z.enum(["meal", "seat", "loyalty", "service", "note"]),
  code: z.string(),
  number: z.string().optional(),
});
export type ExtraRequest = z.infer<typeof requestSchema>;

/** Free text for a hotel's reception, as a request of its first guest. */
export const noteOf = (text: string | null | undefined): ExtraRequest[] =>
  text ? [{ type: "note", code: text }] : [];

const travelerSchema = z.object({
  id: z.string(),
  type: travelerTypeSchema,
  givenName: z.string(),
  surname: z.string(),
  bornOn: z.string().optional(),
  gender: z.string().optional(),
  /** The supplier's own code for the traveler's type, when it differs from ours. */
  passengerCode: z.string().optional(),
  /** The client's own label for the traveler. */
  nameReferenceCode: z.string().optional(),
  hasSecureFlightData: z.boolean(),
  requests: z.array(requestSchema),
});
export type Traveler = z.infer<typeof travelerSchema>;

const ticketSchema = z.object({
  number: z.string(),
  travelerId: z.string(),
  status: z.enum(["issued", "voided", "refunded"]),
  issuedAtMs: z.number(),
});
export type Ticket = z.infer<typeof ticketSchema>;

const recordSchema = z.object({
  supplier: z.enum(SELLERS),
  locator: z.string(),
  /** The first is the client's reference. */
  remarks: z.array(z.string()),
  travelers: z.array(travelerSchema),
  createdAtMs: z.number(),
  /** One code for each flight, or one for the room. Empty once the client has cancelled. */
  statuses: z.array(z.string()),
  state: orderStateSchema,
  history: z.array(changeSchema),
  holdsStock: z.boolean(),
  /** Whatever else the supplier must remember in order to answer, in its own format. */
  details: z.unknown().optional(),
});

const flightOrderSchema = recordSchema.extend({
  kind: z.literal("flight"),
  fare: fareSchema,
  extras: z.array(extraSchema).optional(),
  ticketByMs: z.number(),
  tickets: z.array(ticketSchema),
  /** Paid for at creation, so ticketed as soon as the seats are confirmed. */
  isInstant: z.boolean(),
  /** Its airline shows no tickets. Those kept here stand only for the money paid. */
  isTicketless: z.boolean().optional(),
  isQuoteExpired: z.boolean(),
  /** Given up on tickets that return nothing. They stay on the record as issued. */
  isForfeited: z.boolean().optional(),
  /** One on the day of the flight shows only in flight status, and leaves the order as it was. */
  delay: z
    .object({ segment: z.int(), minutes: z.int(), isOnTheDay: z.boolean().optional() })
    .optional(),
  queue: z.object({ number: z.string(), category: z.string() }).optional(),
});
export type FlightOrder = z.infer<typeof flightOrderSchema>;

const stayOrderSchema = recordSchema.extend({
  kind: z.literal("hotel"),
  rate: rateSchema,
  penaltyMinor: z.int().optional(),
});
export type StayOrder = z.infer<typeof stayOrderSchema>;

const carOrderSchema = recordSchema.extend({ kind: z.literal("car"), rental: rentalSchema });
export type CarOrder = z.infer<typeof carOrderSchema>;

export const orderSchema = z.discriminatedUnion("kind", [
  flightOrderSchema,
  stayOrderSchema,
  carOrderSchema,
]);
export type Order = z.infer<typeof orderSchema>;

export function orderTotal(order: Order): Money {
  if (order.kind === "flight") {
    const { minor, currency } = fareTotal(order.fare);
    return { minor: minor + extrasMinorOf(order.extras), currency };
  }
  return order.kind === "hotel" ? rateTotal(order.rate) : rentalTotal(order.rental);
}

/** What the agency pays on booking. The rest is paid at the hotel or the counter. */
export function advanceOf(order: Order): Money {
  const total = orderTotal(order);
  if (order.kind === "flight") return total;
  return { ...total, minor: order.kind === "hotel" ? advanceMinor(order.rate) : 0 };
}

/** Names the fare or rate that the order bought. */
export function offerKeyOf(order: Order): string {
  if (order.kind === "flight") return fareKey(order.fare);
  return order.kind === "hotel" ? rateKey(order.rate.hotel, order.rate) : rentalKey(order.rental);
}

export const liveTickets = (order: Order): Ticket[] =>
  order.kind === "flight" ? order.tickets.filter(({ status }) => status === "issued") : [];

/** The order's flights at the times that it now shows. */
export function expectedSlices({ fare, delay }: FlightOrder): Flight[][] {
  const late = delay && !delay.isOnTheDay && fare.slices.flat()[delay.segment];
  const shiftMs = (delay?.minutes ?? 0) * MINUTE_MS;
  const shifted = (flight: Flight): Flight => ({
    ...flight,
    departsAtMs: flight.departsAtMs + shiftMs,
    arrivesAtMs: flight.arrivesAtMs + shiftMs,
  });
  return fare.slices.map((slice) => slice.map((each) => (each === late ? shifted(each) : each)));
}
