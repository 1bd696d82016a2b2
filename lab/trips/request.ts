import type { PlanCommand } from "@/lib/commands/plan-commands";
import type { Day } from "@/lib/travel/time";
import { airport } from "@/sandbox/geography/airports";
import type { AskedPart, AskedPlace } from "../judge/itinerary/asked";
import { AIRPORTS, type City } from "./cities";
import { type Car, type Leg, type Stay, type Trip, ticketsOf } from "./draw-trip";

// One trip in three forms: words to type, commands to send, and the parts that the judge expects.

export type Party = { adults: number; childAges?: number[]; rooms?: number };
export type Request = Trip & { party: Party; noBasicFares?: boolean };

const LIST = new Intl.ListFormat("en");

export function wordsFor(request: Request): string {
  const { legs, outing, stays, car, party, noBasicFares } = request;
  const ground = [
    ...stays.map((stay) => stayWords(stay, request)),
    ...(car ? [carWords(car, request)] : []),
  ].join(" and ");
  const travelers = `for ${partyWords(party)}`;
  if (legs.length === 0) return `I need ${ground}, ${travelers}`;
  const clauses = [
    `Fly ${flightWords(legs)}`,
    outing && `and on a separate ticket ${flightWords(outing)}`,
    travelers,
    noBasicFares && "no basic fares",
    ground && `with ${ground}`,
  ];
  return clauses.filter(Boolean).join(", ");
}

function flightWords(legs: Leg[]): string {
  const [out, ...rest] = legs.map(
    ({ from, to, day, departBefore }) =>
      `${from} to ${to} on ${written(day)}${departBefore ? ` before ${departBefore}` : ""}`,
  );
  const [first, back] = legs;
  if (!back) return `from ${out}, one way`;
  if (legs.length > 2) return `from ${out}, ${rest.join(", then ")}`;
  return back.from === first?.to
    ? `from ${out}, returning ${written(back.day)}`
    : `from ${out}, and home from ${back.from} on ${written(back.day)}`;
}

function stayWords({ city, days, nights }: Stay, request: Request): string {
  const { rooms = 1 } = request.party;
  return [
    "a hotel",
    rooms > 1 && `with ${rooms} rooms`,
    !isImplied(city, request) && `in ${city}`,
    nights && `for ${nights} nights`,
    days && spanWords(days),
  ]
    .filter(Boolean)
    .join(" ");
}

function carWords({ city, dropOffCity, days }: Car, request: Request): string {
  return [
    "a rental car",
    !isImplied(city, request) && `in ${city}`,
    days && spanWords(days),
    dropOffCity && `dropped off in ${dropOffCity}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A return flight to one city says where its hotel and car are. */
function isImplied(city: City, { legs }: Trip): boolean {
  const [out, back] = legs;
  return legs.length === 2 && out?.to === city && back?.from === city;
}

function partyWords({ adults, childAges = [] }: Party): string {
  const grown = adults === 1 ? "1 adult" : `${adults} adults`;
  if (childAges.length === 0) return grown;
  const children = childAges.length === 1 ? "a child" : `${childAges.length} children`;
  return `${grown} and ${children} aged ${LIST.format(childAges.map(String))}`;
}

export function spanWords([first, last]: [Day, Day]): string {
  return `from ${written(first)} to ${written(last)}`;
}

function written(day: Day): string {
  return new Date(day).toLocaleDateString("en-US", { dateStyle: "long", timeZone: "UTC" });
}

export function commandsFor(request: Request): PlanCommand[] {
  const { stays, car, party, noBasicFares } = request;
  const { adults, childAges, rooms } = party;
  const placeOf = (city: City): City | undefined => (isImplied(city, request) ? undefined : city);
  const commands: PlanCommand[] = [{ type: "set_party", adults, childAges }];
  for (const ticket of ticketsOf(request)) {
    const legs = ticket.map(({ day, ...leg }) => ({ ...leg, date: day }));
    commands.push({ type: "add_part", kind: "flight", legs, wishes: { noBasicFares } });
  }
  for (const { city, nights, days: [checkIn, checkOut] = [] } of stays) {
    const wishes = { place: placeOf(city), checkIn, checkOut, nights, rooms };
    commands.push({ type: "add_part", kind: "hotel", wishes });
  }
  if (car) {
    const { city, dropOffCity: dropOffPlace, days: [pickUpDate, dropOffDate] = [] } = car;
    const wishes = { place: placeOf(city), dropOffPlace, pickUpDate, dropOffDate };
    commands.push({ type: "add_part", kind: "car", wishes });
  }
  return commands;
}

export function partsAskedIn(trip: Trip): AskedPart[] {
  const { stays, car } = trip;
  const parts = [
    ...ticketsOf(trip).map(
      (ticket, index): AskedPart => ({
        kind: "flight",
        partId: `flight-${index + 1}`,
        legs: ticket.map(({ from, to, day }) => ({ from: located(from), to: located(to), day })),
      }),
    ),
    ...stays.map(
      ({ city, days, nights }, index): AskedPart => ({
        kind: "hotel",
        partId: `hotel-${index + 1}`,
        place: located(city),
        days,
        nights,
      }),
    ),
  ];
  if (car) {
    const { city, dropOffCity = city, days } = car;
    parts.push({
      kind: "car",
      partId: "car-1",
      place: located(city),
      dropOff: located(dropOffCity),
      days,
    });
  }
  return parts;
}

function located(name: City): AskedPlace {
  const { latitude, longitude } = airport(AIRPORTS[name]);
  return { name, latitude, longitude };
}
