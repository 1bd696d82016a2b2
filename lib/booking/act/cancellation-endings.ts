import { type Money, sum } from "@/lib/travel/money";
import { type CancellationLine, entitlementOf, settlementSchema } from "../cancellation-line";
import { orderFactsOf, standingStatusOf } from "../trip/account";
import { firstReconciliationAt } from "../trip/reconciliation-schedule";
import { withItem, withRefund } from "../trip/record";
import { refundKeyOf } from "../trip/refund-key";
import { type Cancellation, itemAt, standingItems, type Trip } from "../trip/trip";
import type { EventOf, GivenUp } from "../trip-events";
import type { TripChange } from "./commit";
import { owing } from "./refunds";

/** Marks what has been given up, and owes the card for it, once and never more than was captured. */
export function cancellationSettlement(before: Trip, stuck: number[], now: number): TripChange {
  const cancellation = cancellationOf(before);
  const done = cancellation.lines.filter(({ position }) => !stuck.includes(position));
  const trip = done
    .map((line) => ({
      ...itemAt(before, line.position),
      ended: { ...settlementSchema.parse(line), at: now },
    }))
    .reduce(withItem, { ...before, cancellation: { ...cancellation, stuck } });

  // Where the supplier is at fault, the traveler does not wait for a person to be repaid.
  const repaid = cancellation.lines.filter((line) => done.includes(line) || line.isWaived);
  const owed = repaid.filter((line) => entitlementOf(line).minor > 0);
  if (owed.length === 0) return { trip };
  const amount = sum(owed.map(entitlementOf), trip.dueLater.currency);
  const positions = owed.map(({ position }) => position);
  const key = refundKeyOf(trip, cancellation.quoteId);
  return owing(trip, { key, positions, amount }, now);
}

export function cancellationEnding(before: Trip, now: number): TripChange {
  const { quoteId, lines, isChange, stuck = [] } = cancellationOf(before);
  const key = refundKeyOf(before, quoteId);
  const refund = before.refunds.find((candidate) => candidate.key === key);
  const isRefunded = refund?.status === "succeeded";
  const left = lines.filter(({ position }) => stuck.includes(position));
  const done = lines.filter((line) => !left.includes(line));
  const marked = left
    .map((line) => ({ ...itemAt(before, line.position), leftToDesk: entitlementOf(line) }))
    .reduce(withItem, withRefund(before, key, { isTold: isRefunded }));
  const status = standingStatusOf(marked);
  const isStillDiffering = hasOtherDifference(marked);
  const trip: Trip = {
    ...marked,
    cancellation: undefined,
    status: isStillDiffering && status === "confirmed" ? "needs_agent" : status,
    reconcileAt: firstReconciliationAt(now),
  };
  const givenUp = (line: CancellationLine): GivenUp => ({
    ...orderFactsOf(itemAt(trip, line.position)),
    ...settlementSchema.parse(line),
  });
  const event: EventOf<"cancelled"> = {
    type: "cancelled",
    isChange,
    done: done.map(givenUp),
    left: left.map(givenUp),
    standing: standingItems(trip)
      .filter(({ leftToDesk }) => !leftToDesk)
      .map(orderFactsOf),
    refund: refund?.amount.minor ? { amount: refund.amount, isMade: isRefunded } : undefined,
    repaid: refund?.offset,
  };
  const paidFor = (those: CancellationLine[]): Money =>
    sum(
      those.map(({ paid }) => paid),
      trip.dueLater.currency,
    );
  if (left.length > 0) {
    const details = { isChange, lines: event.left, cancelled: event.done, positions: stuck };
    return {
      trip,
      handover: {
        reason: "cancellation",
        atRisk: paidFor(left),
        details,
        event: (caseReference) => ({ ...event, caseReference }),
      },
    };
  }
  const toClaim = done.filter(isOursToClaim);
  const details = { lines: toClaim.map(givenUp) };
  return {
    trip,
    event,
    closes: [
      ...(standingItems(trip).some(({ leftToDesk }) => leftToDesk)
        ? []
        : ["cancellation" as const]),
      ...(isStillDiffering ? [] : ["record_differs" as const]),
    ],
    handover:
      toClaim.length > 0 ? { reason: "claim", atRisk: paidFor(toClaim), details } : undefined,
  };
}

/** Reconciliation has found something, such as a second order, that no cancelled part explains. */
function hasOtherDifference({ told, items }: Trip): boolean {
  const settled = items.filter(({ ended }) => ended).map(({ ref }) => `differs:${ref?.locator}:`);
  return told.some(
    (key) => key.startsWith("differs:") && !settled.some((start) => key.startsWith(start)),
  );
}

/** The traveler has had it all back, and the supplier has not given it all back to the agency. */
function isOursToClaim({ isWaived, way, paid, ticketTerms }: CancellationLine): boolean {
  const isRepaid =
    way === "void" ||
    way === "free" ||
    (ticketTerms?.way === "refund" && !ticketTerms.penalty?.minor);
  return isWaived && paid.minor > 0 && !isRepaid;
}

function cancellationOf({ id, cancellation }: Trip): Cancellation {
  if (!cancellation) throw new Error(`Trip ${id} is not being cancelled`);
  return cancellation;
}
