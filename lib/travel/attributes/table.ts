import type { Attribute } from "../attribute";
import { bagsEach } from "../extras/bags";
import { type Coordinates, distanceKm } from "../geo";
import { memoize } from "../memoize";
import { divide } from "../money";
import {
  type Amenity,
  cabinSchema,
  fareFamilySchema,
  flightNumbersOf,
  type Kind,
  kindSchema,
  type Listing,
  lastSegmentOf,
  nightlyOf,
  type Slice,
  segmentsOf,
  stopsOf,
} from "../offer";
import { occupancyOf } from "../party";
import { placeNear } from "../places/gazetteer";
import { airportLandmark } from "../places/landmarks";
import {
  daysBetween,
  localDayOf,
  localTimeOf,
  minutesBetween,
  minutesOfClock,
  nightOf,
} from "../time";

// Every fact about an option, one row each. Filters, sorting, superlatives, comparisons and
// answers all read this table. A row's words are in messages/*/attribute.json and fact.json.

/** A listing, with how far it is from where the traveler wants to be. A card is one. */
export type Option = { offer: Listing; distanceKm?: number };

/** Null where the supplier does not say. */
export type Fact = number | boolean | string[] | null;

/**
 * `money` is in minor units, `clock` in minutes from midnight of the day on which the leg leaves,
 * `score` out of 10, and `grade` is a position on the row's scale.
 */
export type Unit =
  "money" | "clock" | "minutes" | "km" | "count" | "score" | "grade" | "flag" | "names";

type Row = {
  unit: Unit;
  kinds: readonly Kind[];
  /** The grades, lowest first. */
  scale?: readonly string[];
  /** What the names are. Airports match their city's code too. */
  names?: "airports" | "carriers";
} & (
  | { of(option: Option): Fact }
  /** `whole` makes one fact of those of a ticket's legs. */
  | { ofLeg(slice: Slice): Fact; whole: "first" | "sum" | "most" | "any" }
);

export const DAY_MINUTES = 24 * 60;
const CANCELLATIONS = ["nonrefundable", "refundable", "free"];
const CARS_BY_SIZE =
  "mini economy compact midsize standard fullsize premium luxury suv minivan".split(" ");

function every(unit: Unit, read: (listing: Listing) => Fact): Row {
  return { unit, kinds: kindSchema.options, of: ({ offer }) => read(offer) };
}

function only<K extends Kind>(
  kind: K,
  unit: Unit,
  read: (listing: Extract<Listing, { kind: K }>, option: Option) => Fact,
): Row {
  const isOfKind = (listing: Listing): listing is Extract<Listing, { kind: K }> =>
    listing.kind === kind;
  return {
    unit,
    kinds: [kind],
    of: (option) => (isOfKind(option.offer) ? read(option.offer, option) : null),
  };
}

function graded<K extends Kind>(
  kind: K,
  scale: readonly string[],
  read: (listing: Extract<Listing, { kind: K }>) => string | null,
): Row {
  return { ...only(kind, "grade", (listing) => gradeOn(scale, read(listing))), scale };
}

function perLeg(
  unit: Unit,
  whole: "first" | "sum" | "most" | "any",
  ofLeg: (slice: Slice) => Fact,
): Row {
  return { unit, kinds: ["flight"], whole, ofLeg };
}

/** A list of amenities says what a hotel has, never what it lacks. */
function listed(amenity: Amenity): Row {
  return only("hotel", "flag", ({ property }) => property.amenities.includes(amenity) || null);
}

