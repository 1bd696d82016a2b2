import { MINUTE_MS } from "@/lib/travel/time";
import { type Deal, dealAt, isCreate, ordersNeededFor, ordersOf, type Purchase } from "./deals";
import type { Call, Case, Evidence, Order } from "./evidence";
import { appearedAt, isLiveAt, isWholeAt, stateAt, timeOf, wholeSince } from "./history";

// Why a person was needed, as the ledger shows it. The reason that a case gives is not read.

/** A deal as it stood when its case was opened. */
type Scene = { deal: Deal; at: number; calls: Call[]; wasStopped: boolean };

/** How long a failing undo must be tried, and a failing read before a purchase, less some slack. */
const LONG_OUTAGE_MS = 55 * MINUTE_MS;
const SHORT_OUTAGE_MS = 14 * MINUTE_MS;
const WATCH_MS = 24 * 60 * MINUTE_MS;
const REFUSALS = ["http_429", "token_expired", "error_in_200", "sold_out", "rate_expired"];

const GROUNDS = {
  "the card's bank refused the capture": isCaptureRefused,
  "a supplier or the payment processor was down for an hour": isStillDown,
  "a supplier with no lookup gave no clear answer": hasUnanswerableOrder,
  "a ticket was still being issued at the deadline": isStillIssuing,
  "only some tickets were issued, and they cannot be voided": hasPartialTickets,
  "an order turned up late, and is not free to undo": hasLateArrival,
  "an order turned up after the day of watching": outlastedTheWatch,
  "the traveler stopped after an irreversible purchase": (scene) =>
    hasSurvivor(scene) && scene.wasStopped,
  "a later purchase failed after an irreversible one": (scene) =>
    hasSurvivor(scene) && scene.deal.purchases.some(wasNeverWhole),
  "a supplier or the card failed after an irreversible purchase": (scene) =>
    hasSurvivor(scene) && (hadOutage(scene) || isUnpaid(scene)),
} satisfies Record<string, (scene: Scene) => boolean>;

export type Ground = keyof typeof GROUNDS;

/** Undefined when nothing that happened was beyond code to settle. */
export function groundFor(
  { openedAt: at }: Case,
  evidence: Evidence,
  deals: Deal[],
): Ground | undefined {
  const sceneOf = (deal: Deal): Scene => {
    const isWithin = (time: number): boolean => deal.consent.at <= time && time <= at;
    const calls = evidence.ledger.calls.filter((call) => isWithin(timeOf(call)));
    return { deal, at, calls, wasStopped: evidence.stops.some(isWithin) };
  };
  const latest = dealAt(deals, at);
  if (!latest) return undefined;
  const grounds = Object.keys(GROUNDS).filter((key): key is Ground => key in GROUNDS);
  const ground = grounds.find((each) => GROUNDS[each](sceneOf(latest)));
  if (ground) return ground;
  if (deals.some((deal) => outlastedTheWatch(sceneOf(deal)))) {
    return "an order turned up after the day of watching";
  }
  const isEarlierArrival = deals.some((deal) => hasLateArrival(sceneOf(deal)));
  return isEarlierArrival ? "an order turned up late, and is not free to undo" : undefined;
}

function isCaptureRefused({ calls }: Scene): boolean {
  return calls.findLast(({ op }) => op === "payment.capture")?.fault === "declined";
}

/** Each run of failures of one operation. One stray success does not end a run; two do. */
function outagesOf(calls: Call[]): { lengthMs: number; isOver: boolean }[] {
  const byOperation = new Map<string, Call[]>();
  // A call with a stale token shows neither that the supplier is down nor that it is back.
  for (const call of calls.filter(({ turnedAway }) => !turnedAway)) {
    const key = `${call.supplier} ${call.op}`;
    byOperation.set(key, [...(byOperation.get(key) ?? []), call]);
  }
  return [...byOperation.values()].flatMap((series) => {
    const marks = series.map(({ fault }) => (fault ? "x" : "-")).join("");
    return [...marks.matchAll(/x+(-x+)*/g)].map(({ 0: run, index }) => {
      const times = series.slice(index, index + run.length).map(timeOf);
      const isOver = index + run.length < series.length;
      return { lengthMs: Math.max(...times) - Math.min(...times), isOver };
    });
  });
}

