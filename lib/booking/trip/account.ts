import { type Money, subtract, sum, zero } from "@/lib/travel/money";
import type { TripFailure } from "../failure";
import { isLive, ticketNumbersOf } from "../liveness";
import type { TripStatus } from "../summary";
import {
  type CardFacts,
  type EventOf,
  type Leftover,
  type OrderFacts,
  offerNameOf,
  type Undone,
} from "../trip-events";
import { amountToCapture } from "./lost-extras";
import {
  attemptsAt,
  itemAt,
  mayHaveHappened,
  type Refund,
  standingItems,
  type Trip,
  type TripItem,
  verdictOf,
} from "./trip";

// The true account of a trip: only what a supplier or the payment processor has shown.

export function capturedOf({ payment, dueLater }: Trip): Money {
  return payment?.state?.captured ?? zero(dueLater.currency);
}

export function chargedOf(trip: Trip): Money {
  return capturedLess(
    trip,
    trip.refunds.filter(({ status }) => status === "succeeded"),
  );
}

/** A refund counts from the moment that it is owed, and stops only when it is known to have failed. */
export function refundableOf(trip: Trip): Money {
  return capturedLess(
    trip,
    trip.refunds.filter(({ status }) => status !== "failed"),
  );
}

function capturedLess(trip: Trip, refunds: Refund[]): Money {
  const captured = capturedOf(trip);
  return subtract(
    captured,
    sum(
      refunds.map(({ amount }) => amount),
      captured.currency,
    ),
  );
}

/** The status of a trip that was booked, by what is left of it. */
export function standingStatusOf(trip: Trip): TripStatus {
  const standing = standingItems(trip);
  if (standing.length === 0) return "cancelled";
  if (standing.some(({ leftToDesk }) => leftToDesk)) return "needs_agent";
  if (standing.some(({ isRefundOwed }) => isRefundOwed)) return "disrupted";
  const isWhole = (item: TripItem): boolean => {
    const verdict = verdictOf(trip, item);
    return verdict === "complete" || (verdict === "retimed" && item.revised !== undefined);
  };
  return standing.every(isWhole) ? "confirmed" : "needs_agent";
}

export function orderFactsOf(item: TripItem): OrderFacts {
  const { offer, ref, order } = item;
  return {
    ...offerNameOf(item),
    total: offer.price.total,
    locator: ref?.locator,
    ticketNumbers: order ? ticketNumbersOf(order, "issued") : [],
    creditCodes: order?.creditCodes,
  };
}

export function failureOf(trip: Trip, failure: TripFailure): EventOf<"rolled_back">["failure"] {
  const { position, ...facts } = failure;
  if (position === undefined) return facts;
  return { ...facts, offer: offerNameOf(itemAt(trip, position)) };
}

export function undoneOf(item: TripItem): Undone {
  return {
    ...orderFactsOf(item),
    voidedTickets: item.order ? ticketNumbersOf(item.order, "voided") : [],
  };
}

export function wasUndone({ order, isTakenBack }: TripItem): boolean {
  return isTakenBack === true && order !== undefined && !isLive(order);
}

export function leftoverOf(trip: Trip, item: TripItem): Leftover {
  return { ...orderFactsOf(item), state: leftoverStateOf(trip, item) };
}

function leftoverStateOf(trip: Trip, item: TripItem): Leftover["state"] {
  const verdict = verdictOf(trip, item);
  if (!verdict || (item.can.readBack && item.reading.misses)) return "unknown";
  if (verdict === "complete") return "booked";
  return verdict === "held" || verdict === "partly_ticketed" ? verdict : "unsettled";
}

export function cardOf(trip: Trip): CardFacts {
  const { payment } = trip;
  const state = cardStateOf(trip);
  if (!payment) return { state, amount: zero(trip.dueLater.currency) };
  const isTaken = state === "charged" || state === "maybe_charged";
  return { state, amount: isTaken ? amountToCapture(trip) : payment.amount };
}

function cardStateOf(trip: Trip): CardFacts["state"] {
  const { payment } = trip;
  if (!payment) return "untouched";
  const { state, reading, authorizedAt } = payment;
  if (state?.status === "captured") return "charged";
  if (state?.status === "released" || state?.status === "declined") {
    return authorizedAt === undefined ? "untouched" : "released";
  }
  const isShownHeld = state?.status === "authorized" && reading.status !== "outdated";
  if (isShownHeld) return "held";
  if (attemptsAt(trip, "payment", "capture").some(mayHaveHappened)) return "maybe_charged";
  return payment.intentId || isAuthorizationInDoubt(trip) ? "maybe_held" : "untouched";
}

/** All tries share one key, so a refusal of any is the answer to all. */
export function isAuthorizationInDoubt(trip: Trip): boolean {
  const attempts = attemptsAt(trip, "payment", "authorize");
  const isRefused = attempts.some(({ outcome }) => outcome?.kind === "rejected");
  return !isRefused && attempts.some(mayHaveHappened);
}
