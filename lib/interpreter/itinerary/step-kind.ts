import type { Kind } from "@/lib/travel/offer";
import { firstPart } from "@/lib/travel/plan";
import type { Step } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import { leadKindOf } from "../intent/trip-in-hand";
import { budgetsIn } from "../roles/budgets";
import type { Message } from "../roles/message";
import { cueBefore, entitiesOf, holds, productOf, says } from "../roles/message";
import { lengthsOf } from "../roles/stay";
import { waivedIn, withoutWaived } from "../roles/waivers";
import { hotelWishesIn } from "../roles/wishes";
import { withdrawalsIn } from "../roles/withdrawals";
import { is } from "../words/word";
import type { Clause } from "./clauses";

// Whether a clause is about a leg, a stay or a car.

export function namesHotel(message: Message): boolean {
  return message.items.some((it) => productOf(it) === "hotel" && !is(it, "stay"));
}

export function namesFlight(clause: Clause): boolean {
  return says(clause, "product:flight", "legWord");
}

function namesCar({ items }: Clause): boolean {
  return items.some((it) => productOf(it) === "car");
}

/** "3 nights" or "the last two days", as against "a day later". */
function hasLength(clause: Clause): boolean {
  const { items } = clause;
  const isVague = items.some(
    (it, at) => is(it, "unit:day", "unit:night") && is(items[at + 1], "in"),
  );
  return (
    isVague ||
    lengthsOf(clause).some(({ shift }) => !shift) ||
    entitiesOf(clause, "portion").length > 0
  );
}

/** "The night of the 8th". */
export function namesNight({ items }: Message): boolean {
  return items.some((it, at) => is(it, "unit:night") && is(items[at + 1], "of"));
}

/** Whether a clause's place is one that the trip already visits. */
function isOfVisited({ places, context }: Clause): boolean {
  return isVisited(context.plan, townOf(places.place, context));
}

/** A stop that is asked for or has a length. "On the way back" and "via Denver" alone are none. */
export function isStopover(clause: Clause): boolean {
  const isOnTheWay = says(clause, "back", "outbound") && says(clause, "in") && !isOfVisited(clause);
  if (hasLength(clause)) return says(clause, "stopover") || (isOnTheWay && !!clause.places.place);
  const isRefused = says(clause, "via", "not", "remove", "indifferent", "tolerant");
  return says(clause, "stopover") && says(clause, "stopWord", "add") && !isRefused;
}

export function countsHotels({ items }: Message): boolean {
  return items.some(
    (it, at) => is(it, "measure") && is(it, "unit:room") && is(items[at + 1], "product:hotel"),
  );
}

export function hotelIn(clause: Message): Step["hotel"] {
  const waived = waivedIn(clause);
  const wishes = hotelWishesIn(withoutWaived(clause, waived));
  const hotel = {
    ...wishes,
    // "A room in Rome" asks for a hotel, and not for a number of rooms.
    rooms: wishes.rooms === 1 || countsHotels(clause) ? undefined : wishes.rooms,
    maxNightly: budgetsIn(clause, ["hotel"]).findLast(({ covers }) => covers === "night")?.limit,
    droppedAmenities: withdrawalsIn(clause, waived, wishes).droppedAmenities,
  };
  const values = Object.values(hotel).flat();
  return values.some((it) => it !== undefined) ? hotel : undefined;
}

export function handsBackCar(clause: Clause, previous: Step | undefined): boolean {
  const { plan } = clause.context;
  const isCarOnly = (previous?.kind ?? leadKindOf(plan)) === "car";
  const isOneWayTo = says(clause, "to") && !clause.places.from;
  // 开到旧金山 drives there, and so ends there.
  if (isCarOnly && isOneWayTo && says(clause, "overland")) return true;
  const verb = clause.items.find(
    (it) =>
      is(it, "dropOff", "handBack") ||
      (isCarOnly && is(it, "tripEnd")) ||
      (is(it, "back") && (isCarOnly || namesCar(clause))) ||
      (isCarOnly && isOneWayTo && is(it, "oneWay")),
  );
  if (!verb || !(isCarOnly || firstPart(plan, "car") || namesCar(clause))) return false;
  // "Drop Paris" removes a town, and 还 is "also" unless it ends its clause.
  if (is(verb, "remove")) return says(clause, "in", "at");
  return !is(verb, "filler") || clause.items.at(-1) === verb;
}

/** Undefined for a clause that names no more than a place and a day. */
export function kindIn(clause: Clause, previous: Step | undefined): Kind | undefined {
  const { items, places } = clause;
  const isFlown = namesFlight(clause) || (says(clause, "thence") && says(clause, "leave", "start"));
  const isRoute = Boolean(places.from && places.place);
  // "A car from Denver to Aspen" is driven, and "Denver to Aspen with a car" is flown.
  const opensWithPlace = holds(
    items.find((it) => productOf(it) === "car" || holds(it, "place")),
    "place",
  );
  if (namesCar(clause) && !(isRoute && opensWithPlace)) return "car";
  const isFlownTo = isFlown && places.place && says(clause, "to");
  if (namesHotel(clause) && !isRoute && !isFlownTo) return "hotel";
  if (isFlown) return "flight";
  if (handsBackCar(clause, previous)) return "car";
  if (says(clause, "pickUp") && previous?.kind === "car") return "car";
  if (says(clause, "overland")) {
    // "The train from Rome to Paris" stands in for a leg. "Then by train to Paris" leads to a stay.
    return places.from && !hasLength(clause) && !says(clause, "onward") ? "flight" : "hotel";
  }
  // On a trip that flies nowhere, "the next stop is Seville" is a stay.
  const { context } = clause;
  const isOnFoot = firstPart(context.plan, "hotel") && !firstPart(context.plan, "flight");
  const goesOn = places.from
    ? places.place && isVisited(context.plan, townOf(places.from, context))
    : says(clause, "stopover");
  if (isOnFoot && goesOn) return "hotel";
  const isEntered = items.some(
    (it, at) => is(it, "entry") && (holds(items[at + 1], "place") || holds(items[at - 1], "place")),
  );
  if (places.from || isEntered || says(clause, "stopover") || isStopover(clause)) return "flight";
  // "Then back to Rome", where the trip has been, is not the way home.
  if (says(clause, "back") && isOfVisited(clause)) return "hotel";
  if (says(clause, "back", "outbound") && !(hasLength(clause) && places.place)) return "flight";
  if (
    hasLength(clause) ||
    namesNight(clause) ||
    says(clause, "stay", "checkIn", "checkOut", "rest")
  )
    return "hotel";
  return hotelIn(clause) && !says(clause, "to") ? "hotel" : undefined;
}

/** The kind of a first clause that names none. In "two hotels: Boston May 3, ..." nothing is flown. */
export function defaultKindIn(message: Message): Kind {
  const { items, context } = message;
  const hotelAt = items.findIndex(
    (it, at) => is(it, "product:hotel") && !is(cueBefore(message, at), "with"),
  );
  const isOfHotels = hotelAt >= 0;
  const isRouted =
    says(message, "product:flight", "back") ||
    items.slice(0, hotelAt).some((it, at) => is(it, "to") && holds(items[at + 1], "place"));
  return isOfHotels && !isRouted && !firstPart(context.plan, "flight")
    ? "hotel"
    : leadKindOf(context.plan);
}
