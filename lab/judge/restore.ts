import type { TripSummary } from "@/lib/booking/summary";
import { beginningOf } from "@/lib/travel/travel-order";
import { judgeRefunded } from "./agency-money";
import type { Evidence, Violation } from "./evidence";
import { describeOrder, isLiveNow, isWholeNow, wasEverLive } from "./history";

/** A world after a restore. `cases` are all of its desk's, and `trips` what its traveler is shown. */
export type Aftermath = Evidence & { trips: TripSummary[]; struck: string[]; restoredAt: number };

/**
 * A restore loses messages and Confirms, so it is judged by how things stand: nothing was bought or
 * refunded twice, and every live order and kept payment is shown to the traveler or to a person.
 */
export function judgeRestore(aftermath: Aftermath): Violation[] {
  const { ledger, cases, trips, struck, restoredAt } = aftermath;
  const isWithPerson = (...codes: string[]): boolean =>
    cases.some(({ isOpen, notes }) => isOpen && codes.some((code) => code && notes.includes(code)));
  const shown = trips.flatMap(({ items }) => items.filter(({ isEnded }) => !isEnded));
  const orders = ledger.orders.filter(wasEverLive);
  const held = ledger.payments.filter(({ authorized }) => authorized.minor > 0);
  const violations = (rule: Violation["rule"], details: string[]): Violation[] =>
    details.map((detail) => ({ rule, detail }));

  const orphans = orders.filter((order) => {
    const { supplier, kind, locator, reference } = order;
    // Amadeus lists no hotel orders, so one that the backup lacks can only be traced by its payment.
    const isUnlisted = supplier === "amadeus" && kind === "hotel";
    const isShown = shown.some((item) => item.locator === locator);
    return isLiveNow(order) && !isUnlisted && !isShown && !isWithPerson(locator, reference);
  });
  const unaccounted = held.filter(({ state, captured, refunded, intentId, reference }) => {
    const hasLiveOrder = orders.some(
      (one) => one.reference.startsWith(reference) && isLiveNow(one),
    );
    const isKept = state === "authorized" || (hasLiveOrder && captured.minor > refunded.minor);
    const isShown = trips.some(({ payment }) => payment?.intentId === intentId);
    const tripId = reference.slice("HF-".length).toLowerCase();
    return isKept && !isShown && !isWithPerson(intentId, tripId);
  });
  const misstated = trips
    .filter(({ status }) => status === "confirmed")
    .flatMap(({ items }) => items.filter(({ isEnded }) => !isEnded))
    // A part that has begun is no longer watched.
    .filter(({ listing }) => Date.parse(beginningOf(listing)) > restoredAt)
    .flatMap((item) => orders.filter(({ locator }) => locator === item.locator))
    .filter((order) => !isWholeNow(order) && !(order.supplier === "amadeus" && order.stay));
  return [
    ...violations(
      "one_order_per_item",
      repeated(orders).map((order) => `${describeOrder(order)} repeats ${order.reference}`),
    ),
    ...violations("money", [
      ...repeated(held).map(({ reference }) => `The card was held twice for ${reference}`),
      ...unaccounted.map(({ intentId }) => `${intentId} is in no trip and no open case`),
    ]),
    ...violations(
      "no_orphan",
      orphans.map((order) => `${describeOrder(order)} is in no trip and no open case`),
    ),
    ...violations(
      "truth",
      misstated.map((order) => `${describeOrder(order)} is shown as confirmed`),
    ),
    ...judgeRefunded(ledger, struck),
  ];
}

function repeated<Entry extends { reference: string }>(entries: Entry[]): Entry[] {
  return entries.filter(
    (entry) => entries.find(({ reference }) => reference === entry.reference) !== entry,
  );
}
