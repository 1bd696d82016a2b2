import type { ChipId } from "@/lib/commands/action";
import { filterPhrase } from "@/lib/replies/attribute-words";
import { bagWishPhrase, requestsPhrase } from "@/lib/replies/extras-statements";
import type { Statement, Value } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { flexibleDaysPhrase, partyPhrase, placePhrase } from "@/lib/replies/vocabulary";
import { airlineName } from "@/lib/travel/airlines";
import { attributeSchema, filterKey } from "@/lib/travel/attribute";
import type { Rental, Stay } from "@/lib/travel/itinerary";
import { partsInTravelOrder, rentalOf, returnLegOf, stayOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import type { FlightPart, Leg, Part, Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import { qualified } from "./part-names";

/** One fact of the plan, in no language yet. */
export type ChipFact = {
  id: ChipId;
  group: Kind | "trip";
  partId?: string;
  leg?: number;
  /** The key of one of the part's filters. */
  filter?: string;
  value: Value;
  /** A default of ours, and not something that the traveler said. */
  assumed: boolean;
};
type Row = [
  id: ChipId,
  value: Value | false | undefined,
  more?: { assumed?: boolean; leg?: number; filter?: string },
];

export function chipKey({ id, partId = "", leg, filter }: ChipFact): string {
  return [partId, leg, filter ?? id].join("/");
}

/** A filter's chip is named for its attribute. */
export function chipName({ id, filter }: Pick<ChipFact, "id" | "filter">): Statement {
  const attribute = attributeSchema.safeParse(filter?.split(".")[0]).data;
  return say(attribute ? `attribute.${attribute}` : `chip.${id}`);
}

/** A chip's name, with its leg or its town where the plan has several such chips. */
export function chipLabel(
  plan: Plan,
  { id, partId, leg, filter }: Pick<ChipFact, "id" | "partId" | "leg" | "filter">,
): Value {
  const part = findPart(plan, partId);
  const label = chipName({ id, filter });
  const isOfLeg = part?.kind === "flight" && leg !== undefined && isShownByLeg(part);
  if (!isOfLeg) return qualified(label, plan, part);
  return say("word.qualified", { label, qualifier: say("word.legNumber", { number: leg + 1 }) });
}

/** What was understood, defaults included, in the order of the trip panel. */
export function chipFacts(plan: Plan): ChipFact[] {
  const { parts, party, budget, bags, seating, requests } = plan;
  const factsOf = (rows: Row[], part?: Part): ChipFact[] =>
    rows.flatMap(([id, value, { assumed = false, ...which } = {}]) =>
      value ? { id, group: part?.kind ?? "trip", partId: part?.id, ...which, value, assumed } : [],
    );
  return [
    ...factsOf([
      ["party", parts.length > 0 && partyPhrase(plan), { assumed: !party }],
      ["budget", budget && say("word.upTo", { amount: budget })],
      ["bags", bags && bagWishPhrase(bags)],
      ["seating", seating && say(seating.hasLegroom ? "extras.withLegroom" : "extras.together")],
      ["requests", requests && requestsPhrase(requests)],
    ]),
    ...partsInTravelOrder(plan).flatMap((part) =>
      // A part can be removed only while another would be left.
      factsOf(
        [
          ...rowsOf(plan, part),
          ...filterRows(part),
          [part.kind, parts.length > 1 && say("word.included")],
        ],
        part,
      ),
    ),
  ];
}

function filterRows({ filters = [] }: Part): Row[] {
  return filters.map((filter) => ["filter", filterPhrase(filter), { filter: filterKey(filter) }]);
}

function rowsOf(plan: Plan, part: Part): Row[] {
  if (part.kind === "flight") return flightRows(part);
  return part.kind === "hotel" ? stayRows(stayOf(plan, part)) : carRows(rentalOf(plan, part));
}

/** A one-way or a plain return reads as one route. Any other ticket is shown leg by leg. */
export function isShownByLeg(flight: FlightPart): boolean {
  return flight.legs.length > 1 && !returnLegOf(flight);
}

function flightRows(flight: FlightPart): Row[] {
  const { legs, cabin, airline, nonstop, maxStops, noBasicFares, maxTotal, meal, seat } = flight;
  const stops = nonstop
    ? say("word.nonstop")
    : !!maxStops && say("word.maxStops", { count: maxStops });
  return [
    ...(isShownByLeg(flight) ? legs.flatMap(legRows) : routeRows(flight)),
    ["flexibleDays", flight.flexibleDays && flexibleDaysPhrase(flight.flexibleDays)],
    ["otherAirports", flight.otherAirports && { all: flight.otherAirports }],
    ["cabin", say(`word.${cabin ?? "economy"}`), { assumed: !cabin }],
    ["airline", airline && airlineName(airline)],
    ["nonstop", stops],
    ["noBasicFares", noBasicFares && say("word.noBasicFares")],
    ["maxFare", maxTotal && say("word.upTo", { amount: maxTotal })],
    ["meal", meal],
    ["seat", seat && say(`seat.${seat}`)],
  ];
}

function routeRows({ legs: [out = {}, back] }: FlightPart): Row[] {
  const onTheWayBack = (wish: Value): Value => say("word.onTheWayBack", { wish });
  const numbers = [out.flightNumbers, back?.flightNumbers && onTheWayBack(back.flightNumbers)];
  return [
    ["from", out.from && withCode(out.from), { leg: 0 }],
    ["to", out.to && withCode(out.to), { leg: 0 }],
    ["departDate", out.date && { day: out.date }, { leg: 0 }],
    [
      "returnDate",
      back ? back.date && { day: back.date } : out.date && say("word.oneWay"),
      { leg: 1, assumed: !back },
    ],
    ["times", joined([...timeWishes(out), ...timeWishes(back ?? {}).map(onTheWayBack)])],
    ["flightNumbers", joined(numbers.flatMap((it) => it || []))],
  ];
}

function legRows(wish: Leg, leg: number): Row[] {
  const { from, to, date, flightNumbers } = wish;
  return [
    ["from", from && withCode(from), { leg }],
    ["to", to && withCode(to), { leg }],
    ["departDate", date && { day: date }, { leg }],
    ["times", joined(timeWishes(wish)), { leg }],
    ["flightNumbers", flightNumbers, { leg }],
    ["leg", say("word.included"), { leg }],
  ];
}

function joined(each: Value[]): Value | undefined {
  return each.length > 0 ? { each } : undefined;
}

function timeWishes(leg: Leg): Value[] {
  return (["departAfter", "departBefore", "arriveBy"] as const).flatMap((bound) => {
    const time = leg[bound];
    return time ? say(`word.${bound}`, { time: { time } }) : [];
  });
}

function withCode(place: Place, code = place.code): Value {
  return say("word.placeWithCode", { place, code });
}

function stayRows({ part, place, checkIn, checkOut }: Stay): Row[] {
  const amenities = (part.amenities ?? []).map((amenity) => say(`word.${amenity}`));
  return [
    ["hotelName", part.name],
    ["hotelPlace", place && placePhrase(place)],
    ["near", part.near],
    ["checkIn", checkIn && { day: checkIn }],
    ["checkOut", checkOut && { day: checkOut }],
    ["rooms", String(part.rooms ?? 1), { assumed: !part.rooms }],
    ["stars", !!part.stars && say("word.starsOrMore", { count: part.stars })],
    ["maxNightly", part.maxNightly && say("word.upToNightly", { amount: part.maxNightly })],
    ["amenities", amenities.length > 0 && { all: amenities }],
    ["freeCancellation", part.freeCancellation && say("word.freeCancellation")],
  ];
}

function carRows({ part, place, dropOffPlace, pickUpDate, dropOffDate }: Rental): Row[] {
  const elsewhere = dropOffPlace?.code === place?.code ? undefined : dropOffPlace;
  return [
    ["carPlace", place && withCode(place, part.fitted?.pickUp?.airport)],
    [
      "dropOffPlace",
      elsewhere && withCode(elsewhere, part.fitted?.dropOff?.airport),
      { assumed: !part.dropOffPlace },
    ],
    ["pickUpDate", pickUpDate && { day: pickUpDate }],
    ["dropOffDate", dropOffDate && { day: dropOffDate }],
    ["carClass", part.carClass && say(`carClass.${part.carClass}`)],
  ];
}
