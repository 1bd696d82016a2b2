import { z } from "zod";
import { fareTotal } from "../flights/fares";
import { isOwedRefund } from "../orders/disruptions";
import { type FlightOrder, liveTickets, orderTotal } from "../orders/order";
import { saveOrder } from "../orders/state";
import { type TicketingRefusal, ticket } from "../orders/ticketing";
import { cancelSegments, withdrawTickets } from "../orders/undo";
import { decodeKey } from "../support/encoding";

import { minorFromDecimal } from "../support/money";
import { slug } from "../support/text";
import { isoInstant } from "../support/time";
import type { World } from "../world/world";
import { canPay } from "./account";
import { paymentSchema } from "./create-order";
import {
  cancellationOf,
  detailsOf,
  isShownFlight,
  orderOf,
  orderWithId,
  QUOTE_LIFETIME_MS,
  type Quote,
  quoteSchema,
  settledAtMs,
  voidWindowEndsAtMs,
} from "./order-format";
import { orderIdOf } from "./order-id";
import { duffelEndpoint, type ErrorCode, failure, idOf, page, pageSchema, reply } from "./protocol";

export const getOrder = duffelEndpoint({
  op: "flight.read",
  input: z.unknown(),
  answer({ world, http }) {
    const order = orderWithId(world, idOf(http));
    return order ? reply(orderOf(order)) : failure("not_found");
  },
});

export const listOrders = duffelEndpoint({
  op: "flight.read",
  input: pageSchema.extend({
    offer_id: z.string().optional(),
    booking_reference: z.string().optional(),
    "created_at[after]": z.iso.datetime().optional(),
  }),
  answer({ world, http }, query) {
    const names = (http.req.queries("passenger_name[]") ?? []).map(slug);
    const carries = ({ travelers }: FlightOrder, name: string): boolean =>
      travelers.some(({ givenName, surname }) => slug(`${givenName} ${surname}`).includes(name));
    const orders = [...world.orders.values()]
      .filter(isShownFlight)
      .filter(({ createdAtMs }) => createdAtMs > Date.parse(query["created_at[after]"] ?? "1970"))
      .filter((order) => names.length === 0 || names.some((name) => carries(order, name)))
      .filter((order) => !query.offer_id || detailsOf(order).offerId === query.offer_id)
      .filter(({ locator }) => !query.booking_reference || locator === query.booking_reference);
    return page(orders.reverse(), query, orderOf);
  },
});

const PAYMENT_FAILURES: Readonly<Record<TicketingRefusal, ErrorCode>> = {
  already_ticketed: "already_paid",
  not_confirmed: "offer_no_longer_available",
  secure_flight_missing: "validation_required",
  quote_expired: "past_payment_required_by_date",
  price_changed: "payment_amount_does_not_match_order_amount",
};

export const createPayment = duffelEndpoint({
  op: "flight.ticket",
  input: z.object({ order_id: z.string(), payment: paymentSchema }),
  answer({ world, fault }, { order_id, payment }) {
    const order = orderWithId(world, order_id);
    if (!order) return failure("not_found");
    const details = detailsOf(order);
    if (details.cancelledAtMs) return failure("already_cancelled");
    if (details.paidAtMs) return failure("already_paid");
    if (world.nowMs() > order.ticketByMs) return failure("past_payment_required_by_date");

    const paidMinor = minorFromDecimal(payment.amount, payment.currency);
    if (!canPay(world, paidMinor)) return failure("insufficient_balance");
    const acceptsTotal = (minor: number): boolean =>
      payment.currency === order.fare.currency && minor === paidMinor;
    const result = ticket(world, order, { acceptsTotal, repricesExpiredQuote: false }, fault);
    if (result.kind === "refused") return failure(PAYMENT_FAILURES[result.reason]);
    order.details = { ...details, paidAtMs: world.nowMs() };
    saveOrder(world, order);
    const made = { id: `pay_0000${order.locator}`, created_at: isoInstant(world.nowMs()) };
    return reply({ ...made, ...payment, order_id, live_mode: false }, 201);
  },
});

/** What cancelling now would do to the tickets. Undefined if it would return no money. */
function ticketFate(world: World, order: FlightOrder): "voided" | "refunded" | undefined {
  if (liveTickets(order).length === 0) return undefined;
  if (world.nowMs() <= (voidWindowEndsAtMs(order) ?? 0)) return "voided";
  return isOwedRefund(order) ? "refunded" : undefined;
}

const isLost = (world: World, order: FlightOrder): boolean =>
  liveTickets(order).length > 0 && !ticketFate(world, order);

const givesCredit = (world: World, order: FlightOrder): boolean =>
  isLost(world, order) && world.has("airline_credits");

function refundMinorOf(world: World, order: FlightOrder): number {
  if (!settledAtMs(order) || (isLost(world, order) && !givesCredit(world, order))) return 0;
  // A credit is for the tickets alone.
  return (givesCredit(world, order) ? fareTotal(order.fare) : orderTotal(order)).minor;
}

/** Only a quote: nothing changes until it is confirmed. */
export const quoteCancellation = duffelEndpoint({
  op: "flight.read",
  input: z.object({ order_id: z.string() }),
  answer({ world }, { order_id }) {
    const order = orderWithId(world, order_id);
    if (!order) return failure("not_found");
    if (detailsOf(order).cancelledAtMs) return failure("already_cancelled");
    return reply(cancellationOf(quoteFor(world, order), order), 201);
  },
});

function quoteFor(world: World, order: FlightOrder): Quote {
  const refundMinor = refundMinorOf(world, order);
  const isCredit = givesCredit(world, order);
  return { orderId: orderIdOf(order), refundMinor, isCredit, atMs: world.nowMs() };
}

export function cancelOrder(
  world: World,
  order: FlightOrder,
  quote = quoteFor(world, order),
): void {
  const fate = ticketFate(world, order);
  order.details = { ...detailsOf(order), cancelledAtMs: world.nowMs(), confirmedQuote: quote };
  if (fate) withdrawTickets(world, order, liveTickets(order), fate);
  else order.isForfeited = liveTickets(order).length > 0;
  cancelSegments(world, order);
}

function readQuote(world: World, id: string): { quote: Quote; order: FlightOrder } | undefined {
  const quote = decodeKey(quoteSchema, id.replace(/^ore_/, ""));
  const order = quote && orderWithId(world, quote.orderId);
  return order && { quote, order };
}

export const confirmCancellation = duffelEndpoint({
  op({ world, http }) {
    const order = readQuote(world, idOf(http))?.order;
    return order && ticketFate(world, order) === "voided" ? "flight.void" : "flight.cancel";
  },
  input: z.unknown(),
  answer({ world, http }) {
    const found = readQuote(world, idOf(http));
    if (!found) return failure("not_found");
    const { quote, order } = found;
    if (detailsOf(order).cancelledAtMs) return failure("already_cancelled");
    const isOld = world.nowMs() > quote.atMs + QUOTE_LIFETIME_MS;
    const hasChanged =
      quote.refundMinor !== refundMinorOf(world, order) ||
      Boolean(quote.isCredit) !== givesCredit(world, order);
    if (isOld || hasChanged) {
      return failure("order_cancellation_stale");
    }
    cancelOrder(world, order, quote);
    return reply(cancellationOf(quote, order));
  },
});
