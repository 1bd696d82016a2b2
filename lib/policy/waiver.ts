import { withoutExtras } from "@/lib/travel/extras/price";
import type { Listing, Offer } from "@/lib/travel/offer";
import { lastSegmentOf } from "@/lib/travel/offer";
import { localDayOf } from "@/lib/travel/time";
import type { Waiver } from "./exceptions/schema";
import type { Policy } from "./policies";
import type { Rule } from "./schema/rule";

/** Where and when, whoever sells it: an exception for Chicago in March is none for Paris in May. */
export function routeKeyOf(listing: Listing): string {
  switch (listing.kind) {
    case "flight":
      return listing.slices
        .map((slice) => {
          const { airport, at } = slice.segments[0].departure;
          return `${airport}-${lastSegmentOf(slice).arrival.airport} ${localDayOf(at)}`;
        })
        .join(", ");
    case "hotel": {
      const { latitude, longitude } = listing.property.location;
      return `${latitude.toFixed(1)},${longitude.toFixed(1)} ${listing.checkIn} ${listing.checkOut}`;
    }
    case "car": {
      const { pickUp, dropOff } = listing;
      return `${pickUp.airport} ${localDayOf(pickUp.at)} ${localDayOf(dropOff.at)}`;
    }
  }
}

export function waives({ waivers }: Policy, offer: Offer, rule: Rule): boolean {
  return waivers.some((waiver) => waiver.rules.includes(rule) && covers(waiver, offer));
}

/** Whether an admin picked this very offer, rather than lifting a rule for all like it. */
export function isGrantedByName({ waivers }: Policy, offer: Offer): boolean {
  return waivers.some((waiver) => waiver.offerKeys && covers(waiver, offer));
}

function covers({ offerKeys, journeys, maxTotal }: Waiver, offer: Offer): boolean {
  // Seats and bags have rules of their own, and must not use up what was granted for a fare.
  const { total } = withoutExtras(offer).price;
  if (total.currency !== maxTotal.currency || total.minor > maxTotal.minor) return false;
  return offerKeys ? offerKeys.includes(offer.key) : journeys.includes(routeKeyOf(offer));
}
