import type { AuditEntry } from "@/lib/audit/entry";
import { refreshOrders } from "@/lib/booking/act/refresh-orders";
import { readRefunds } from "@/lib/booking/act/refunds";
import { auditedCall } from "@/lib/booking/audited-call";
import { type CancellationLine, entitlementOf } from "@/lib/booking/cancellation-line";
import { paidFor } from "@/lib/booking/discount";
import { hasLiveTickets, isLive } from "@/lib/booking/liveness";
import { orderClientFor } from "@/lib/booking/order-client";
import { capturedOf } from "@/lib/booking/trip/account";
import { isEmptied, isSuppliersFault, wasCancelledFree } from "@/lib/booking/trip/lost-order";
import { refundAt, repaidFor, withDebt } from "@/lib/booking/trip/refund-balance";
import { listingOf } from "@/lib/booking/trip/summarize";
import { itemAt } from "@/lib/booking/trip/trip";
import { type OfferName, offerNameOf } from "@/lib/booking/trip-events";
import type { Scope } from "@/lib/platform/scope";
import { subtract } from "@/lib/travel/money";
import { ticketTermsSchema } from "@/lib/travel/ticket-terms";
import type { JourneyOrder } from "@/lib/trips/orders";
import { hasBegun } from "./has-begun";
import { type CancellationTerms, settlementOf, termsAsBooked } from "./settlement";

/** `offer` is absent when it was the payment processor that did not answer. */
export type Unanswered = { kind: "unanswered"; offer?: OfferName };
type Drafted = { audit: AuditEntry[] } & (
  | { kind: "drafted"; lines: CancellationLine[] }
  | Unanswered
);

/** `terms` is absent when the supplier did not answer. */
type ExaminedOrder = JourneyOrder & {
  terms?: CancellationTerms;
  isWaived: boolean;
  audit: AuditEntry[];
};

/** Reads each order and Stripe's refunds afresh, to tell what giving up would bring. It writes nothing. */
export async function draftLines(scope: Scope, orders: JourneyOrder[]): Promise<Drafted> {
  const trips = new Map(orders.map(({ trip }) => [trip.id, trip]));
  const [findings, lists] = await Promise.all([
    Promise.all(orders.map((order) => examine(scope, order))),
    Promise.all(
      [...trips.values()]
        .filter((trip) => capturedOf(trip).minor > 0)
        .map(async (trip) => {
          const { isAnswered, applyTo } = await readRefunds(scope, trip);
          return { isAnswered, ...applyTo(trip) };
        }),
    ),
  ]);
  const audit = [
    ...findings.flatMap((finding) => finding.audit),
    ...lists.flatMap((list) => list.audit?.filter(({ type }) => type === "supplier_call") ?? []),
  ];
  if (lists.some(({ isAnswered }) => !isAnswered)) return { kind: "unanswered", audit };
  for (const { trip } of lists) trips.set(trip.id, trip);

  const now = scope.clock.now().getTime();
  const lines: CancellationLine[] = [];
  for (const { trip: read, item, terms, isWaived } of findings) {
    if (!terms) return { kind: "unanswered", offer: offerNameOf(item), audit };
    const { position, order } = item;
    const trip = trips.get(read.id) ?? read;
    const paid = paidFor(item);
    const ceiling = { ...paid, minor: paid.minor - repaidFor(trip, position) };
    const settlement = settlementOf(item, terms, { isWaived, ceiling });
    // Each line is owed on top of those before it, just as Confirm would record them.
    const debt = { key: `line-${position}`, amount: settlement.refund, positions: [position] };
    const indebted = withDebt(trip, debt, now);
    trips.set(trip.id, indebted);
    const { amount: refund, offset: repaid } = refundAt(indebted, debt.key);
    lines.push({
      ...settlement,
      refund,
      repaid,
      penalty: subtract(paid, entitlementOf({ ...settlement, refund, repaid })),
      isAlreadyCancelled:
        (settlement.way === "desk" && isEmptied(item) && !hasBegun(item, now)) || undefined,
      partId: item.partId,
      tripId: trip.id,
      position,
      listing: listingOf(item),
      locator: item.ref?.locator,
      ticketTerms: order && hasLiveTickets(order) ? ticketTermsSchema.parse(terms) : undefined,
    });
  }
  return { kind: "drafted", lines, audit };
}

async function examine(scope: Scope, known: JourneyOrder): Promise<ExaminedOrder> {
  const { can, position } = known.item;
  if (!can.readBack || !can.cancel)
    return { ...known, terms: { way: "desk" }, isWaived: false, audit: [] };
  const { trip, audit = [] } = await refreshOrders(scope, known.trip, [position]);
  const item = itemAt(trip, position);
  const { order, offer } = item;
  const isWaived = isSuppliersFault(trip, item);
  const found = (terms?: CancellationTerms): ExaminedOrder => ({
    trip,
    item,
    terms,
    isWaived,
    audit,
  });
  if (!order || item.reading.misses) return found();

  const now = scope.clock.now().getTime();
  // What a part that has been partly flown or slept in is still worth, only a person can say.
  if (hasBegun(item, now)) return { ...found({ way: "desk" }), isWaived: false };
  if (!isLive(order))
    return found({ way: isWaived || wasCancelledFree(item, now) ? "gone" : "desk" });
  if (offer.kind !== "flight") return found(termsAsBooked(offer, now));
  const { tickets } = orderClientFor(scope, offer);
  if (!tickets || !hasLiveTickets(order)) return found({ way: "desk" });

  const call = { supplier: offer.supplier, op: "flight.read" };
  const { result, entry } = await auditedCall(scope, call, () => tickets.terms(order));
  audit.push(entry);
  if (result.kind !== "ok") return found();
  // Sabre says only that it can void now. The window that it was sold with is never too long.
  const { voidableUntil } = offer.terms;
  const until = voidableUntil && Date.parse(voidableUntil) > now ? voidableUntil : undefined;
  return found(result.value.way === "void" ? { until, ...result.value } : result.value);
}
