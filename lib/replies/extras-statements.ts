import type { Booked } from "@/lib/booking/trip-events";
import { type BagWish, bagsAmong, type Extra, seatsAmong } from "@/lib/travel/extra";
import { costOf } from "@/lib/travel/extras/price";
import { groupBy } from "@/lib/travel/group-by";
import type { OrderRequest } from "@/lib/travel/special-request";
import { type Statement, say, type Value } from "./statement";

export function bagWishPhrase({ count, isEach }: BagWish): Statement {
  return say(isEach ? "extras.bagsEach" : "extras.bags", { count });
}

export function requestsPhrase(requests: Pick<OrderRequest, "type">[]): Value {
  return { all: requests.map(({ type }) => say("extras.request", { type })) };
}

/** "seats 12A and 12B (ORD–SFO) and 2 checked bags". `routes` names each flight of the ticket. */
export function extrasPhrase(extras: Extra[], routes: string[]): Value {
  const inOrder = seatsAmong(extras).toSorted(
    (a, b) => a.segment - b.segment || a.seat.localeCompare(b.seat, "en", { numeric: true }),
  );
  const seats = [...groupBy(inOrder, ({ segment }) => segment)].map(([segment, own]) =>
    say("extras.seatsOn", {
      count: own.length,
      seats: own.map(({ seat }) => seat).join(", "),
      route: routes[segment] ?? "",
    }),
  );
  const { length: count } = bagsAmong(extras);
  return { all: [...seats, ...(count > 0 ? [say("extras.bags", { count })] : [])] };
}

/** The same, with what they cost. */
export function pricedExtrasPhrase(extras: Extra[], routes: string[], currency: string): Statement {
  const amount = costOf(extras, currency);
  return say(amount.minor > 0 ? "extras.priced" : "extras.free", {
    extras: extrasPhrase(extras, routes),
    amount,
  });
}

/** What a booked order has beside its fare or room. A request is only ever called a request. */
export function bookedStatements(part: Booked, caseReference = ""): Statement[] {
  const { name, routes = [], extras, lostExtras, requests = [], total } = part;
  const [sent, unsent] = [true, false].map((it) => requests.filter(({ isSent }) => isSent === it));
  return [
    extras && say("extras.booked", { extras: extrasPhrase(extras, routes) }),
    lostExtras &&
      say("extras.lost", {
        extras: extrasPhrase(lostExtras, routes),
        amount: costOf(lostExtras, total.currency),
        isPaid: String(costOf(lostExtras, total.currency).minor > 0),
      }),
    sent?.length && say("extras.sent", { requests: requestsPhrase(sent), name }),
    unsent?.length &&
      say("extras.caseOpened", {
        requests: requestsPhrase(unsent),
        name,
        reference: caseReference,
      }),
  ].filter((statement) => typeof statement === "object");
}