export const ATTRIBUTES: Record<Attribute, Row> = {
  price: every("money", ({ price }) => price.total.minor),
  priceEach: { ...every("money", priceEachOf), kinds: ["flight", "hotel"] },
  nightly: only("hotel", "money", (hotel) => nightlyOf(hotel).minor),
  daily: only("car", "money", ({ price, pickUp, dropOff }) => {
    const days = Math.ceil(minutesBetween(pickUp.at, dropOff.at) / DAY_MINUTES);
    return divide(price.total, Math.max(1, days)).minor;
  }),
  dueNow: every("money", ({ price }) => price.dueNow.minor),
  dueLater: every("money", ({ price }) => price.dueLater.minor),
  cancellation: {
    ...every("grade", ({ terms }) => gradeOn(CANCELLATIONS, terms.cancellation.kind)),
    scale: CANCELLATIONS,
  },

  departure: perLeg("clock", "first", (slice) => minutesOfClock(localTimeOf(leavesAt(slice)))),
  arrival: perLeg("clock", "first", (slice) => {
    return minutesOfClock(localTimeOf(landsAt(slice))) + daysInFlight(slice) * DAY_MINUTES;
  }),
  duration: perLeg("minutes", "sum", minutesOf),
  stops: perLeg("count", "sum", stopsOf),
  layover: perLeg("minutes", "most", (slice) => Math.max(0, ...layoversOf(slice))),
  via: { ...perLeg("names", "any", connectionsOf), names: "airports" },
  airport: {
    ...perLeg("names", "any", (slice) => [
      slice.segments[0].departure.airport,
      lastSegmentOf(slice).arrival.airport,
    ]),
    names: "airports",
  },
  carrier: {
    ...perLeg("names", "any", ({ segments }) => [...new Set(segments.map((it) => it.carrier))]),
    names: "carriers",
  },
  flightNumber: perLeg("names", "any", ({ segments }) =>
    segments.map((it) => flightNumbersOf([it])),
  ),
  redEye: perLeg("flag", "any", (slice) => {
    return daysInFlight(slice) > 0 || nightOf(leavesAt(slice)) < localDayOf(leavesAt(slice));
  }),
  cabin: graded("flight", cabinSchema.options, (flight) => segmentsOf(flight)[0]?.cabin ?? null),
  fareFamily: graded("flight", fareFamilySchema.options, ({ fareFamily }) => fareFamily),
  bags: only("flight", "count", bagsEach),

  stars: only("hotel", "count", ({ property }) => property.stars ?? null),
  guestScore: only("hotel", "score", ({ property }) => property.reviews?.score ?? null),
  distance: only("hotel", "km", (_, option) => option.distanceKm ?? null),
  airportDistance: only("hotel", "km", ({ property }) => kmFromAirport(property.location)),
  address: only("hotel", "names", ({ property }) => (property.address ? [property.address] : null)),
  room: only("hotel", "names", ({ roomName }) => [roomName]),
  amenities: only("hotel", "names", ({ property }) =>
    property.amenities.length > 0 ? property.amenities : null,
  ),
  breakfast: only("hotel", "flag", ({ breakfastIncluded }) => breakfastIncluded),
  wifi: listed("wifi"),
  pool: listed("pool"),
  gym: listed("gym"),
  parking: listed("parking"),
  spa: listed("spa"),
  pets: listed("pets"),
  restaurant: listed("restaurant"),
  airport_shuttle: listed("airport_shuttle"),
  accessible: listed("accessible"),

  carClass: graded("car", CARS_BY_SIZE, ({ carClass }) => carClass),
  seats: only("car", "count", ({ seats }) => seats),
  automatic: only("car", "flag", ({ automatic }) => automatic),
  vendor: only("car", "names", ({ vendorName }) => [vendorName]),
  unlimitedMileage: only("car", "flag", ({ unlimitedMileage }) => unlimitedMileage),
};

export function appliesTo(attribute: Attribute, kind: Kind): boolean {
  return ATTRIBUTES[attribute].kinds.includes(kind);
}

export function isPerLeg(attribute: Attribute): boolean {
  return "ofLeg" in ATTRIBUTES[attribute];
}

export function gradeOn(scale: readonly string[], grade: string | null): number | null {
  return grade && scale.includes(grade) ? scale.indexOf(grade) : null;
}

function priceEachOf(listing: Listing): Fact {
  if (listing.kind === "car") return null;
  if (listing.kind === "flight") return listing.perTraveler.minor;
  return divide(listing.price.total, occupancyOf(listing.rooms)).minor;
}

function leavesAt(slice: Slice): string {
  return slice.segments[0].departure.at;
}

function landsAt(slice: Slice): string {
  return lastSegmentOf(slice).arrival.at;
}

/** The whole leg, connections included. */
export function minutesOf(slice: Slice): number {
  return minutesBetween(leavesAt(slice), landsAt(slice));
}

export function daysInFlight(slice: Slice): number {
  return daysBetween(localDayOf(leavesAt(slice)), localDayOf(landsAt(slice)));
}

export function connectionsOf({ segments }: Slice): string[] {
  return segments.slice(1).map(({ departure }) => departure.airport);
}

/** The minutes on the ground at each connection. */
export function layoversOf({ segments }: Slice): number[] {
  return segments.flatMap(({ arrival }, at) => {
    const onward = segments[at + 1];
    return onward ? minutesBetween(arrival.at, onward.departure.at) : [];
  });
}

const airportNear = memoize(1000, (latitude: string, longitude: string) => {
  const town = placeNear({ latitude: Number(latitude), longitude: Number(longitude) });
  return { location: airportLandmark(town)?.location };
});

function kmFromAirport(point: Coordinates): number | null {
  // Finding the town is slow, and hotels within a tenth of a degree share one.
  const { location } = airportNear(point.latitude.toFixed(1), point.longitude.toFixed(1));
  return location ? distanceKm(point, location) : null;
}
