import type { Settlement } from "@/lib/booking/cancellation-line";
import { paidFor } from "@/lib/booking/discount";
import type { TripItem } from "@/lib/booking/trip/trip";
import { type Money, subtract } from "@/lib/travel/money";
import type { Listing, Price } from "@/lib/travel/offer";
import type { TicketTerms } from "@/lib/travel/ticket-terms";
import type { Instant } from "@/lib/travel/time";

// Pure: from a supplier's terms to what goes back to the card.

export type CancellationTerms =
  | TicketTerms
  | { way: "free"; until?: Instant }
  | { way: "refund"; penalty: Money; until?: Instant }
  | { way: "gone" };

type Circumstances = {
  /** The supplier is at fault. */
  isWaived: boolean;
  /** The most that can still be refunded for this order. */
  ceiling: Money;
};

export function settlementOf(
  item: Pick<TripItem, "offer" | "discount">,
  stated: CancellationTerms,
  { isWaived, ceiling }: Circumstances,
): Settlement {
  const paid = paidFor(item);
  const terms = inCardCurrency(stated, item.offer.price);
  const owed = isWaived ? paid.minor : paid.minor - lossOn(terms, paid);
  const refund = { ...paid, minor: Math.max(0, Math.min(owed, ceiling.minor)) };
  return {
    way: terms.way,
    paid,
    refund,
    penalty: subtract(paid, refund),
    credit: terms.way === "credit" && !isWaived ? terms.credit : undefined,
    isWaived,
    until: "until" in terms && !isWaived ? terms.until : undefined,
  };
}

/** A hotel or car is held to the terms under which it was booked: no supplier quotes them again. */
export function termsAsBooked({ terms, price }: Listing, now: number): CancellationTerms {
  const { cancellation, payment } = terms;
  switch (cancellation.kind) {
    case "free":
      return now < Date.parse(cancellation.until)
        ? { way: "free", until: cancellation.until }
        : DESK;
    case "refundable": {
      const { penalty, until } = cancellation;
      if (until && now >= Date.parse(until)) return DESK;
      // A penalty beyond what was prepaid would be a new charge, which only a person can take.
      return penalty && penalty.minor <= price.dueNow.minor
        ? { way: "refund", penalty, until }
        : DESK;
    }
    case "nonrefundable":
      return payment === "prepay" ? { way: "forfeit" } : DESK;
    case "unknown":
      return DESK;
  }
}

const DESK: CancellationTerms = { way: "desk" };

function lossOn(terms: CancellationTerms, paid: Money): number {
  if (terms.way === "refund") return terms.penalty?.minor ?? 0;
  return terms.way === "void" || terms.way === "free" || terms.way === "gone" ? 0 : paid.minor;
}

/** A penalty is converted at the rate of the purchase, so the traveler bears no change in it. */
function inCardCurrency(terms: CancellationTerms, { total, conversion }: Price): CancellationTerms {
  if (terms.way !== "refund" || !terms.penalty || terms.penalty.currency === total.currency) {
    return terms;
  }
  const original = conversion?.original;
  if (original?.currency !== terms.penalty.currency) return DESK;
  const minor = Math.ceil((terms.penalty.minor * total.minor) / original.minor);
  return { way: "refund", penalty: { ...total, minor } };
}
