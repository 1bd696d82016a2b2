import type { Cabin } from "@/lib/travel/offer";
import { addDays, type Day, daysBetween } from "@/lib/travel/time";
import { type FlyerType, flyerTypesOf } from "../flyers";
import type { FlightQuery } from "../ports";

const MAX_OFFERS = 100;
/** The most that Amadeus gives. A window shares them among its days. */
const MAX_OFFERS_IN_WINDOW = 250;

const MAX_CONNECTIONS = 2;

/** A date window reaches this far to each side of its date. */
const REACH_DAYS = 3;
export const WINDOW_DAYS = 2 * REACH_DAYS + 1;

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

export function searchRequest({ slices, party, cabin, currency, only }: FlightQuery): object {
  const types = flyerTypesOf(party);
  const firstLap = types.indexOf("lap_infant");
  const originDestinations = slices.map(({ from, to, date, lastDate }, index) => ({
    id: String(index + 1),
    originLocationCode: from,
    destinationLocationCode: to,
    departureDateTimeRange: dateRangeOf(date, lastDate, index === 0),
  }));
  const hasWindow = slices.some(({ lastDate }) => lastDate);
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
      maxFlightOffers: hasWindow ? MAX_OFFERS_IN_WINDOW : MAX_OFFERS,
      oneFlightOfferPerDay: hasWindow || undefined,
      additionalInformation: { brandedFares: true },
      flightFilters: {
        ...(only?.carriers && { carrierRestrictions: { includedCarrierCodes: only.carriers } }),
        ...(only?.maxStops !== undefined && {
          connectionRestriction: {
            maxNumberOfConnections: Math.min(only.maxStops, MAX_CONNECTIONS),
          },
        }),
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

/** The way out names its first day and the way back its last, which keeps their dates in order. */
function dateRangeOf(first: Day, last: Day | undefined, isOutbound: boolean): object {
  if (!last) return { date: first };
  const more = daysBetween(first, last);
  if (more > REACH_DAYS) {
    const eachWay = Math.ceil(more / 2);
    return { date: addDays(first, eachWay), dateWindow: `I${eachWay}D` };
  }
  return isOutbound
    ? { date: first, dateWindow: `P${more}D` }
    : { date: last, dateWindow: `M${more}D` };
}
