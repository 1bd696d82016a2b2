import { type Money, subtract, zero } from "@/lib/travel/money";
import type { Offer } from "@/lib/travel/offer";

// Pure. Each part's discount is paid for by its own commission and comes off its own charge, so
// whichever parts are later cancelled, those that remain are still above the floor.

export type Sale = Pick<Offer, "price" | "commission">;

const BASIS_POINTS = 10_000;

function commissionOf({ price, commission }: Sale): Money {
  return commission?.currency === price.total.currency ? commission : zero(price.total.currency);
}

/** The most that can come off while the agency keeps this margin over the net rate. */
export function discountAt(sale: Sale, marginPercent: number): Money {
  const { total, dueNow } = sale.price;
  const commission = commissionOf(sale).minor;
  const net = total.minor - commission;
  const kept = Math.ceil((net * Math.round(marginPercent * 100)) / BASIS_POINTS);
  // What the property collects is not ours to discount.
  const minor = Math.max(0, Math.min(commission - kept, dueNow.minor));
  return { minor, currency: total.currency };
}

/** A discount that was promised, as far as the floor still allows on the sale as it now stands. */
export function discountAllowed(sale: Sale, promised: Money, floorPercent: number): Money {
  const most = discountAt(sale, floorPercent);
  if (promised.currency !== most.currency) return zero(most.currency);
  return promised.minor < most.minor ? promised : most;
}

export type Earnings = Record<"price" | "commission" | "net" | "discount" | "margin", Money>;

/** For the organization's audit chain, and for no traveler. */
export function earningsOn(sale: Sale, discount: Money): Earnings {
  const price = sale.price.total;
  const commission = commissionOf(sale);
  const net = subtract(price, commission);
  return { price, commission, net, discount, margin: subtract(commission, discount) };
}
