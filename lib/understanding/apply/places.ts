import { isSameTown } from "@/lib/travel/geo";
import { destinationOf, stayOf } from "@/lib/travel/itinerary";
import { placeIdeas } from "@/lib/travel/places/gazetteer";
import { airportLandmark, findLandmark, isWithinReach } from "@/lib/travel/places/landmarks";
import { bestDayOf, type Intent } from "../intent";
import { type Draft, datesOf, isAbout, leadProductOf, type Slot, settle } from "./draft";
import { destinationSlot, slotsFor } from "./place-slots";
import { put, resolveInto } from "./set-place";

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
