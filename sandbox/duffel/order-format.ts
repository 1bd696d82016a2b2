import { z } from "zod";
import { totalMinorOf } from "../flights/fares";
import { BAG_KG } from "../orders/extras";
import { expectedSlices, type FlightOrder, type Order, orderTotal } from "../orders/order";
import { findOrder } from "../orders/state";
import { allStand } from "../orders/statuses";
import { voidDeadlineMs } from "../orders/undo";
import { encodeKey } from "../support/encoding";
import { decimal, decimalOf } from "../support/money";
import { HOUR_MS, isoInstant } from "../support/time";
import type { World } from "../world/world";
import { fareFieldsOf, isLowCost, segmentIdOf, slicesOf } from "./flight-format";
import { orderIdOf } from "./order-id";
import { isShown, metadataSchema } from "./protocol";

export const QUOTE_LIFETIME_MS = HOUR_MS;

/** What cancelling an order would return. */
export const quoteSchema = z.object({
  orderId: z.string(),
  refundMinor: z.int(),
  isCredit: z.boolean().optional(),
  atMs: z.number(),
});
export type Quote = z.infer<typeof quoteSchema>;

const detailsSchema = z.object({
  offerId: z.string(),
  metadata: metadataSchema,
  passengers: z.array(z.looseObject({})),
  paidAtMs: z.number().optional(),
  cancelledAtMs: z.number().optional(),
  confirmedQuote: quoteSchema.optional(),
});
export type OrderDetails = z.infer<typeof detailsSchema>;

export const detailsOf = (order: FlightOrder): OrderDetails => detailsSchema.parse(order.details);

export const isShownFlight = (order: Order | undefined): order is FlightOrder =>
  order?.kind === "flight" && isShown(order);

export function orderWithId(world: World, id: string): FlightOrder | undefined {
  const order = findOrder(world, "duffel", id.replace(/^ord_0000/, ""));
  return isShownFlight(order) && orderIdOf(order) === id ? order : undefined;
}

/** Low-cost airlines allow no void. */
export function voidWindowEndsAtMs(order: FlightOrder): number | undefined {
  const [ticket] = order.tickets;
  return ticket && !isLowCost(order.fare) ? voidDeadlineMs(order, ticket) : undefined;
}

/** A payment is pending, and the order unpaid, until the airline has taken it. */
export const settledAtMs = (order: FlightOrder): number | undefined =>
  order.tickets.length > 0 ? detailsOf(order).paidAtMs : undefined;

const isLive = ({ statuses }: Order): boolean =>
  statuses.length > 0 && !allStand(statuses, "failed");

/** The only sign that Duffel gives of a cancelled or retimed flight. */
function airlineChangesOf(order: FlightOrder, passengerIds: string[]): object[] {
  const isPaid = settledAtMs(order) !== undefined;
  const isCancelled = order.statuses.includes("UN") || (isPaid && order.statuses.includes("UC"));
  if (!isCancelled && (!order.delay || order.delay.isOnTheDay)) return [];
  const struck = order.fare.slices
    .flat()
    .filter((_, segment) =>
      isCancelled ? /U[NC]/.test(order.statuses[segment] ?? "") : segment === order.delay?.segment,
    );
  const isStruck = (_: object, slice: number): boolean =>
    struck.some((flight) => order.fare.slices[slice]?.includes(flight));
  const now = slicesOf({ ...order.fare, slices: expectedSlices(order) }, passengerIds);
  return [
    {
      id: `aic_0000${order.locator}`,
      order_id: orderIdOf(order),
      action_taken: null,
      available_actions: isCancelled ? ["cancel"] : ["accept", "cancel"],
      removed: slicesOf(order.fare, passengerIds).filter(isStruck),
      added: isCancelled ? [] : now.filter(isStruck),
    },
  ];
}

const instantOrNull = (atMs: number | undefined): string | null =>
  atMs === undefined ? null : isoInstant(atMs);

