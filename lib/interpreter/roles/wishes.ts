import {
  amenitySchema,
  type CarClass,
  cabinSchema,
  carClassSchema,
  type Kind,
} from "@/lib/travel/offer";
import { airportAt } from "@/lib/travel/places/names";
import { keyOf } from "@/lib/travel/places/spelling";
import { THEMES } from "@/lib/travel/places/tables/themes";
import type { Item } from "../grammar/entities";
import type { HotelWishes, Intent } from "../intent/intent";
import { SEATS } from "../intent/intent";
import { datesOf, wishesInHand } from "../intent/trip-in-hand";
import type { Family, Tag } from "../lexicon/tags";
import { choiceOf, is, textOf } from "../words/word";
import { partyLeftIn } from "./absentees";
import {
  after,
  before,
  cueBefore,
  endsClause,
  endsSentence,
  entitiesOf,
  firstChoice,
  isNegated,
  type Message,
  productAround,
  productOf,
  saidAs,
  says,
} from "./message";
import { stopsIn } from "./stops";

type FlightWishes = Pick<
  Intent,
  "cabin" | "airline" | "nonstop" | "maxStops" | "noBasicFares" | "meal" | "seat" | "tripType"
>;

function wished(message: Message, tag: Tag | Family): Item[] {
  return message.items.filter((item, at) => is(item, tag) && !isNegated(message, at));
}

function refused(message: Message, tag: Tag | Family): Item[] {
  return message.items.filter((item, at) => is(item, tag) && isNegated(message, at));
}

/** True if wished, false if refused, and undefined if not spoken of. */
function stance(message: Message, tag: Tag): boolean | undefined {
  if (wished(message, tag).length > 0) return true;
  return refused(message, tag).length > 0 ? false : undefined;
}

/** "I don't need the flight back", "just the outbound", 回程不要了. */
function dropsWayBack(message: Message): boolean {
  if (!datesOf(message.context.plan, "flight").end) return false;
  const isSmall = (it: Item): boolean =>
    (is(
      it,
      "the",
      "a",
      "my",
      "of",
      "product:flight",
      "hint:flight",
      "filler",
      "self",
      "we",
      "please",
      "act:book",
    ) ||
      is(it, "want", "legWord")) &&
    !is(it, "remove", "not", "only");
  return message.items.some((item, at) => {
    if (!is(item, "back", "outbound")) return false;
    const lead = before(message, at, endsClause).find((it) => !isSmall(it));
    const [trail, more] = after(message, at, endsClause).filter((it) => !isSmall(it));
    if (is(item, "outbound"))
      return (
        is(lead ?? trail, "only") && !(lead ? trail : more) && !says(message, "act:show", "change")
      );
    return trail
      ? !lead && !more && is(trail, "remove", "needless")
      : is(lead, "remove", "needless", "act:cancel_trip");
  });
}

function tripTypeIn(message: Message): Intent["tripType"] {
  if (dropsWayBack(message)) return "one_way";
  const isReturn = stance(message, "roundTrip");
  if (isReturn !== undefined) return isReturn ? "return" : "one_way";
  // "I can't come back until Friday" does come back.
  const staysAway = stance(message, "back") === false && !says(message, "until", "before");
  return stance(message, "oneWay") || staysAway ? "one_way" : undefined;
}

export function flightWishesIn(message: Message): FlightWishes {
  const { items } = message;
  // An economy car and a business hotel have no cabin.
  const cabin = items.findLast(
    (item, at) =>
      is(item, "cabin") &&
      !isNegated(message, at) &&
      (productOf(items[at + 1]) ?? "flight") === "flight",
  );
  return {
    cabin: choiceOf(cabin, "cabin", cabinSchema.options),
    airline: entitiesOf(message, "airline").find(([, at]) => !isNegated(message, at))?.[0].code,
    ...stopsIn(message, stance(message, "nonstop")),
    noBasicFares: says(message, "noBasic") || undefined,
    meal: textOf(wished(message, "meal")[0], "meal"),
    seat: choiceOf(wished(message, "seat")[0], "seat", SEATS),
    tripType: tripTypeIn(message),
  };
}

function roomsIn(message: Message): number | undefined {
  const { hotel, party } = wishesInHand(message.context);
  const inHand = hotel?.rooms;
  const counts = entitiesOf(message, "count").flatMap(([it]) => (it.unit === "room" ? it : []));
  const stated = counts.findLast((it) => !it.isArticle || it.change);
  if (stated?.change && wishesInHand(message.context).hotel)
    return Math.max(1, (inHand ?? 1) + stated.change * stated.count);
  if (!stated && wished(message, "ownRoom").length > 0) {
    const said = partyLeftIn(message);
    const adults = said?.adults ?? said?.people;
    return Math.max(
      2,
      said?.isAddition ? (party?.adults ?? 1) + (adults ?? 0) : (adults ?? party?.adults ?? 0),
    );
  }
  // "Book a room" undoes no earlier "two rooms".
  const isOne = message.items.some((item) => is(item, "unit:room") && !is(item, "plural"));
  return stated?.count ?? (isOne && inHand === undefined ? 1 : undefined);
}

function landmarkIn(message: Message): string | undefined {
  const { items } = message;
  const isByAirport = items.some(
    (item, at) =>
      is(item, "airport") &&
      (is(cueBefore(message, at), "near") || is(items[at + 1], "near", "product:hotel")),
  );
  const isByCode = entitiesOf(message, "place").some(
    ([{ text }, at]) =>
      [items[at - 1], items[at + 1]].some((it) => is(it, "near")) && airportAt(keyOf(text)),
  );
  return (
    entitiesOf(message, "landmark").at(-1)?.[0].text ??
    (isByAirport || isByCode ? "airport" : undefined)
  );
}

export function hotelWishesIn(message: Message): HotelWishes {
  const amenitiesOf = (items: Item[]): Intent["amenities"] =>
    items.flatMap((item) => choiceOf(item, "amenity", amenitySchema.options) ?? []);
  const names = entitiesOf(message, "hotelName").filter(([, at]) => !isNegated(message, at));
  const [name, at = 0] = names.at(-1) ?? [];
  const [first, last] = [message.items[at], after(message, at, endsSentence).at(-1)];
  return {
    rooms: roomsIn(message),
    stars: entitiesOf(message, "count").findLast(([it]) => it.unit === "star")?.[0].count,
    amenities: amenitiesOf(wished(message, "amenity")),
    droppedAmenities: amenitiesOf(refused(message, "amenity")),
    freeCancellation: stance(message, "freeCancellation"),
    hotelName: name?.text,
    hotelNameInFull: name && first && last && saidAs(message, first, last),
    landmark: landmarkIn(message),
  };
}

/** "Compact" and "luxury" describe hotels too, so they must be said of the car. */
export function carClassIn(message: Message, kinds: Kind[]): CarClass | undefined {
  if (!kinds.includes("car")) return undefined;
  const isOfCar = (item: Item, at: number): boolean =>
    kinds.length === 1 ||
    productOf(item) === "car" ||
    (productOf(after(message, at).find(productOf)) ?? productAround(message, at)) === "car";
  const said = message.items.findLast(
    (item, at) => is(item, "carClass") && !isNegated(message, at) && isOfCar(item, at),
  );
  return choiceOf(said, "carClass", carClassSchema.options);
}

export function themeIn(message: Message): Intent["theme"] {
  const theme = firstChoice(message, "theme", THEMES);
  if (says(message, "somewhere")) return theme ?? "city";
  return says(message, "trip", "go") ? theme : undefined;
}
