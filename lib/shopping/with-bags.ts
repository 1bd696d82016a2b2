import type { Found } from "@/lib/suppliers/outcomes";
import type { FlightSupplier } from "@/lib/suppliers/ports";
import { type BagWish, bagsAmong } from "@/lib/travel/extra";
import { bagsToBuy, dealBags } from "@/lib/travel/extras/bags";
import { withExtras, withoutExtras } from "@/lib/travel/extras/price";
import type { FlightOffer } from "@/lib/travel/offer";
import { asFound } from "./product";
import type { Candidate } from "./verification-gate";

// Fares are compared with the party's bags in their price. No search says what a bag costs, so
// that is asked when a fare is verified.

type Fare = Candidate<FlightOffer>;

/** Verifies a fare and, if it leaves bags to buy, asks what they cost. */
export async function checkWithBags(
  supplier: FlightSupplier,
  offer: FlightOffer,
  wish: BagWish | undefined,
): Promise<Found<FlightOffer[]>> {
  const fare = withoutExtras(offer);
  const isShort = wish && bagsToBuy(fare, wish) > 0;
  const [checked, bags] = await Promise.all([
    supplier.price(fare),
    isShort && supplier.bags?.(fare),
  ]);
  if (checked.kind !== "available" || !bags) return asFound(checked);
  return bags.kind === "ok"
    ? asFound({ ...checked, offer: { ...checked.offer, bagsOnSale: bags.value } })
    : bags;
}

/**
 * Each fare with the bags that it lacks. One whose fees are not known yet is ranked on another's,
 * and counts as unverified, so that no guess reaches a card.
 */
export function withBags(pool: Fare[], wish: BagWish, suppliers: FlightSupplier[]): Fare[] {
  const known = pool.filter(({ bagsOnSale }) => bagsOnSale?.length);
  return pool.map((fare) => {
    const count = bagsToBuy(fare, wish);
    if (count === 0) return fare;
    if (fare.bagsOnSale) return withExtras(fare, dealBags(fare.bagsOnSale, count) ?? []);
    if (!sellsBags(suppliers, fare)) return { ...fare, bagsOnSale: [] };
    const alike = known.filter(({ price }) => price.total.currency === fare.price.total.currency);
    const model = alike.find((other) => carrierOf(other) === carrierOf(fare)) ?? alike[0];
    const guess = dealBags(model?.bagsOnSale ?? [], count) ?? [];
    const bags = guess.map((bag) => ({ ...bag, original: undefined }));
    return { ...withExtras(fare, bags), verifiedAt: undefined };
  });
}

/** It is known that the fare neither includes the bags nor can have them added. */
export function lacksBags(fare: FlightOffer, wish: BagWish): boolean {
  return !!fare.bagsOnSale && bagsAmong(fare.extras).length < bagsToBuy(fare, wish);
}

export function sellsBags(suppliers: FlightSupplier[], { supplier }: FlightOffer): boolean {
  return suppliers.some((one) => one.supplier === supplier && one.bags);
}

function carrierOf({ slices }: FlightOffer): string {
  return slices[0].segments[0].carrier;
}
