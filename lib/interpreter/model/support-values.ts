import type { Attribute, Filter } from "@/lib/travel/attribute";
import { ATTRIBUTES } from "@/lib/travel/attributes/table";
import { amenitySchema } from "@/lib/travel/offer";
import { hasCue } from "./evidence";
import type { Grounds, Rule, Support } from "./grounds";
import { hintedBy, needs, unread, weakest } from "./grounds";
import type { Cue } from "./sendable";
import { DROPPING } from "./sendable";
import { adults, age, amount, people, rooms, stars } from "./support-counts";
import { airline, airport, place } from "./support-places";
import { day, hour, nights, shift } from "./support-times";

// The rule for each field of an edit, and for each attribute of a filter.

const ATTRIBUTE_CUES: Partial<Record<Attribute, Cue[]>> = {
  cancellation: ["freeCancellation", "topic:cancellation", "giveBack", "act:cancel_trip"],
  duration: ["number", "entity:count", "entity:time"],
  layover: ["number", "entity:count", "entity:time", "stopWord"],
  stops: ["nonstop", "stopWord", "unit:stop", "entity:count"],
  flightNumber: ["number"],
  redEye: ["dayPart", "unit:night"],
  cabin: ["cabin"],
  fareFamily: ["noBasic", "freeCancellation"],
  bags: ["topic:bags"],
  stars: ["unit:star", "entity:count"],
  distance: ["number", "entity:count", "near", "center"],
  airportDistance: ["airport"],
  carClass: ["carClass"],
  seats: ["number", "entity:count", "seatWord"],
  vendor: ["entity:shown"],
};

/** For a wish whose values the lexicon knows by name. Naming only other values counts against it. */
const named =
  (family: "cabin" | "amenity" | "seat" | "carClass" | "meal"): Rule =>
  (value, grounds) => {
    if (grounds.wished.some(({ tags }) => tags.has(`${family}:${value}`))) return "stated";
    const isRefused = grounds.message.tags.has(`${family}:${value}`);
    if (
      isRefused ||
      hasCue(
        grounds.wished.filter((it) => grounds.quoted.includes(it)),
        [family],
      )
    ) {
      return "none";
    }
    return grounds.message.tags.has(family) ? "inferred" : unread(grounds);
  };

export const RULES: Record<string, Rule> = {
  ...Object.fromEntries(["from", "to", "place", "dropOffPlace"].map((it) => [it, place])),
  ...Object.fromEntries(
    ["date", "checkIn", "checkOut", "pickUpDate", "dropOffDate"].map((it) => [it, day]),
  ),
  ...Object.fromEntries(["maxTotal", "maxNightly", "amount"].map((it) => [it, amount])),
  adults,
  childAges: age,
  lapInfants: people,
  departAfter: hour,
  departBefore: hour,
  arriveBy: hour,
  days: shift,
  nights,
  rooms,
  stars,
  cabin: named("cabin"),
  amenities: named("amenity"),
  seat: named("seat"),
  carClass: named("carClass"),
  meal: named("meal"),
  airline,
  nonstop: (_, grounds) =>
    hasCue(grounds.message.items, ["nonstop", "stopWord", "stopsAllowed", "unit:stop"])
      ? "stated"
      : unread(grounds),
  maxStops: hintedBy("stopWord", "unit:stop", "entity:count"),
  noBasicFares: hintedBy("noBasic"),
  freeCancellation: hintedBy("freeCancellation", "topic:cancellation"),
  near: hintedBy("entity:landmark", "near", "airport", "center"),
  name: hintedBy("entity:hotelName", "entity:shown", "called", "brand", "lodging"),
  flightNumbers: needs(["number", "entity:airline", "keep", "same"]),
};

export function condition({ attribute, op, value }: Filter, given: Grounds): Support {
  const { unit, names } = ATTRIBUTES[attribute];
  // What is to be kept out is named by refusing it.
  const grounds =
    op === "is" && value !== false ? given : { ...given, wished: given.message.items };
  const values = [value].flat();
  const isRefusal = hasCue(given.message.items, [
    ...DROPPING,
    "but",
    "tooDear",
    "insteadOf",
    "than",
  ]);
  if (op === "not" && names && !isRefusal && unread(given) === "none") return "none";
  if (names)
    return weakest(values.map((it) => (names === "carriers" ? airline : airport)(it, grounds)));
  if (unit === "money") return amount(value, grounds);
  if (unit === "clock") return hour(value, grounds);
  if (amenitySchema.safeParse(attribute).success) return named("amenity")(attribute, grounds);
  return hintedBy(...(ATTRIBUTE_CUES[attribute] ?? []))(value, grounds);
}
