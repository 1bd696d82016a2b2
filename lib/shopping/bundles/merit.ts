import { type FlightListing, type Listing, lastSegmentOf, stopsOf } from "@/lib/travel/offer";
import { headCount } from "@/lib/travel/party";
import { localTimeOf, minutesBetween } from "@/lib/travel/time";
import { travelMinutes } from "../ranking";

export type Part = { offer: Listing; distanceKm?: number };

/** Each nuisance, as the minutes of travel that a traveler would give to avoid it. */
const MINUTES = { stop: 60, unsocialHour: 90, km: 15, unsuitableCar: 180 };
const SOCIAL_HOURS = { from: "06:30", until: "23:00" };
const CHECK_IN_MINUTES = 90;

// As shares of the whole trip's price.
const HOUR_COST = 0.03;
const STAR_WORTH = 0.2;
const BASIC_FARE_COST = 0.05;

/** Lower is more convenient: time in transit, stops, night hours, distance, and a car that fits. */
export function troubleMinutes(parts: Part[]): number {
  const flight = parts.map(({ offer }) => offer).find((offer) => offer.kind === "flight");
  const troubleOf = ({ offer, distanceKm = 0 }: Part): number => {
    if (offer.kind === "flight") return flightTrouble(offer);
    if (offer.kind === "hotel") return distanceKm * MINUTES.km;
    const leaves = flight?.slices[1]?.segments[0].departure.at;
    const isBackTooLate = !!leaves && minutesBetween(offer.dropOff.at, leaves) < CHECK_IN_MINUTES;
    const isTooSmall = !!flight && (offer.seats ?? Infinity) < headCount(flight.party);
    return (Number(isBackTooLate) + Number(isTooSmall)) * MINUTES.unsuitableCar;
  };
  return parts.reduce((total, part) => total + troubleOf(part), 0);
}

/** Lower is better value: the price, weighed against trouble, stars and the fare's restrictions. */
export function valueCost(parts: Part[], totalMinor: number): number {
  const weightOf = ({ offer }: Part): number => {
    if (offer.kind === "hotel") return (1 + STAR_WORTH) ** -(offer.property.stars ?? 2);
    return offer.kind === "flight" && offer.fareFamily === "basic" ? 1 + BASIC_FARE_COST : 1;
  };
  const trouble = (1 + HOUR_COST) ** (troubleMinutes(parts) / 60);
  return parts.reduce((cost, part) => cost * weightOf(part), totalMinor * trouble);
}

function flightTrouble(flight: FlightListing): number {
  const stops = flight.slices.reduce((total, slice) => total + stopsOf(slice), 0);
  const unsocial = flight.slices
    .flatMap((slice) => [slice.segments[0].departure.at, lastSegmentOf(slice).arrival.at])
    .map(localTimeOf)
    .filter((time) => time < SOCIAL_HOURS.from || time > SOCIAL_HOURS.until);
  return travelMinutes(flight) + stops * MINUTES.stop + unsocial.length * MINUTES.unsocialHour;
}
