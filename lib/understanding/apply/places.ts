import { distanceKm } from "@/lib/travel/geo";
import { stayOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlaces, placeIdeas } from "@/lib/travel/places/gazetteer";
import { airportLandmark, findLandmark, isWithinReach } from "@/lib/travel/places/landmarks";
import { answerTo } from "../grammar/expectations";
import { bestDayOf, type Intent, type PlaceMention } from "../intent";
import {
  type Draft,
  datesOf,
  destinationOf,
  homewardSliceOf,
  isAbout,
  leadProductOf,
  PLACE_FIELDS,
  type Slot,
  settle,
} from "./draft";

const SAME_TOWN_KM = 5;

export function isSameTown(a: Place | undefined, b: Place | undefined): boolean {
  return a !== undefined && b !== undefined && distanceKm(a.center, b.center) < SAME_TOWN_KM;
}

function destinationSlot(draft: Draft): Slot {
  return { field: PLACE_FIELDS[leadProductOf(draft.request)] };
}

function setFlightPlace(
  { request }: Draft,
  { field, slice = 0 }: Slot,
  place: Place | undefined,
): void {
  const { flight } = request;
  const target = flight?.slices[slice];
  if (!flight || !target) return;
  const homeward = homewardSliceOf(flight);
  const next = flight.slices[slice + 1];
  if (field === "flight.from") {
    target.from = place;
    if (homeward && slice === 0) homeward.to = place;
    return;
  }
  if (next && next.from?.code === target.to?.code) next.from = place;
  target.to = place;
}

/** A hotel's name and landmark belong to one town, and go when the stay moves to another. */
function put(draft: Draft, slot: Slot, place: Place | undefined): void {
  const { request } = draft;
  const slept = stayOf(request).place;
  const flown = request.flight?.slices[0]?.to;
  if (slot.field.startsWith("flight.")) setFlightPlace(draft, slot, place);
  if (slot.field === "flight.to" && !slot.slice && flown && !isSameTown(flown, place)) {
    for (const follower of [request.hotel, request.car]) if (follower) follower.place = undefined;
  }
  const { hotel, car } = request;
  if (slot.field === "hotel.city" && hotel)
    hotel.place = isSameTown(place, flown) ? undefined : place;
  if (slot.field === "car.city" && car) car.place = isSameTown(place, slept) ? undefined : place;
  const sleeps = stayOf(request).place;
  if (!hotel || !slept || isSameTown(slept, sleeps)) return;
  if (!draft.doubts.some((it) => it.type === "which_place" && isAbout(it, slot)))
    hotel.name = undefined;
  if (hotel.near && !(sleeps && isWithinReach(hotel.near, sleeps))) hotel.near = undefined;
}

