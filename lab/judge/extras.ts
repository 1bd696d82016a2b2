import { bagsAmong, seatsAmong } from "@/lib/travel/extra";
import { extrasOf, withExtras } from "@/lib/travel/extras/price";
import type { Listing } from "@/lib/travel/offer";
import type { Order } from "./evidence";
import { wholeSince } from "./history";

/** What was agreed, less any seat or bag that the ledger does not show. Such a one is not owed. */
export function asDelivered(agreed: Listing, orders: Order[]): Listing {
  const order = orders.findLast((each) => wholeSince(each) < Infinity);
  if (!order || extrasOf(agreed).length === 0) return agreed;
  const sold = order.extras ?? [];
  const seats = seatsAmong(extrasOf(agreed)).filter(({ segment, seat }) =>
    sold.some((it) => it.segment === segment && it.seat === seat),
  );
  const bags = bagsAmong(extrasOf(agreed))
    .toSorted((a, b) => a.number - b.number)
    .slice(0, sold.filter(({ type }) => type === "bag").length);
  return withExtras(agreed, [...seats, ...bags]);
}

/** What the seats and bags of a purchase that were not delivered would have cost. */
export function lostMinor({ listing, orders }: { listing: Listing; orders: Order[] }): number {
  return listing.price.total.minor - asDelivered(listing, orders).price.total.minor;
}
