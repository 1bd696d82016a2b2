import { ticketStatusesOf } from "@/lib/suppliers/order-checks";
import { sum } from "@/lib/travel/money";
import { type Listing, listingSchema } from "@/lib/travel/offer";
import { paidFor } from "../discount";
import { hasLiveTickets, isLive, ticketNumbersOf } from "../liveness";
import { purposeOf } from "../purpose";
import type { ItemStatus, TripSummary } from "../summary";
import { capturedOf, chargedOf, isAuthorizationInDoubt, wasUndone } from "./account";
import { cardRefundsOf } from "./refund-balance";
import { timelineOf } from "./timeline";
import {
  attemptsAt,
  lostCreateOf,
  type Trip,
  type TripItem,
  type TripPayment,
  verdictOf,
} from "./trip";

type PaymentSummary = NonNullable<TripSummary["payment"]>;

export function summarizeTrip(trip: Trip): TripSummary {
  const { id, status, journeyId, dueAt, payment, cancellation } = trip;
  const toPay = trip.items.filter(({ ended }) => !ended).map(({ offer }) => offer.price.dueLater);
  return {
    id,
    status,
    journeyId,
    purpose: purposeOf(trip.policy),
    isCancelling: cancellation !== undefined,
    charged: chargedOf(trip),
    captured: capturedOf(trip),
    refunds: cardRefundsOf(trip).map(({ amount, status, owedAt, positions, outstanding }) => {
      return { amount, status, positions, outstanding, at: new Date(owedAt).toISOString() };
    }),
    dueLater: sum(toPay, trip.dueLater.currency),
    items: trip.items.map((item) => {
      const { partId, offer, ref, order, discount, ended } = item;
      const issued = order ? ticketNumbersOf(order, "issued") : [];
      const voided = order ? ticketNumbersOf(order, "voided") : [];
      const ticketNumbers = issued.length > 0 ? issued : voided;
      return {
        partId,
        kind: offer.kind,
        status: itemStatusOf(trip, item),
        locator: ref?.locator,
        vendorLocator: order?.vendorLocator,
        ticketNumbers: ticketNumbers.length > 0 ? ticketNumbers : undefined,
        listing: listingOf(item),
        paid: paidFor(item),
        lostExtras: item.lostExtras,
        requests: item.requests,
        discount,
        isEnding: !ended && cancellation?.lines.some(({ position }) => position === item.position),
        isEnded: ended !== undefined,
        ended,
      };
    }),
    payment: payment ? summarizePayment(trip, payment) : null,
    steps: timelineOf(trip),
    nextCheckAt: status === "pending" && dueAt ? new Date(dueAt).toISOString() : undefined,
  };
}

/** What was bought, at the times that its supplier now gives. */
export function listingOf({ offer, revised }: TripItem): Listing {
  return listingSchema.parse(revised ? { ...offer, slices: revised } : offer);
}

export function itemStatusOf(trip: Trip, item: TripItem): ItemStatus {
  const { order, position, ended } = item;
  if (item.byHand?.how === "written_off") return "written_off";
  if (ended?.way === "void") return "voided";
  if (ended)
    return ended.way === "refund" && item.offer.kind === "flight" ? "refunded" : "cancelled";
  const hasFailed = trip.failure?.position === position;
  if (!order) {
    const isInDoubt = item.ref !== undefined || lostCreateOf(trip, item) !== undefined;
    const isGivenUp = trip.status === "rolled_back" || trip.status === "cancelled";
    if (isInDoubt) return isGivenUp ? "failed" : "checking";
    return hasFailed ? "failed" : "not_started";
  }
  if (ticketStatusesOf(order).includes("voided") && !hasLiveTickets(order)) return "voided";
  if (!isLive(order)) {
    return wasUndone(item) || item.securedAt !== undefined ? "cancelled" : "failed";
  }
  const verdict = verdictOf(trip, item);
  switch (verdict) {
    case "complete":
      return item.offer.kind === "flight" ? "ticketed" : "confirmed";
    case "held":
    case "partly_ticketed":
    case "requested":
      return verdict;
    case "retimed":
      return item.revised ? "ticketed" : "checking";
    case "cancelled":
    case "refused":
      return item.isRefundOwed ? "cancelled" : "checking";
    default:
      return "checking";
  }
}

function summarizePayment(trip: Trip, { amount, intentId, state }: TripPayment): PaymentSummary {
  const status = state?.status === "processing" ? "checking" : state?.status;
  const isAsking = status === "needs_authentication" && !trip.failure;
  return {
    status: status ?? statusBeforeAnyState(trip),
    amount,
    intentId,
    clientSecret: isAsking ? state?.clientSecret : undefined,
  };
}

function statusBeforeAnyState(trip: Trip): PaymentSummary["status"] {
  if (isAuthorizationInDoubt(trip)) return "checking";
  const last = attemptsAt(trip, "payment", "authorize").at(-1);
  return last?.outcome?.kind === "rejected" ? "declined" : "not_started";
}
