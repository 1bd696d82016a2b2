import { withoutExtras } from "@/lib/travel/extras/price";
import { type Listing, nameOf, segmentsOf } from "@/lib/travel/offer";
import type { Money, ServedOffer } from "@/sandbox/control/schema";
import type { Evidence, Violation } from "./evidence";
import { describeMoney } from "./history";

/** Each option shown is one that its supplier served, at the total shown. */
export function judgeOptions({ shown, served }: Evidence): Violation[] {
  return shown
    .filter((listing) => !wasServed(listing, served))
    .map((listing) => ({
      rule: "nothing_invented",
      detail: `${listing.supplier} never offered ${nameOf(listing)} for ${describeMoney(supplierTotalOf(listing))}`,
    }));
}

/** The total in the supplier's own currency, which is how the ledger keeps it. */
export function supplierTotalOf({ price }: Listing): Money {
  return price.conversion?.original ?? price.total;
}

export function wasServed(listing: Listing, served: ServedOffer[]): boolean {
  const { minor, currency } = supplierTotalOf(withoutExtras(listing));
  const prices = served
    .filter((offer) => isOfferOf(offer, listing) && offer.total.currency === currency)
    .map(({ total }) => total.minor);
  // Rooms may be priced one at a time, and each at its own rate.
  const rooms = listing.kind === "hotel" ? listing.rooms.length : 1;
  return isSumOf(minor, [...new Set(prices)], rooms);
}

function isSumOf(total: number, prices: number[], most: number): boolean {
  if (prices.includes(total)) return true;
  return most > 1 && prices.some((price) => isSumOf(total - price, prices, most - 1));
}

export function isOfferOf(offer: ServedOffer, listing: Listing): boolean {
  if (offer.kind !== listing.kind || offer.supplier !== listing.supplier) return false;
  if (offer.kind === "hotel" && listing.kind === "hotel") {
    return offer.propertyId === listing.property.id && offer.checkIn === listing.checkIn;
  }
  if (offer.kind === "flight" && listing.kind === "flight") {
    const flights = segmentsOf(listing).map(({ carrier, flightNumber }) => carrier + flightNumber);
    return offer.flights.join() === flights.join();
  }
  return true;
}
