import { listingSchema } from "@/lib/travel/offer";
import { hasLiveTickets, isLive, ticketNumbersOf } from "../liveness";
import type { ItemStatus, TripSummary } from "../summary";
import { chargedOf, isAuthorizationInDoubt, wasUndone } from "./account";
import { timelineOf } from "./timeline";
import { attemptsAt, type Item, lostCreateOf, type Payment, type Trip, verdictOf } from "./trip";

type PaymentSummary = NonNullable<TripSummary["payment"]>;

export function summarizeTrip(trip: Trip): TripSummary {
  const { id, status, dueLater, dueAt, payment } = trip;
  return {
    id,
    status,
    charged: chargedOf(trip),
    dueLater,
    items: trip.items.map((item) => {
      const { offer, ref, order } = item;
      const issued = order ? ticketNumbersOf(order, "issued") : [];
      const voided = order ? ticketNumbersOf(order, "voided") : [];
      const ticketNumbers = issued.length > 0 ? issued : voided;
      return {
        kind: offer.kind,
        status: itemStatusOf(trip, item),
        locator: ref?.locator,
        vendorLocator: order?.vendorLocator,
        ticketNumbers: ticketNumbers.length > 0 ? ticketNumbers : undefined,
        listing: listingSchema.parse(offer),
      };
    }),
    payment: payment ? summarizePayment(trip, payment) : null,
    steps: timelineOf(trip),
    nextCheckAt: status === "pending" && dueAt ? new Date(dueAt).toISOString() : undefined,
  };
}

function itemStatusOf(trip: Trip, item: Item): ItemStatus {
  const { order, position } = item;
  const hasFailed = trip.failure?.position === position;
  if (!order) {
    const isInDoubt = item.ref !== undefined || lostCreateOf(trip, item) !== undefined;
    const isGivenUp = trip.status === "rolled_back" || trip.status === "cancelled";
    if (isInDoubt) return isGivenUp ? "failed" : "checking";
    return hasFailed ? "failed" : "not_started";
  }
  if (ticketNumbersOf(order, "voided").length > 0 && !hasLiveTickets(order)) return "voided";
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
    default:
      return "checking";
  }
}

function summarizePayment(trip: Trip, { amount, intentId, state }: Payment): PaymentSummary {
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
