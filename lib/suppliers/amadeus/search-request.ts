import type { Cabin } from "@/lib/travel/offer";
import { type FlyerType, flyerTypesOf } from "../flyers";
import type { FlightQuery } from "../ports";

const MAX_OFFERS = 100;

export const CABIN_CODES = {
  economy: "ECONOMY",
  premium_economy: "PREMIUM_ECONOMY",
  business: "BUSINESS",
  first: "FIRST",
} as const satisfies Record<Cabin, string>;

export const TRAVELER_TYPES = {
  adult: "ADULT",
  child: "CHILD",
  seated_infant: "SEATED_INFANT",
  lap_infant: "HELD_INFANT",
} as const satisfies Record<FlyerType, string>;

export function searchRequest({ slices, party, cabin, currency }: FlightQuery): object {
  const types = flyerTypesOf(party);
  const firstLap = types.indexOf("lap_infant");
  const originDestinations = slices.map(({ from, to, date }, index) => ({
    id: String(index + 1),
    originLocationCode: from,
    destinationLocationCode: to,
    departureDateTimeRange: { date },
  }));
  return {
    currencyCode: currency,
    originDestinations,
    travelers: types.map((type, index) => ({
      id: String(index + 1),
      travelerType: TRAVELER_TYPES[type],
      // Adults come first, and each holds one infant.
      ...(type === "lap_infant" && { associatedAdultId: String(index - firstLap + 1) }),
    })),
    sources: ["GDS"],
    searchCriteria: {
      maxFlightOffers: MAX_OFFERS,
      additionalInformation: { brandedFares: true },
      flightFilters: {
        cabinRestrictions: [
          {
            cabin: CABIN_CODES[cabin],
            coverage: "MOST_SEGMENTS",
            originDestinationIds: originDestinations.map(({ id }) => id),
          },
        ],
      },
    },
  };
}
