import type { CaseReason } from "@/lib/cases/cases";
import type { Scope } from "@/lib/platform/scope";
import { sum } from "@/lib/travel/money";
import type { DecisionInput } from "../decide/move";
import {
  decisionInputOf,
  holdsSeats,
  isCardFree,
  isSettled,
  isWhole,
  outlineOf,
} from "../decide/repair-assessment";
import { isLive } from "../liveness";
import type { Repair } from "../repair-state";
import { cardOf, leftoverOf, orderFactsOf, standingStatusOf, undoneOf } from "../trip/account";
import { firstReconciliationAt, nextRefundCheckAt } from "../trip/reconciliation-schedule";
import { withItem } from "../trip/record";
import { refundKeyOf } from "../trip/refund-key";
import { attemptsAt, itemAt, standingItems, type Trip, type TripItem } from "../trip/trip";
import type { EventOf } from "../trip-events";
import { joined, type TripChange } from "./commit";
import { confirmation } from "./endings";
import { owing } from "./refunds";

/** The cases that last only as long as the trip needs a person. */
const REPAIRED: CaseReason[] = [
  "live_order",
  "unknown_order",
  "card_hold",
  "collection",
  "record_differs",
  "stalled",
  "cancellation",
];

/** Gives the trip the status that the records now bear out, and tells the traveler what changed. */
export function repairEnding(scope: Scope, before: Trip, now: number): TripChange {
  const { repair, ...rest } = before;
  if (!repair) throw new Error(`Trip ${rest.id} is not being repaired`);
  const trip = repair.positions
    .map((position) => withWordOf(repair, rest, itemAt(rest, position)))
    .reduce(withItem, rest);
  const change = (trip.confirmedAt === undefined ? ofFailedTrip : ofBookedTrip)(
    decisionInputOf(scope, trip, now),
    repair,
  );
  return {
    ...change,
    event: outlineOf(change.trip) === repair.outline ? undefined : change.event,
    settles: change.trip.status === "needs_agent" ? undefined : REPAIRED,
  };
}

/** An agent's report counts only where the supplier's record does not contradict it. */
function withWordOf({ byHand, firstAttempt }: Repair, trip: Trip, item: TripItem): TripItem {
  if (!byHand) return item;
  const { can, ref, reading, position } = item;
  const isShownGone = !reading.misses && !holdsSeats(item);
  const cancel = attemptsAt(trip, position, "cancel").findLast(({ seq }) => seq >= firstAttempt);
  const isBorneOut = {
    never_booked: !ref,
    cancelled: !ref || !can.readBack || isShownGone,
    written_off: !can.cancel || isShownGone || cancel?.outcome?.kind === "rejected",
  }[byHand.how];
  return isBorneOut ? { ...item, byHand } : item;
}

function ofFailedTrip(input: DecisionInput, repair: Repair): TripChange {
  const { trip: before, now } = input;
  if (isWhole(before) && (!before.payment || cardOf(before).state === "charged")) {
    const confirmed = confirmation({ ...before, failure: undefined, keepable: [] }, now);
    return { ...confirmed, closes: undefined };
  }
  const items = before.items.map((item) =>
    item.byHand?.how === "cancelled" ? { ended: { way: "desk" as const, at: now }, ...item } : item,
  );
  const left = items.filter((item) => !isSettled(input, item));
  const leftovers = left.map((item) => leftoverOf(before, item));
  const isFree = isCardFree(before);
  const canKeep = isFree && left.length > 0 && leftovers.every(({ state }) => state === "booked");
  const isOver = isFree && left.length === 0;
  const trip: Trip = {
    ...before,
    items,
    status: !isOver
      ? "needs_agent"
      : before.failure?.cause === "stopped"
        ? "cancelled"
        : "rolled_back",
    keepable: canKeep ? left.map(({ position }) => position) : [],
    reconcileAt: isOver ? firstReconciliationAt(now) : nextRefundCheckAt(before),
  };
  const gone = items.filter((item) => item.securedAt !== undefined && !left.includes(item));
  const facts = factsOf(trip, repair, [...new Set([...gone, ...items.filter((it) => it.byHand)])]);
  return { trip, event: { ...facts, leftovers, canKeep, card: cardOf(trip) } };
}

function ofBookedTrip({ trip: before, now }: DecisionInput, repair: Repair): TripChange {
  const givenUp = repair.positions
    .map((position) => itemAt(before, position))
    .filter(({ ended, byHand, order }) => !ended && (byHand || (order && !isLive(order))))
    .map((item): TripItem => ({ ...item, ended: { way: "desk", at: now } }));
  const shrunk = givenUp.reduce(withItem, before);
  const isDone = repair.owed.every(
    ({ position, isAsked }) => !isAsked || itemAt(shrunk, position).ended,
  );
  const status = isDone ? standingStatusOf(shrunk) : "needs_agent";
  const trip = { ...shrunk, status, reconcileAt: firstReconciliationAt(now) };
  const standing = standingItems(trip).length;
  const change: TripChange = { trip, event: { ...factsOf(trip, repair, givenUp), standing } };

  const due = repair.owed.filter((line) =>
    givenUp.some(({ position }) => position === line.position),
  );
  const amount = sum(
    due.map((line) => line.amount),
    trip.dueLater.currency,
  );
  if (amount.minor === 0) return change;
  const positions = due.map(({ position }) => position);
  const key = refundKeyOf(trip, `desk-${positions.join("-")}`);
  return joined(change, owing(trip, { key, positions, amount }, now, repair.agent.id));
}

function factsOf(trip: Trip, { agent }: Repair, gone: TripItem[]): EventOf<"repaired"> {
  return {
    type: "repaired",
    agentName: agent.name,
    isOver: trip.status !== "needs_agent",
    partIds: [...new Set(trip.items.map(({ partId }) => partId))],
    undone: gone.filter(({ byHand }) => !byHand).map(undoneOf),
    byHand: gone.flatMap((item) => (item.byHand ? { ...orderFactsOf(item), ...item.byHand } : [])),
    leftovers: [],
    canKeep: false,
    standing: 0,
  };
}
