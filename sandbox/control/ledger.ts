import { propertyIdOf } from "../hotels/properties";
import { advanceOf, type FlightOrder, type Order, orderTotal } from "../orders/order";
import { type Intent, refundedMinor } from "../stripe/intent";
import type { World } from "../world/world";
import { type Ledger, type Money, paymentStateSchema } from "./schema";
import { whereaboutsOf } from "./whereabouts";

function extrasEntry({
  extras = [],
  fare,
  travelers,
}: FlightOrder): Ledger["orders"][number]["extras"] {
  if (extras.length === 0) return undefined;
  return extras.map(({ traveler, seat, priceMinor }) => ({
    type: seat ? "seat" : "bag",
    // Where the client numbers its travelers, its own order counts.
    traveler: (Number(travelers[traveler]?.id) || traveler + 1) - 1,
    segment: seat?.segment,
    seat: seat?.name,
    total: { minor: priceMinor, currency: fare.currency },
  }));
}

function orderEntry(order: Order): Ledger["orders"][number] {
  const { kind, supplier, locator, remarks, statuses, state, history } = order;
  const total = orderTotal(order);
  const requests = order.travelers
    .flatMap((traveler) => traveler.requests)
    .map(({ type, code, number = "" }) => `${type} ${code} ${number}`.trim());
  const entry = {
    kind,
    supplier,
    locator,
    reference: remarks[0] ?? "",
    total,
    advance: advanceOf(order),
    statuses,
    state,
    ...whereaboutsOf(order),
    ...(requests.length > 0 && { requests }),
  };
  if (order.kind === "car") return { ...entry, history };
  if (order.kind === "flight") {
    const ticketNumbers = order.isTicketless ? [] : order.tickets.map(({ number }) => number);
    const extras = extrasEntry(order);
    return { ...entry, ...(ticketNumbers.length > 0 && { ticketNumbers }), extras, history };
  }
  const penalty = order.penaltyMinor ? { ...total, minor: order.penaltyMinor } : undefined;
  return { ...entry, propertyId: propertyIdOf(order.rate.hotel), penalty, history };
}

/** An intent enters the ledger when the card's bank first answers for it. */
function paymentEntries(intent: Intent): Ledger["payments"] {
  const { history } = intent;
  const state = history
    .flatMap((each) => paymentStateSchema.safeParse(each.state).data ?? [])
    .at(-1);
  if (!state) return [];
  const money = (minor: number): Money => ({ minor, currency: intent.currency.toUpperCase() });
  const refunds = intent.refunds.map(({ amountMinor, status, hasBounced, metadata }) => ({
    amount: money(amountMinor),
    state: hasBounced ? ("bounced" as const) : status,
    isByHand: Object.keys(metadata).length === 0,
  }));
  const wasAuthorized = history.some((each) => each.state === "authorized");
  return [
    {
      intentId: intent.id,
      reference: intent.metadata.reference ?? "",
      state,
      authorized: money(wasAuthorized ? intent.amountMinor : 0),
      captured: money(intent.capturedMinor),
      refunded: money(refundedMinor(intent)),
      ...(refunds.length > 0 && { refunds }),
      history,
    },
  ];
}

export function ledgerOf(world: World): Ledger {
  return {
    orders: [...world.orders.values()].map(orderEntry),
    payments: [...world.intents.values()].flatMap(paymentEntries),
    calls: [...world.calls.values()],
  };
}
