import type { FlexibleDays, TravelDays } from "@/lib/travel/flexible-days";
import { type Money, subtract } from "@/lib/travel/money";
import type { SupplierName } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { airportName } from "@/lib/travel/places/nearby-airports";
import type { Plan } from "@/lib/travel/plan";
import { mostRooms } from "@/lib/travel/plan";
import { readRoomName } from "@/lib/travel/room-name";
import { type Day, daysBetween } from "@/lib/travel/time";
import { type Statement, say, type Value } from "./statement";

// Phrases that many sentences share.

export const SUPPLIER_NAMES: Record<SupplierName, string> = {
  amadeus: "Amadeus",
  sabre: "Sabre",
  duffel: "Duffel",
};

export function suppliersPhrase(suppliers: SupplierName[]): Value {
  return { all: suppliers.map((supplier) => SUPPLIER_NAMES[supplier]) };
}

/** "$10 more", "$10 less" or "the same price". */
export function differencePhrase(was: Money, now: Money): Statement {
  const { minor, currency } = subtract(now, was);
  if (minor === 0) return say("shop.samePrice");
  return say(minor > 0 ? "shop.more" : "shop.less", {
    amount: { minor: Math.abs(minor), currency },
  });
}

export function durationPhrase(minutes: number): Statement {
  return say("word.duration", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function partyPhrase(plan: Plan): Value {
  const { adults = mostRooms(plan) || 1, childAges = [], lapInfants = 0 } = plan.party ?? {};
  const ages = childAges.filter((age) => age !== null).sort((a, b) => a - b);
  const count = childAges.length - lapInfants;
  const children =
    ages.length === childAges.length
      ? say("word.childrenAged", { count, ages: ages.slice(lapInfants).join(", ") })
      : say("word.children", { count });
  return {
    all: [
      say("word.adults", { count: adults }),
      ...(count > 0 ? [children] : []),
      ...(lapInfants > 0 ? [say("word.lapInfants", { count: lapInfants })] : []),
    ],
  };
}

/** "San José, Costa Rica" where only the country was named. */
export function placePhrase(place: Place): Value {
  return place.standsFor ? say("shop.placeIn", { place, area: place.standsFor }) : place;
}

/** "Burbank (BUR)". */
export function airportPhrase(code: string): Value {
  return say("word.placeWithCode", { place: airportName(code), code });
}

export function daysPhrase({ departDate, returnDate }: TravelDays): Value {
  const start = { day: departDate };
  return returnDate ? say("flexible.range", { start, end: { day: returnDate } }) : start;
}

/** "Leave May 1 to May 24; 7 nights". A fixed length makes the days of return needless. */
export function flexibleDaysPhrase({ departDays, returnDays, nights }: FlexibleDays): Value {
  const isFixedLength = nights && nights.least === nights.most;
  const leave = say("flexible.leave", { days: someDaysPhrase(departDays) });
  if (isFixedLength) return { each: [leave, say("flexible.nights", { count: nights.least })] };
  if (!returnDays) return leave;
  return { each: [leave, say("flexible.back", { days: someDaysPhrase(returnDays) })] };
}

function someDaysPhrase(days: Day[]): Value {
  const [first = "", last = first] = [days[0], days.at(-1)];
  if (days.length <= 2) return { any: days.map((day) => ({ day })) };
  const ends = { start: { day: first }, end: { day: last } };
  return daysBetween(first, last) < days.length
    ? say("flexible.between", ends)
    : say("flexible.someOf", { ...ends, count: days.length });
}

/** In the traveler's language where that loses nothing, and otherwise as the hotel wrote it. */
export function roomPhrase(name: string): Value {
  const words = readRoomName(name);
  return words ? say("room.name", words) : name;
}
