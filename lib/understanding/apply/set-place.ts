import { isSameTown } from "@/lib/travel/geo";
import { destinationOf, stayOf } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { isWithinReach } from "@/lib/travel/places/landmarks";
import { type Draft, homewardSliceOf, isAbout, type Slot, settle } from "./draft";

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
export function put(draft: Draft, slot: Slot, place: Place | undefined): void {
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