export function isStillDown({ calls }: Pick<Scene, "calls">): boolean {
  return outagesOf(calls).some(({ lengthMs, isOver }) => !isOver && lengthMs >= LONG_OUTAGE_MS);
}

/** Long enough to fail a trip, even if the supplier came back while it was being undone. */
function hadOutage({ calls }: Scene): boolean {
  return outagesOf(calls).some(({ lengthMs }) => lengthMs >= SHORT_OUTAGE_MS);
}

/** Amadeus can neither read, find nor cancel a hotel order. */
function hasUnanswerableOrder({ calls }: Scene): boolean {
  return calls.some(
    ({ supplier, op, fault }) =>
      supplier === "amadeus" && op === "hotel.book" && fault && !REFUSALS.includes(fault),
  );
}

function isStillIssuing({ deal, at, calls }: Scene): boolean {
  // For a lone traveler, a partial issue is an accepted call that yields no ticket at all.
  const isIssuing = calls.some(
    ({ op, fault }) =>
      op === "flight.ticket" && (fault === "pending" || fault === "partial_tickets"),
  );
  return isIssuing && ordersOf(deal).some((order) => stateAt(order, at) === "held");
}

function hasPartialTickets({ deal, at }: Scene): boolean {
  return irreversibleOrdersOf(deal).some(
    (order) => order.ticketNumbers !== undefined && stateAt(order, at) === "pending",
  );
}

/** An order is late too if it came in time but an outage hid it. */
function hasLateArrival(scene: Scene): boolean {
  const { deal, at, calls } = scene;
  const delayed = calls.filter(
    (call) => isCreate(call) && (call.fault === "late_commit" || call.fault === "pending"),
  );
  const isLate = (order: Order): boolean =>
    wholeSince(order) <= at &&
    delayed.some(
      (call) =>
        call.supplier === order.supplier &&
        call.op.startsWith(order.kind) &&
        (wholeSince(order) - timeOf(call) >= SHORT_OUTAGE_MS || hadOutage(scene)),
    );
  return irreversibleOrdersOf(deal).some(isLate);
}

function outlastedTheWatch({ deal, at }: Scene): boolean {
  return ordersOf(deal).some(
    (order) => appearedAt(order) <= at && appearedAt(order) - deal.consent.at > WATCH_MS,
  );
}

/** It counts only if it was bought last: after all that could be undone was whole. */
function hasSurvivor({ deal, at }: Scene): boolean {
  const reversible = deal.purchases.filter(({ undo }) => undo !== "none");
  const wasBoughtLast = (order: Order): boolean =>
    appearedAt(order) < deal.consent.at ||
    reversible.every(({ orders }) => orders.some((each) => wholeSince(each) <= wholeSince(order)));
  return irreversibleOrdersOf(deal).some((order) => isWholeAt(order, at) && wasBoughtLast(order));
}

/** Only a trip that takes over an earlier one's orders can have them before its card is held. */
function isUnpaid({ deal, at }: Scene): boolean {
  const keepsOrders = deal.purchases.some(({ isKept }) => isKept);
  const wasHeld = deal.payments.some(({ authorized }) => authorized.minor > 0);
  return keepsOrders && !wasHeld && ordersOf(deal).some((order) => isLiveAt(order, at));
}

function wasNeverWhole({ listing, orders, isKept }: Purchase): boolean {
  const whole = orders.filter((order) => wholeSince(order) < Infinity);
  return !isKept && whole.length < ordersNeededFor(listing);
}

function irreversibleOrdersOf({ purchases }: Deal): Order[] {
  return purchases.filter(({ undo }) => undo === "none").flatMap(({ orders }) => orders);
}
