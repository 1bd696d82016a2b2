import type { CaseReason } from "@/lib/cases/cases";
import { extraSchema } from "@/lib/travel/extra";
import { type Money, sum } from "@/lib/travel/money";
import { routesOf } from "@/lib/travel/offer";
import { noticeKeyOf } from "../decide/move";
import type { TripFailure } from "../failure";
import {
  cardOf,
  chargedOf,
  failureOf,
  leftoverOf,
  orderFactsOf,
  undoneOf,
  wasUndone,
} from "../trip/account";
import { firstReconciliationAt, nextReconciliationAt } from "../trip/reconciliation-schedule";
import { withFailure } from "../trip/record";
import { requestDetailsOf } from "../trip/special-requests";
import {
  itemAt,
  lostCreateOf,
  mayBeLive,
  type Target,
  type Trip,
  type TripItem,
} from "../trip/trip";
import type { Booked, EventOf, Leftover } from "../trip-events";
import { cancellationEnding } from "./cancellation-endings";
import type { TripChange } from "./commit";
import { refundEnding } from "./refunds";

/** From here on the trip is only undone. */
export function unwinding(trip: Trip, failure: TripFailure): TripChange {
  const data = { tripId: trip.id, op: "trip.unwind", outcome: failure.cause };
  return { trip: withFailure(trip, failure), audit: [{ type: "step", data }] };
}

export function confirmation(trip: Trip, now: number): TripChange {
  const { items, dueLater } = trip;
  const event: EventOf<"confirmed"> = {
    type: "confirmed",
    parts: items.map(bookedOf),
    charged: chargedOf(trip),
    dueLater,
    isChange: trip.replaces.length > 0,
  };
  const orders = items.flatMap((item) => {
    const unsent = item.requests?.filter(({ isSent }) => !isSent) ?? [];
    return unsent.length > 0 ? requestDetailsOf(trip, item, unsent) : [];
  });
  return {
    trip: {
      ...trip,
      status: "confirmed",
      confirmedAt: now,
      reconcileAt: nextReconciliationAt({ ...trip, confirmedAt: now }, now),
    },
    event,
    handover:
      orders.length > 0
        ? {
            reason: "special_request",
            details: { orders },
            event: (caseReference) => ({ ...event, caseReference }),
          }
        : undefined,
    closes: items.some(({ kept }) => kept) ? ["live_order", "collection"] : undefined,
  };
}

function bookedOf(item: TripItem): Booked {
  const { offer, lostExtras, requests } = item;
  const facts = { ...orderFactsOf(item), requests };
  if (offer.kind !== "flight" || !(offer.extras || lostExtras)) return facts;
  const extras = offer.extras?.map((extra) => extraSchema.parse(extra));
  return { ...facts, routes: routesOf(offer), extras, lostExtras };
}

/** Ends a failed trip: wholly undone, or with a person and an account of what is left. */
export function conclusion(
  trip: Trip,
  failure: TripFailure,
  stuck: Target[],
  now: number,
): TripChange {
  const isStuck = ({ position }: TripItem): boolean => stuck.includes(position);
  const settled = trip.items.filter((item) => !isStuck(item));
  const facts = {
    failure: failureOf(trip, failure),
    undone: settled.filter(wasUndone).map(undoneOf),
    unfound: settled.filter((item) => lostCreateOf(trip, item)).map(orderFactsOf),
    card: cardOf(trip),
    isChange: trip.replaces.length > 0,
  };
  if (stuck.length === 0) {
    const status = failure.cause === "stopped" ? "cancelled" : "rolled_back";
    const reconcileAt = trip.attempts.length > 0 ? firstReconciliationAt(now) : undefined;
    return {
      trip: { ...trip, failure, status, reconcileAt },
      event: { type: "rolled_back", ...facts },
      handover: accountFaultOf(trip, failure),
    };
  }

  const left = trip.items.filter(isStuck);
  const leftovers = left.map((item) => leftoverOf(trip, item));
  const isCardFree = facts.card.state === "released" || facts.card.state === "untouched";
  const canKeep =
    isCardFree && left.length > 0 && leftovers.every(({ state }) => state === "booked");
  const keepable = canKeep ? left.map(({ position }) => position) : [];
  return {
    trip: { ...trip, failure, status: "needs_agent", keepable },
    handover: {
      reason: reasonFor(failure, leftovers),
      atRisk: left.length > 0 ? totalOf(trip, leftovers) : facts.card.amount,
      details: { ...facts, leftovers, references: left.map(({ reference }) => reference) },
      event: (caseReference) => ({
        type: "needs_agent",
        ...facts,
        leftovers,
        canKeep,
        caseReference,
      }),
    },
  };
}

