import { destinationOf } from "@/lib/travel/itinerary";
import { answerTo } from "../grammar/expectations";
import type { Intent, PlaceMention } from "../intent";
import { type Draft, isAbout, leadProductOf, PLACE_FIELDS, type Slot } from "./draft";

// Which field of the request a place that was mentioned goes into.

export function destinationSlot(draft: Draft): Slot {
  return { field: PLACE_FIELDS[leadProductOf(draft.request)] };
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

export function slotsFor(draft: Draft, { role }: PlaceMention, intent: Intent): Slot[] {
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
