import type { Command } from "@/lib/commands/command";
import type { PlaceRef } from "@/lib/commands/plan-commands";
import { refTo } from "@/lib/commands/plan-commands";
import type { Slot } from "@/lib/commands/question";
import { isSameSlot } from "@/lib/commands/question";
import { isSameTown } from "@/lib/travel/geo";
import type { Stay } from "@/lib/travel/itinerary";
import { destinationOf, legsOf, placeOfPart, stayOf, visitsOf } from "@/lib/travel/itinerary";
import { kindSchema } from "@/lib/travel/offer";
import { findPlaces } from "@/lib/travel/places/gazetteer";
import { findLandmark, isWithinReach } from "@/lib/travel/places/landmarks";
import type { FlightPart, Part } from "@/lib/travel/plan";
import { findPart, firstPart, partsOfKind, withPart } from "@/lib/travel/plan";
import { answerTo, PLACE_FIELDS } from "../intent/expectations";
import type { Intent, PlaceMention } from "../intent/intent";
import { leadKindOf, partsInFocus } from "../intent/trip-in-hand";
import type { Draft } from "./draft";
import { changeLeg, contextNow, wish } from "./draft";

// Which field of the plan each place of a message goes into.

/** Fills in the part and the leg of a slot that names only its field. */
function slotOf(draft: Draft, { field, partId, leg }: Slot): Slot[] {
  const kind = kindSchema.options.find((it) => field.startsWith(`${it}.`));
  const part = findPart(draft.plan, partId) ?? (kind && partsInFocus(contextNow(draft), kind)[0]);
  if (!part) return [];
  return [{ field, partId: part.id, leg: part.kind === "flight" ? (leg ?? 0) : undefined }];
}

function destinationSlots(draft: Draft): Slot[] {
  return slotOf(draft, { field: PLACE_FIELDS[leadKindOf(draft.plan)] });
}

function askedSlots(draft: Draft): Slot[] {
  const asked = draft.context.asked.filter(({ field }) => answerTo(field) === "place");
  return asked.flatMap((slot) => slotOf(draft, slot));
}

/** Where a place said with no cue may go, the likeliest first. */
function slotsForUnstated(draft: Draft, intent: Intent): Slot[] {
  const destination = destinationSlots(draft);
  const origin = slotOf(draft, { field: "flight.from" });
  const asked = askedSlots(draft);
  const isPair = intent.places.filter((it) => it.role === "unstated").length === 2;
  const [outbound] = legsOf(draft.plan);
  if (intent.isCorrection) return destination;
  if (outbound && isPair && asked.length < 2) return [...origin, ...destination];
  if (!outbound || outbound.from) return [...asked, ...destination];
  const isBound = destinationOf(draft.plan) !== undefined;
  return [...asked, ...(isBound ? [...origin, ...destination] : [...destination, ...origin])];
}

/** The slot that a lone place answers, whatever its cue: a chip, a later leg or "which one?". */
function answeredSlots(draft: Draft, { role }: PlaceMention): Slot[] {
  return askedSlots(draft).filter((slot) => {
    if (draft.context.focus) return true;
    if (role === "origin") return slot.field === "flight.from";
    const isChoosing = draft.questions.some(
      (it) => it.type === "which_place" && isSameSlot(it, slot),
    );
    return isChoosing || Boolean(slot.leg) || (slot.field === "hotel.city" && role === "stay");
  });
}

function slotsFor(draft: Draft, mention: PlaceMention, intent: Intent): Slot[] {
  const { plan } = draft;
  const { role } = mention;
  const isAlone = intent.places.length === 1;
  const answered = isAlone ? answeredSlots(draft, mention) : [];
  if (answered.length > 0) return answered;
  if (role === "unstated") return slotsForUnstated(draft, intent);
  if (role === "destination") return destinationSlots(draft);
  if (role === "origin") {
    if (firstPart(plan, "flight")) return slotOf(draft, { field: "flight.from" });
    return isAlone || !firstPart(plan, "hotel") ? destinationSlots(draft) : [];
  }
  const own = slotOf(draft, { field: role === "stay" ? "hotel.city" : "car.city" });
  return own.length > 0 && destinationOf(plan) ? own : destinationSlots(draft);
}

/** A stay or a car in the town that it would follow anyway goes on following it. */
export function unlessFollowed(draft: Draft, part: Part, place: PlaceRef): PlaceRef | null {
  if (part.kind === "flight" || typeof place !== "string") return place;
  const follower = { ...part, place: undefined };
  const followed = placeOfPart(withPart(draft.plan, follower), follower);
  const isFollowed = findPlaces(place, draft.context.home).some((it) => isSameTown(it, followed));
  return isFollowed ? null : place;
}

