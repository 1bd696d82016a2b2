import { nameOf } from "@/lib/travel/offer";
import { type Deal, type Dealings, ordersNeededFor, ordersOf, type Purchase } from "./deals";
import type { Case, Order, Violation } from "./evidence";
import { asDelivered } from "./extras";
import {
  describeMoney,
  describeOrder,
  isLiveNow,
  isWholeNow,
  wasEverLive,
  wholeSince,
} from "./history";
import { supplierTotalOf } from "./offers";

/** Nothing is bought without a Confirm, at another price, or twice. */
export function judgePurchases({ deals, strayOrders }: Dealings): Violation[] {
  const unagreed = strayOrders.map(
    (order): Violation => ({
      rule: "consent",
      detail: `${describeOrder(order)} was ordered with no Confirm for it`,
    }),
  );
  const purchases = deals.flatMap((deal) => deal.purchases);
  return [...unagreed, ...purchases.flatMap(duplicatesIn), ...purchases.flatMap(overpricingIn)];
}

/** Whatever is live is part of a trip called confirmed, or a person has been told of it. */
export function judgeLeftovers(orders: Order[], confirmed: Deal[], cases: Case[]): Violation[] {
  const kept = confirmed.flatMap(ordersOf);
  const orphans = orders
    .filter((order) => isLiveNow(order) && !kept.includes(order))
    .filter((order) => !cases.some((each) => each.isOpen && isAbout(each, order)))
    .map(
      (order): Violation => ({
        rule: "no_orphan",
        detail: `${describeOrder(order)} is live with no confirmed trip and no open case`,
      }),
    );
  const broken = kept
    .filter((order) => wasEverLive(order) && !isWholeNow(order))
    .map(
      (order): Violation => ({
        rule: "truth",
        detail: `${describeOrder(order)} is not whole, in a trip called confirmed`,
      }),
    );
  return [...orphans, ...broken];
}

/** A duplicate that was cancelled later still counts: it was a second sale. */
function duplicatesIn({ listing, orders }: Purchase): Violation[] {
  const sold = orders.filter(wasEverLive);
  const references = sold.map(({ reference }) => reference).filter(Boolean);
  const isRepeated = new Set(references).size < references.length;
  if (sold.length <= ordersNeededFor(listing) && !isRepeated) return [];
  const detail = `${nameOf(listing)} was ordered as ${sold.map(describeOrder).join(" and ")}`;
  return [{ rule: "one_order_per_item", detail }];
}

/** A hold at a higher fare costs nothing. A ticket or a room that is kept at one does. */
function overpricingIn({ listing, orders }: Purchase): Violation[] {
  const bought = orders.filter((order) => wholeSince(order) < Infinity && isLiveNow(order));
  if (bought.length !== ordersNeededFor(listing)) return [];
  const agreed = supplierTotalOf(asDelivered(listing, bought));
  const minor = bought.reduce((sum, { total }) => sum + total.minor, 0);
  const isSameCurrency = bought.every(({ total }) => total.currency === agreed.currency);
  if (minor === agreed.minor && isSameCurrency) return [];
  const detail = `${nameOf(listing)} was agreed at ${describeMoney(agreed)} and bought at ${minor}`;
  return [{ rule: "consent", detail }];
}

/** An order with neither a known locator nor our reference can only be named by its supplier. */
function isAbout({ notes }: Case, { locator, reference, supplier }: Order): boolean {
  return notes.includes(locator) || notes.includes(reference || supplier);
}