/** An empty balance or a wrong key fails every booking, so staff hear of it though nothing is left. */
function accountFaultOf(trip: Trip, { cause }: TripFailure): TripChange["handover"] {
  const refused = trip.attempts.findLast(
    ({ op, outcome }) =>
      outcome?.isAccountFault || (cause === "payment_error" && op === "authorize"),
  );
  if (!refused) return undefined;
  const { target, outcome } = refused;
  const supplier = target === "payment" ? "stripe" : itemAt(trip, target).offer.supplier;
  return { reason: "account", details: { supplier, answer: outcome?.detail } };
}

/** For a trip that the engine cannot move: a person gets whatever may be live. */
export function handOverStalled(trip: Trip, now: number): TripChange {
  // A person has it already, and can try again.
  if (trip.repair) return { trip: { ...trip, repair: undefined, unfinishedRuns: 0 } };
  if (trip.confirmedAt !== undefined) return stalledAfterBooking(trip, now);
  const positions = trip.items
    .filter((item) => mayBeLive(trip, item))
    .map(({ position }) => position);
  const change = conclusion(trip, { cause: "stalled" }, [...positions, "payment"], now);
  return { ...change, trip: { ...change.trip, dueAt: undefined } };
}

function stalledAfterBooking(trip: Trip, now: number): TripChange {
  const { cancellation, refunds } = trip;
  if (cancellation) {
    const stuck = cancellation.stuck ?? cancellation.lines.map(({ position }) => position);
    const stalled = { ...trip, unfinishedRuns: 0, cancellation: { ...cancellation, stuck } };
    return cancellationEnding(stalled, now);
  }
  const open = refunds.find(({ isTold }) => !isTold);
  if (!open) return { trip: { ...trip, dueAt: undefined } };
  const { key, status } = open;
  return refundEnding(trip, key, status === "due" || status === "pending" ? "unknown" : status);
}

export function lateArrivalEnding(before: Trip, position: number, isStuck: boolean): TripChange {
  const item = itemAt(before, position);
  const told = [...before.told, noticeKeyOf({ type: "late_arrival", target: position })];
  const trip = { ...before, told };
  const atRisk = item.offer.price.total;
  if (isStuck) {
    const leftover = leftoverOf(trip, item);
    return {
      trip: { ...trip, status: "needs_agent", keepable: [], reconcileAt: undefined },
      handover: {
        reason: "live_order",
        atRisk,
        details: { leftovers: [leftover] },
        event: (caseReference) => ({ type: "late_arrival_live", leftover, caseReference }),
      },
    };
  }
  if (!wasUndone(item)) return { trip };
  const undone = undoneOf(item);
  // The traveler owes nothing, but the supplier may bill the agency for the cancellation.
  const mayCost = item.offer.kind !== "flight" && item.undo === "none" && item.completedAt;
  return {
    trip,
    event: { type: "late_arrival_cancelled", undone },
    handover: mayCost ? { reason: "penalty", atRisk, details: { undone } } : undefined,
  };
}

function reasonFor({ cause }: TripFailure, leftovers: Leftover[]): CaseReason {
  if (cause === "stalled") return "stalled";
  if (cause === "uncollected") return "collection";
  if (leftovers.length === 0) return "card_hold";
  return leftovers.some(({ state }) => state === "unknown") ? "unknown_order" : "live_order";
}

function totalOf({ dueLater }: Trip, leftovers: Leftover[]): Money {
  return sum(
    leftovers.map(({ total }) => total),
    dueLater.currency,
  );
}
