import { refTo } from "@/lib/commands/plan-commands";
import { distanceKm } from "@/lib/travel/geo";
import { destinationOf, legsOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import { daysBetween } from "@/lib/travel/time";
import type { ReadingContext } from "../intent/context";
import type { Intent } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import type { Step } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import { datesOf, leadKindOf, partsInFocus } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { addPart, contextNow, edit } from "./draft";

/** A hotel further than this from where the flight lands belongs to another trip. */
const SAME_TRIP_KM = 300;
/** So does a flight this long before the trip or after it. */
const SAME_TRIP_DAYS = 21;

function mentioned(intent: Intent, isOrigin: boolean): Place | undefined {
  const mention = intent.places.findLast((it) => (it.role === "origin") === isOrigin);
  return mention && findPlaces(mention.text)[0];
}

/** Days between one and the trip in hand: 0 for a day of that trip. */
function daysFromTrip(day: Day | undefined, plan: Plan): number | undefined {
  const { start, end = start } = datesOf(plan, leadKindOf(plan));
  return day && start && end
    ? Math.max(0, daysBetween(day, start), daysBetween(end, day))
    : undefined;
}

/** A route from somewhere off the trip in hand, or several dated stays far from it. */
function isNewItinerary(steps: Step[], context: ReadingContext, current: Place): boolean {
  const [first] = steps;
  const town = townOf(first?.place, context);
  if (
    !first ||
    !town ||
    first.isOnward ||
    first.action ||
    first.direction ||
    first.after ||
    first.before
  )
    return false;
  const days = daysFromTrip(bestDayOf(first.start), context.plan);
  if (!first.from && days === 0) return false;
  if (first.from && days && days > SAME_TRIP_DAYS) return true;
  const isOnTrip = [first.from, ...steps.map(({ place }) => place)].some((it) =>
    isVisited(context.plan, townOf(it, context)),
  );
  const isWhole = steps.length > 1 ? (first.from ?? first.start) : first.from && first.start;
  return !isOnTrip && !!isWhole && distanceKm(current.center, town.center) > SAME_TRIP_KM;
}

/** Whether the message is a whole trip of its own, and no change to the one in hand. */
export function isNewTrip(intent: Intent, context: ReadingContext): boolean {
  const { plan, questions, focus } = context;
  if (intent.startsOver) return true;
  const current = destinationOf(plan);
  if (!current || intent.isCorrection || focus) return false;
  if (intent.steps.length > 0) return isNewItinerary(intent.steps, context, current);
  const [origin, destination] = [mentioned(intent, true), mentioned(intent, false)];
  const isDated = intent.dates.some((it) => it.role !== "end");
  if (!destination) return intent.theme !== undefined && isDated;
  const { from, date } = legsOf(plan)[0] ?? {};
  const isElsewhere = distanceKm(current.center, destination.center) > SAME_TRIP_KM;
  if (origin && isDated) return isElsewhere || Boolean(from && date);
  if (!isElsewhere || questions.some((it) => it.type === "which_place")) return false;
  const isOnTheWay =
    intent.products.length > 0 && !intent.products.includes("flight") && firstPart(plan, "flight");
  if (isOnTheWay && !origin && daysFromTrip(bestDayOf(intent.dates[0]?.when), plan) === 0)
    return false;
  const leavesElsewhere = origin !== undefined && origin.code !== from?.code;
  return (
    leavesElsewhere || intent.hotelName !== undefined || (isDated && intent.products.length > 0)
  );
}

/** All that a new trip keeps of the old one is where the traveler sets out from. */
export function keepOrigin(draft: Draft, intent: Intent, old: Plan): void {
  const from = legsOf(old)[0]?.from;
  const flies = intent.products.includes("flight") || intent.products.length === 0;
  if (!from || !flies || intent.startsOver || mentioned(intent, true) || intent.steps[0]?.from)
    return;
  if (from.code !== mentioned(intent, false)?.code)
    addPart(draft, { kind: "flight", legs: [{ from: refTo(from) }] });
}

/** Anything said of a trip that names no product is said of a flight. */
function unnamedProduct(intent: Intent): Kind | undefined {
  const isStay = intent.droppedProducts.includes("flight") && intent.places.length > 0;
  if (isStay || (intent.hotelName ?? intent.rooms ?? intent.stars)) return "hotel";
  const lists = [intent.places, intent.dates, intent.times];
  const details = [intent.theme, intent.party, intent.nonstop, intent.nights, intent.landmark];
  const isSaid = lists.some((it) => it.length > 0) || details.some((it) => it !== undefined);
  return isSaid ? "flight" : undefined;
}

export function applyProducts(draft: Draft, intent: Intent): void {
  for (const kind of intent.products) if (!firstPart(draft.plan, kind)) addPart(draft, { kind });
  for (const kind of intent.droppedProducts) {
    for (const { id } of partsInFocus(contextNow(draft), kind).toReversed())
      edit(draft, { type: "remove_part", partId: id });
  }
  const kind = unnamedProduct(intent);
  if (kind && draft.plan.parts.length === 0) addPart(draft, { kind });
}
