import type { Effect, Seller } from "../control/fault-table";
import type { ServedOffer } from "../control/schema";
import { uniqueBy } from "../support/lists";
import type { World } from "./world";

const PRICE_RISE = 1.08;
const UNTROUBLED = { isSoldOut: false, priceRises: 0, expiries: 0 };

export const hasStock = (world: World, supplier: Seller): boolean =>
  world.settings.suppliers?.includes(supplier) ?? true;

/** Makes a fault stick to the fare, rate or stay that it struck. */
export function noteTrouble(world: World, key: string, effect: Effect | undefined): void {
  const was = world.troubles.get(key) ?? UNTROUBLED;
  if (effect === "sold_out") world.troubles.set(key, { ...was, isSoldOut: true });
  if (effect === "price_up") world.troubles.set(key, { ...was, priceRises: was.priceRises + 1 });
  if (effect === "rate_expired") world.troubles.set(key, { ...was, expiries: was.expiries + 1 });
}

export const isSoldOut = (world: World, key: string): boolean =>
  world.troubles.get(key)?.isSoldOut ?? false;

export const markupOf = (world: World, key: string): number =>
  PRICE_RISE ** (world.troubles.get(key)?.priceRises ?? 0);

export const expiriesOf = (world: World, key: string): number =>
  world.troubles.get(key)?.expiries ?? 0;

export const unitsSold = (world: World, stockKey: string): number =>
  world.count(`sold|${stockKey}`);

/** Negative units go back on sale. */
export function sell(world: World, stockKeys: readonly string[], units: number): void {
  for (const key of stockKeys) world.increase(`sold|${key}`, units);
}

export function noteServed(world: World, key: string, offer: ServedOffer): void {
  world.servedOffers.add([`${key}|${offer.total.minor}${offer.total.currency}`, offer]);
}

/** An offer is listed once for each price at which it was served. */
export const servedOffers = (world: World): ServedOffer[] =>
  uniqueBy(world.servedOffers.read(), ([priced]) => priced).map(([, offer]) => offer);

/** Where one call both verifies and reprices, the first since the offer was served verifies. */
export const pricingStep = (world: World, key: string | undefined): "verify" | "price" =>
  key && world.verifiedOffers.has(key) ? "price" : "verify";
