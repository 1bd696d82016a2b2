import { distanceKm } from "@/lib/travel/geo";
import { destinationOf, stayOf } from "@/lib/travel/itinerary";
import type { Kind } from "@/lib/travel/offer";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import type { Intent } from "../intent";
import type { Field } from "../reading";
import { DATE_FIELDS, type Draft, datesOf, leadProductOf, PLACE_FIELDS } from "./draft";

/** A hotel further than this from where the flight lands belongs to another trip. */
const SAME_TRIP_KM = 300;

function mentioned(intent: Intent, isOrigin: boolean): Place | undefined {
  const mention = intent.places.findLast((it) => (it.role === "origin") === isOrigin);
  return mention && findPlaces(mention.text)[0];
}

/** Whether the message is a whole trip of its own, and no change to the one in hand. */
export function isNewTrip(intent: Intent, { request, doubts }: Draft): boolean {
  const current = destinationOf(request);
  const [origin, destination] = [mentioned(intent, true), mentioned(intent, false)];
  const isDated = intent.dates.some((it) => it.role !== "end");
  if (intent.startsOver) return true;
  if (!current || intent.isCorrection) return false;
  if (!destination) return intent.theme !== undefined && isDated;
  const { from, date } = request.flight?.slices[0] ?? {};
  const isElsewhere = distanceKm(current.center, destination.center) > SAME_TRIP_KM;
  if (origin && isDated) return isElsewhere || Boolean(from && date);
  if (!isElsewhere || doubts.some((it) => it.type === "which_place")) return false;
  const leavesElsewhere = origin !== undefined && origin.code !== from?.code;
  return (
    leavesElsewhere || intent.hotelName !== undefined || (isDated && intent.products.length > 0)
  );
}

/** All that a new trip keeps of the old one is where the traveler sets out from. */
export function startAfresh(draft: Draft, intent: Intent): void {
  const from = draft.request.flight?.slices[0]?.from;
  const flies = intent.products.includes("flight") || intent.products.length === 0;
  const isHome = !intent.startsOver && from && from.code !== mentioned(intent, false)?.code;
  draft.request = flies && isHome ? { flight: { slices: [{ from }] } } : {};
  draft.doubts = [];
}

/** Hands the doubts about one product's place and start to the product that takes them over. */
function passDoubts(draft: Draft, from: Kind, to: Kind): void {
  const heirs: Partial<Record<Field, Field>> = {
    [PLACE_FIELDS[from]]: PLACE_FIELDS[to],
    [DATE_FIELDS[from].start]: DATE_FIELDS[to].start,
  };
  draft.doubts = draft.doubts.map((it) => ({ ...it, field: heirs[it.field] ?? it.field }));
}

/** A flight added to a stay takes over its place and dates, and the stay then follows it. */
function addFlight(draft: Draft): void {
  const { request } = draft;
  const { hotel, car } = request;
  const lead = leadProductOf(request);
  const to = destinationOf(request);
  const { start, end } = datesOf(request, lead);
  request.flight = { slices: [{ to, date: start }, ...(end ? [{ from: to, date: end }] : [])] };
  if (hotel) Object.assign(hotel, { place: undefined, checkIn: undefined, checkOut: undefined });
  if (hotel && end) hotel.nights = undefined;
  if (car && lead === "car") request.car = { carClass: car.carClass };
  passDoubts(draft, lead, "flight");
}

function add(draft: Draft, kind: Kind): void {
  const { request } = draft;
  if (request[kind]) return;
  if (kind === "flight") addFlight(draft);
  else if (kind === "car") request.car = {};
  else if (request.flight || !request.car) request.hotel = {};
  else {
    const { place, pickUpDate, dropOffDate, carClass } = request.car;
    request.hotel = { place, checkIn: pickUpDate, checkOut: dropOffDate };
    request.car = { carClass };
    passDoubts(draft, "car", "hotel");
  }
}

/** What followed a dropped product keeps the place and dates that it had from it. */
function drop(draft: Draft, kind: Kind): void {
  const { request } = draft;
  const wasLead = leadProductOf(request) === kind;
  const stay = stayOf(request);
  const rental = datesOf(request, "car");
  delete request[kind];
  if (!wasLead) return;
  const { hotel, car } = request;
  if (hotel) Object.assign(hotel, stay);
  else if (car)
    Object.assign(car, {
      place: car.place ?? stay.place,
      pickUpDate: rental.start,
      dropOffDate: rental.end,
    });
  passDoubts(draft, kind, leadProductOf(request));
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
  const { request } = draft;
  for (const kind of intent.products) add(draft, kind);
  for (const kind of intent.droppedProducts) if (request[kind]) drop(draft, kind);
  const unnamed = unnamedProduct(intent);
  if (unnamed && !request[leadProductOf(request)]) add(draft, unnamed);
}
