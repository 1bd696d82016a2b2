import { type StatementKey, say, type Value } from "@/lib/replies/statement";
import { partyPhrase, placePhrase } from "@/lib/replies/vocabulary";
import { airlineName } from "@/lib/travel/airlines";
import { returnSliceOf, stayOf } from "@/lib/travel/itinerary";
import { kindSchema } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { FlightWish, SliceWish, TripRequest } from "@/lib/travel/request";
import type { Day } from "@/lib/travel/time";
import type { ChipId } from "../action";
import type { Chip } from "../view/schema";
import { rentalOf } from "./orders";

/** A part of the request, in no language yet. */
export type ChipFact = { id: ChipId; group: Chip["group"]; value: Value; assumed: boolean };

type Row = [id: ChipId, value: Value | false | undefined, assumed?: boolean];

/** What was understood, defaults included, in the order of the trip panel. */
export function chipFacts(request: TripRequest, landsOn?: Day): ChipFact[] {
  const { flight, hotel, car, party, budget } = request;
  const kinds = kindSchema.options.filter((kind) => request[kind]);
  const inGroup = (group: Chip["group"], rows: Row[]): ChipFact[] =>
    rows.flatMap(([id, value, assumed = false]) => (value ? { id, group, value, assumed } : []));
  return [
    ...inGroup("trip", [
      ["party", (flight || hotel || car) && partyPhrase(request), !party],
      ["budget", budget && say("word.upTo", { amount: budget })],
    ]),
    ...inGroup("flight", flight ? flightRows(flight) : []),
    ...inGroup("hotel", hotel ? hotelRows(request, landsOn) : []),
    ...inGroup("car", car ? carRows(request, landsOn) : []),
    // A product can be removed only while another would be left.
    ...(kinds.length > 1 ? kinds : []).flatMap((kind) =>
      inGroup(kind, [[kind, say("word.included")]]),
    ),
  ];
}

function flightRows(flight: FlightWish): Row[] {
  const { slices, cabin, airline, noBasicFares, maxTotal, meal, seat } = flight;
  const back = returnSliceOf(flight);
  const legs = back ? slices.slice(0, 1) : slices;
  const joined = (values: (Value | undefined)[]): Value | undefined => {
    const each = values.filter((value) => value !== undefined);
    return each.length > 0 ? { each } : undefined;
  };
  const backTimes = back ? timeWishes(back).map((wish) => say("word.onTheWayBack", { wish })) : [];
  return [
    ["from", slices[0]?.from && withCode(slices[0].from)],
    ["to", joined(legs.map(({ to }) => to && withCode(to)))],
    ["departDate", joined(legs.map(({ date }) => (date ? { day: date } : undefined)))],
    slices.length === 1
      ? ["returnDate", !!slices[0]?.date && say("word.oneWay"), true]
      : ["returnDate", back?.date && { day: back.date }],
    ["cabin", say(`word.${cabin ?? "economy"}`), !cabin],
    ["airline", airline && airlineName(airline)],
    ["nonstop", stopsWish(flight)],
    ["noBasicFares", noBasicFares && say("word.noBasicFares")],
    ["times", joined([...legs.flatMap(timeWishes), ...backTimes])],
    ["maxFare", maxTotal && say("word.upTo", { amount: maxTotal })],
    ["meal", meal],
    ["seat", seat && say(`seat.${seat}`)],
  ];
}

function stopsWish({ nonstop, maxStops }: FlightWish): Value | undefined {
  if (nonstop) return say("word.nonstop");
  return maxStops ? say("word.maxStops", { count: maxStops }) : undefined;
}

function timeWishes({ departAfter, departBefore, arriveBy }: SliceWish): Value[] {
  const wishes: [StatementKey, string | undefined][] = [
    ["word.departAfter", departAfter],
    ["word.departBefore", departBefore],
    ["word.arriveBy", arriveBy],
  ];
  return wishes.flatMap(([key, time]) => (time ? say(key, { time: { time } }) : []));
}

function withCode(place: Place): Value {
  return say("word.placeWithCode", { place, code: place.code });
}

function hotelRows(request: TripRequest, landsOn?: Day): Row[] {
  const hotel = request.hotel ?? {};
  const { place, checkIn, checkOut } = stayOf(request, landsOn);
  const amenities = (hotel.amenities ?? []).map((amenity) => say(`word.${amenity}`));
  return [
    ["hotelName", hotel.name],
    ["hotelPlace", place && placePhrase(place)],
    ["near", hotel.near],
    ["checkIn", checkIn && { day: checkIn }],
    ["checkOut", checkOut && { day: checkOut }],
    ["rooms", String(hotel.rooms ?? 1), !hotel.rooms],
    ["stars", !!hotel.stars && say("word.starsOrMore", { count: hotel.stars })],
    ["maxNightly", hotel.maxNightly && say("word.upToNightly", { amount: hotel.maxNightly })],
    ["amenities", amenities.length > 0 && { all: amenities }],
    ["freeCancellation", hotel.freeCancellation && say("word.freeCancellation")],
  ];
}

function carRows(request: TripRequest, landsOn?: Day): Row[] {
  const { place, pickUpDate, dropOffDate } = rentalOf(request, landsOn);
  const carClass = request.car?.carClass;
  return [
    ["carPlace", place && withCode(place)],
    ["pickUpDate", pickUpDate && { day: pickUpDate }],
    ["dropOffDate", dropOffDate && { day: dropOffDate }],
    ["carClass", carClass && say(`carClass.${carClass}`)],
  ];
}
