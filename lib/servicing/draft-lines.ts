import type { AuditEntry } from "@/lib/audit/entry";
import { refreshOrders } from "@/lib/booking/act/refresh-orders";
import { auditedCall } from "@/lib/booking/audited-call";
import type { CancellationLine } from "@/lib/booking/cancellation-line";
import { paidFor } from "@/lib/booking/discount";
import { hasLiveTickets, isLive } from "@/lib/booking/liveness";
import { orderClientFor } from "@/lib/booking/order-client";
import { refundableOf } from "@/lib/booking/trip/account";
import { listingOf } from "@/lib/booking/trip/summarize";
import { itemAt, type Trip, type TripItem, verdictOf } from "@/lib/booking/trip/trip";
import { type OfferName, offerNameOf } from "@/lib/booking/trip-events";
import type { Scope } from "@/lib/platform/scope";
import { ticketTermsSchema } from "@/lib/suppliers/refunds";
import type { Money } from "@/lib/travel/money";
import type { JourneyOrder } from "@/lib/trips/orders";
import { hasBegun } from "./has-begun";
import { type CancellationTerms, settlementOf, termsAsBooked } from "./settlement";

export type Unanswered = { kind: "unanswered"; offer: OfferName };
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

/** Reads each order afresh, and asks what giving it up would bring. It changes nothing. */
export async function draftLines(scope: Scope, orders: JourneyOrder[]): Promise<Drafted> {
  const findings = await Promise.all(orders.map((order) => examine(scope, order)));
  const audit = findings.flatMap((finding) => finding.audit);
  const lines: CancellationLine[] = [];
  for (const { trip, item, terms, isWaived } of findings) {
    if (!terms) return { kind: "unanswered", offer: offerNameOf(item), audit };
    const circumstances = {
      isWaived,
      ceiling: ceilingOf(trip, item, lines),
    };
    const isTicketed = item.order !== undefined && hasLiveTickets(item.order);
    lines.push({
      ...settlementOf(item, terms, circumstances),
      partId: item.partId,
      tripId: trip.id,
      position: item.position,
      listing: listingOf(item),
      locator: item.ref?.locator,
      ticketTerms: isTicketed ? ticketTermsSchema.parse(terms) : undefined,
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
  if (!isLive(order)) return found({ way: "gone" });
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

/** The supplier has dropped it, or delayed it by so much that the watch has marked it. */
function isSuppliersFault(trip: Trip, item: TripItem): boolean {
  const verdict = verdictOf(trip, item);
  return (
    item.isRefundOwed === true ||
    (!item.isTakenBack && (verdict === "cancelled" || verdict === "refused"))
  );
}

/** What is left of the capture, and of this order's own part of it, after earlier refunds. */
function ceilingOf(trip: Trip, item: TripItem, earlier: CancellationLine[]): Money {
  const total = (amounts: Money[]): number => amounts.reduce((all, { minor }) => all + minor, 0);
  const quoted = earlier.filter(({ tripId }) => tripId === trip.id).map(({ refund }) => refund);
  const repaid = trip.refunds
    .filter(({ status, positions }) => status !== "failed" && positions.includes(item.position))
    .map(({ amount }) => amount);
  const refundable = refundableOf(trip);
  const minor = Math.min(refundable.minor - total(quoted), paidFor(item).minor - total(repaid));
  return { ...refundable, minor };
}