/** A credit has its code, the number of the ticket that it replaces, once it is confirmed. */
function creditsOf(order: FlightOrder): object[] {
  const { prices, currency } = order.fare;
  const isConfirmed = detailsOf(order).cancelledAtMs !== undefined;
  return order.travelers.map(({ id, type }) => ({
    passenger_id: id,
    credit_name: "Flight credit",
    credit_amount: decimal(totalMinorOf(prices[type]), currency),
    credit_currency: currency,
    credit_code: isConfirmed
      ? order.tickets.find(({ travelerId }) => travelerId === id)?.number
      : null,
  }));
}

export function cancellationOf(quote: Quote, order: FlightOrder): object {
  const { cancelledAtMs } = detailsOf(order);
  const destination = settledAtMs(order) ? "balance" : "awaiting_payment";
  return {
    id: `ore_${encodeKey(quote)}`,
    live_mode: false,
    order_id: quote.orderId,
    created_at: isoInstant(quote.atMs),
    expires_at: isoInstant(quote.atMs + QUOTE_LIFETIME_MS),
    confirmed_at: instantOrNull(cancelledAtMs),
    refund_amount: decimal(quote.refundMinor, order.fare.currency),
    refund_currency: order.fare.currency,
    refund_to: quote.isCredit ? "airline_credits" : destination,
    airline_credits: quote.isCredit ? creditsOf(order) : [],
  };
}

function servicesOf({ extras = [], fare, travelers, locator }: FlightOrder): object[] {
  const segmentIds = fare.slices.flat().map(segmentIdOf);
  return extras.map(({ traveler, seat, priceMinor }, at) => ({
    id: `ser_0000${locator}${at}`,
    type: seat ? "seat" : "baggage",
    quantity: 1,
    passenger_ids: [travelers[traveler]?.id],
    segment_ids: seat ? [segmentIds[seat.segment]] : segmentIds,
    metadata: seat
      ? { designator: seat.name, disclosures: [], name: null }
      : { type: "checked", maximum_weight_kg: BAG_KG },
    total_amount: decimal(priceMinor, fare.currency),
    total_currency: fare.currency,
  }));
}

export function orderOf(order: FlightOrder): object {
  const { offerId, metadata, passengers, cancelledAtMs, confirmedQuote } = detailsOf(order);
  const paidAtMs = settledAtMs(order);
  const passengerIds = order.travelers.map(({ id }) => id);
  return {
    id: orderIdOf(order),
    type: order.isInstant ? "instant" : "hold",
    offer_id: offerId,
    booking_reference: order.locator,
    created_at: isoInstant(order.createdAtMs),
    cancelled_at: instantOrNull(cancelledAtMs),
    cancellation: confirmedQuote ? cancellationOf(confirmedQuote, order) : null,
    content: "managed",
    metadata,
    passengers,
    services: servicesOf(order),
    available_actions:
      cancelledAtMs === undefined && !order.statuses.includes("HX") ? ["cancel"] : [],
    void_window_ends_at: instantOrNull(voidWindowEndsAtMs(order)),
    payment_status: {
      // A hold that has lapsed shows false here too.
      awaiting_payment: paidAtMs === undefined && isLive(order),
      payment_required_by: order.isInstant ? null : isoInstant(order.ticketByMs),
      price_guarantee_expires_at: null,
      paid_at: instantOrNull(paidAtMs),
    },
    documents: (order.isTicketless ? [] : order.tickets).map(({ number, travelerId }) => ({
      type: "electronic_ticket",
      unique_identifier: number,
      passenger_ids: [travelerId],
    })),
    airline_initiated_changes: airlineChangesOf(order, passengerIds),
    ...fareFieldsOf({ ...order.fare, slices: expectedSlices(order) }, passengerIds),
    total_amount: decimalOf(orderTotal(order)),
  };
}
