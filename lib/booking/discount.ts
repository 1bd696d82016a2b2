import { type Money, subtract } from "@/lib/travel/money";
import type { Listing } from "@/lib/travel/offer";

type Priced = { offer: Listing; discount?: Money };

/** What the card pays for an item, and so the most that cancelling it can return. */
export function paidFor({ offer, discount }: Priced): Money {
  return discount ? subtract(offer.price.dueNow, discount) : offer.price.dueNow;
}

/** Shares a sale's discount among its orders, by what each has due now, to the last cent. */
export function splitDiscount(discount: Money, orders: Listing[]): Money[] {
  let left = discount.minor;
  let base = orders.reduce((total, { price }) => total + price.dueNow.minor, 0);
  const isOtherCurrency = orders.some(({ price }) => price.dueNow.currency !== discount.currency);
  if (left < 0 || left > base || isOtherCurrency) {
    throw new Error("A discount must be between nothing and what is due now");
  }
  return orders.map(({ price: { dueNow } }) => {
    const minor = base === 0 ? 0 : Number((BigInt(left) * BigInt(dueNow.minor)) / BigInt(base));
    left -= minor;
    base -= dueNow.minor;
    return { minor, currency: discount.currency };
  });
}