function put(draft: Draft, { field, partId, leg = 0 }: Slot, place: PlaceRef): void {
  const part = findPart(draft.plan, partId);
  if (!part) return;
  if (field === "car.dropOffCity") wish(draft, part, { dropOffPlace: place });
  else if (part.kind !== "flight") wish(draft, part, { place: unlessFollowed(draft, part, place) });
  else if (field === "flight.from") changeLeg(draft, part.id, leg, { from: place });
  else redirect(draft, part, leg, place);
}

/** When a trip's only destination changes, its only stay and car go along. */
function redirect(draft: Draft, flight: FlightPart, leg: number, to: PlaceRef): void {
  const was = flight.legs[leg]?.to;
  changeLeg(draft, flight.id, leg, { to });
  const [visit, another] = visitsOf(draft.plan);
  if (!was || another || isSameTown(was, visit?.arrival.to)) return;
  for (const kind of ["hotel", "car"] as const) {
    const [only, other] = partsOfKind(draft.plan, kind);
    if (only?.place && !other) wish(draft, only, { place: null });
  }
}

/** Of several stays, a landmark belongs to those within its reach. "The airport" is every stay's. */
function staysNear(draft: Draft, text: string): Stay[] {
  const stays = partsInFocus(contextNow(draft), "hotel").map((it) => stayOf(draft.plan, it));
  const near = stays.filter(({ place }) => {
    const found = findLandmark(text, place);
    return found && place && isWithinReach(found.landmark, place);
  });
  return near.length > 0 ? near : stays;
}

/** Asks for a stay near a landmark, and says so if the landmark is not known in its town. */
export function wishNear(draft: Draft, stays: Pick<Part, "id">[], text: string): void {
  for (const stay of stays) wish(draft, stay, { near: text });
  const isKnown = partsOfKind(draft.plan, "hotel").some(
    ({ id, near }) => near && stays.some((it) => it.id === id),
  );
  if (isKnown || stays.length === 0) return;
  const words = findLandmark(text)?.landmark.name ?? text;
  draft.notices.push({ type: "unheard", why: "unknown_landmark", words });
}

/** A landmark implies its city, unless the same message named another or the trip has several. */
function applyLandmark(draft: Draft, text: string, isCityNamed: boolean): void {
  const stays = staysNear(draft, text);
  const city = stays[0]?.place ?? destinationOf(draft.plan);
  const found = findLandmark(text, city);
  const isElsewhere = found && !(city && isWithinReach(found.landmark, city));
  const isOverruled = stays.length > 1 || (isCityNamed && city && !city.standsFor);
  const [destination] = destinationSlots(draft);
  if (isElsewhere && !isOverruled && destination) put(draft, destination, refTo(found.city));
  wishNear(
    draft,
    stays.map(({ part }) => part),
    text,
  );
}

const ROLE_ORDER = ["origin", "destination", "unstated", "stay", "pick_up"];

export function applyPlaces(draft: Draft, intent: Intent): void {
  const used: Slot[] = [];
  for (const role of ROLE_ORDER) {
    for (const mention of intent.places.filter((it) => it.role === role)) {
      // Of two destinations for a flight the later corrects the earlier.
      const isFree = (slot: Slot): boolean =>
        (role === "destination" && slot.field === "flight.to") ||
        !used.some((it) => isSameSlot(it, slot));
      const slot = slotsFor(draft, mention, intent).find(isFree);
      if (!slot) continue;
      used.push(slot);
      put(draft, slot, mention.text);
    }
  }
  const isCityNamed = used.some((slot) => slot.field !== "flight.from");
  if (intent.landmark) applyLandmark(draft, intent.landmark, isCityNamed);
}

/** Goes after the dates, since what is warm depends on the month. */
export function applyTheme(draft: Draft, { theme }: Intent): void {
  // "Somewhere quiet", of a trip that has its place, is about the hotel.
  if (!theme || (theme === "city" && destinationOf(draft.plan))) return;
  for (const slot of destinationSlots(draft)) put(draft, slot, { theme });
}

/** "The second one" picks a place while places are on offer. */
export function choosePlace(draft: Draft, command: Command | undefined): boolean {
  const choice = command?.type === "select" ? command.refs?.[0]?.position : undefined;
  const open = draft.questions.find((it) => it.type === "which_place" || it.type === "place_ideas");
  if (!choice || !open || Math.abs(choice) > open.choices.length) return false;
  put(draft, open, { choice });
  return true;
}