/** "Maine" or "the one in Costa Rica", in answer to "which one?". */
function chosenBy(area: Place | undefined, draft: Draft, slot: Slot): Place | undefined {
  const doubt = draft.doubts.find((it) => isAbout(it, slot));
  if (doubt?.type !== "which_place" || !area?.standsFor) return undefined;
  const { name } = area.standsFor;
  const country = new Intl.DisplayNames("en", { type: "region" }).of(area.countryCode);
  const fitting = doubt.choices.filter(
    (it) => it.region === name || (country === name && it.countryCode === area.countryCode),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** A namesake that the trip already has in this place is the one meant, unless it is in doubt. */
function alreadyMeant(found: Place[], draft: Draft, slot: Slot): Place | undefined {
  const { request, doubts } = draft;
  const current =
    slot.field === "flight.from" ? request.flight?.slices[0]?.from : destinationOf(request);
  if (doubts.some((it) => it.type === "which_place")) return undefined;
  return found.find((it) => isSameTown(it, current));
}

export function resolveInto(draft: Draft, slot: Slot, text: string): void {
  const found = findPlaces(text, draft.context.home);
  const meant = chosenBy(found[0], draft, slot) ?? alreadyMeant(found, draft, slot);
  const choices = meant ? [meant] : found;
  put(draft, slot, choices[0]);
  if (choices.length === 0) settle(draft, slot, { type: "unknown_place", ...slot, said: text });
  else
    settle(draft, slot, choices.length > 1 ? { type: "which_place", ...slot, choices } : undefined);
}

function askedSlots({ context }: Draft): Slot[] {
  return context.asked
    .filter((field) => answerTo(field) === "place")
    .map((field) => ({ field, slice: context.questions.find((it) => it.field === field)?.slice }));
}

/** Where a place said with no cue may go, the likeliest first. */
function slotsForUnstated(draft: Draft, intent: Intent): Slot[] {
  const { request } = draft;
  const destination = destinationSlot(draft);
  const origin: Slot = { field: "flight.from" };
  const asked = askedSlots(draft);
  const isPair = intent.places.filter((it) => it.role === "unstated").length === 2;
  if (intent.isCorrection) return [destination];
  if (!request.flight) return [...asked, destination];
  if (isPair && asked.length < 2) return [origin, destination];
  if (request.flight.slices[0]?.from) return [...asked, destination];
  return [...asked, ...(destinationOf(request) ? [origin, destination] : [destination, origin])];
}

function slotsFor(draft: Draft, { role }: PlaceMention, intent: Intent): Slot[] {
  const { request, doubts } = draft;
  const destination = destinationSlot(draft);
  const roles = intent.places.map((it) => it.role);
  const isChoosing = (slot: Slot): boolean =>
    doubts.some((it) => it.type === "which_place" && isAbout(it, slot));
  const choosing = askedSlots(draft).filter(isChoosing);
  if (choosing.length > 0 && roles.length === 1 && role !== "origin") return choosing;
  if (role === "unstated") return slotsForUnstated(draft, intent);
  if (role === "destination") return [destination];
  if (role === "origin") {
    if (request.flight) return [{ field: "flight.from" }];
    return roles.length === 1 || !request.hotel ? [destination] : [];
  }
  const kind = role === "stay" ? "hotel" : "car";
  return request[kind] && destinationOf(request) ? [{ field: PLACE_FIELDS[kind] }] : [destination];
}

/** A landmark implies its city, unless the same message named another. */
function applyLandmark(draft: Draft, text: string, isCityNamed: boolean): void {
  const { request, notes } = draft;
  const city = stayOf(request).place ?? destinationOf(request);
  const found = findLandmark(text, city);
  const isElsewhere = found && !(city && isWithinReach(found.landmark, city));
  const isOverruled = isElsewhere && isCityNamed && city && !city.standsFor;
  if (isElsewhere && !isOverruled) {
    put(draft, destinationSlot(draft), found.city);
    settle(draft, destinationSlot(draft));
  }
  if (!request.hotel) return;
  const landmark = text === "airport" ? city && airportLandmark(city) : found?.landmark;
  request.hotel.near = isOverruled ? undefined : landmark;
  if (!request.hotel.near)
    notes.push({ type: "unknown_landmark", said: found?.landmark.name ?? text });
}

function applyTheme(draft: Draft, intent: Intent): void {
  if (!intent.theme) return;
  const when = intent.dates.find((it) => it.role !== "end")?.when;
  const stated = when?.kind === "doubt" ? when.choices[0] : bestDayOf(when);
  const day =
    stated ?? datesOf(draft.request, leadProductOf(draft.request)).start ?? draft.context.today;
  const origin = draft.request.flight?.slices[0]?.from;
  const choices = placeIdeas(intent.theme, Number(day.slice(5, 7))).filter(
    (it) => !isSameTown(it, origin),
  );
  const slot = destinationSlot(draft);
  // "Somewhere quiet", of a trip that has its place, is about the hotel.
  if (choices.length === 0 || (destinationOf(draft.request) && intent.theme === "city")) return;
  put(draft, slot, undefined);
  settle(draft, slot, { type: "place_ideas", ...slot, choices });
}

/** "The second one", while places are on offer. */
export function choosePlace(draft: Draft, position: number): boolean {
  const doubt = draft.doubts.find((it) => it.type === "which_place" || it.type === "place_ideas");
  const place = doubt?.choices.at(position > 0 ? position - 1 : position);
  if (!doubt || !place) return false;
  put(draft, doubt, place);
  settle(draft, doubt);
  return true;
}

const ROLE_ORDER = ["origin", "destination", "unstated", "stay", "pick_up"];

export function applyPlaces(draft: Draft, intent: Intent): void {
  const used: Slot[] = [];
  for (const role of ROLE_ORDER) {
    for (const mention of intent.places.filter((it) => it.role === role)) {
      // Of two destinations for a flight the later corrects the earlier.
      const isFree = (slot: Slot): boolean =>
        (role === "destination" && slot.field === "flight.to") ||
        !used.some((it) => isAbout(it, slot));
      const slot = slotsFor(draft, mention, intent).find(isFree);
      if (!slot) continue;
      used.push(slot);
      resolveInto(draft, slot, mention.text);
    }
  }
  const isCityNamed = used.some((slot) => slot.field !== "flight.from");
  if (intent.landmark) applyLandmark(draft, intent.landmark, isCityNamed);
  applyTheme(draft, intent);
}
