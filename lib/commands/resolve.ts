import { distanceKm, isSameTown } from "@/lib/travel/geo";
import { firstTravelDay, isSameArea, legsOf, placesVisited } from "@/lib/travel/itinerary";
import type { Place } from "@/lib/travel/place";
import { findPlaces, findPlacesNear, placeAt, placeIdeas } from "@/lib/travel/places/gazetteer";
import { DRIVEN_KM, kmToAirport } from "@/lib/travel/places/nearby-airports";
import { placeForCode } from "@/lib/travel/places/town-place";
import type { Plan } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import type { DayRef, PlaceRef } from "./plan-commands";
import type { EditContext, Planning } from "./planning";
import { settle } from "./planning";
import type { Question, Slot } from "./question";
import { isSameSlot } from "./question";

// From what a command says of a place or a day to the value, or to a question about it.

type Resolved<T> = { value?: T; questions: Question[] };

/** While a question is open, `value` is the likeliest answer to it. */
export function resolvePlace(
  { plan, questions }: Planning,
  slot: Slot,
  ref: PlaceRef | null,
  { today, home }: EditContext,
): Resolved<Place> {
  const answer = (value?: Place, question?: Question): Resolved<Place> => ({
    value,
    questions: settle(questions, slot, question),
  });
  const open = questions.find((question) => isSameSlot(question, slot));
  const offered = open?.type === "which_place" || open?.type === "place_ideas" ? open.choices : [];
  if (ref === null) return answer();
  if (typeof ref === "string") {
    const isOnTheGround = !slot.field.startsWith("flight.") && offered.length === 0;
    const found = isOnTheGround
      ? findPlacesNear(ref, anchorsOf(plan, slot), home)
      : findPlaces(ref, home);
    const meant = offered.length > 0 ? inArea(offered, found[0]) : onTheTrip(found, plan, slot);
    const choices = meant ? [meant] : found;
    if (choices.length === 0)
      return answer(undefined, { type: "unknown_place", ...slot, said: ref });
    const doubt: Question = { type: "which_place", ...slot, choices };
    return answer(choices[0], choices.length > 1 ? doubt : undefined);
  }
  if ("choice" in ref) {
    const chosen = offered.at(ref.choice > 0 ? ref.choice - 1 : ref.choice);
    return chosen ? answer(chosen) : answer(undefined, open);
  }
  if ("theme" in ref) {
    const [vague] = questions.flatMap((it) => (it.type === "which_date" ? it.choices : []));
    const month = Number((firstTravelDay(plan) ?? vague ?? today).slice(5, 7));
    const origin = legsOf(plan)[0]?.from;
    const choices = placeIdeas(ref.theme, month).filter((idea) => !isSameTown(idea, origin));
    return answer(
      undefined,
      choices.length > 0 ? { type: "place_ideas", ...slot, choices } : undefined,
    );
  }
  const coded = ref.code ? placeForCode(ref.code) : undefined;
  if (isSameTown(coded, { center: ref })) return answer(coded);
  const town = placeAt(ref);
  const isDrivenTo =
    coded && coded.code !== town.code && kmToAirport(town, coded.code) <= DRIVEN_KM;
  return answer(isDrivenTo ? { ...town, code: coded.code, airport: undefined } : town);
}

/** "Maine" or "the one in Costa Rica", in answer to "which one?". */
function inArea(offered: Place[], area: Place | undefined): Place | undefined {
  if (!area?.standsFor) return undefined;
  const { name } = area.standsFor;
  const country = new Intl.DisplayNames("en", { type: "region" }).of(area.countryCode);
  const [only, other] = offered.filter(
    ({ region, countryCode }) =>
      region === name || (country === name && countryCode === area.countryCode),
  );
  return other ? undefined : only;
}

/** Where the rest of the trip is. A stay or a car that is being moved says nothing of that. */
function anchorsOf(plan: Plan, { field, partId }: Slot): Place[] {
  if (field === "car.dropOffCity") return placesVisited(plan);
  return placesVisited({ ...plan, parts: plan.parts.filter(({ id }) => id !== partId) });
}

/** A later leg to a namesake this near the trip needs no question: Portland, from Seattle. */
const NEXT_STOP_KM = 400;

/** Of namesakes, the one that the trip already goes to or near, or for a flight sets out from. */
function onTheTrip(namesakes: Place[], plan: Plan, { field, leg }: Slot): Place | undefined {
  const origin = field.startsWith("flight.") ? legsOf(plan)[0]?.from : undefined;
  const known = [origin, ...placesVisited(plan)];
  const isNextStop = ({ center }: Place): boolean =>
    !!leg && placesVisited(plan).some((it) => distanceKm(it.center, center) < NEXT_STOP_KM);
  return (
    namesakes.find((namesake) => known.some((place) => isSameArea(place, namesake))) ??
    namesakes.find(isNextStop)
  );
}

/** While a doubt is open, `value` is the likeliest day. A vague date has none. */
export function resolveDay(questions: Question[], slot: Slot, ref: DayRef | null): Resolved<Day> {
  if (ref === null || typeof ref === "string") {
    return { value: ref ?? undefined, questions: settle(questions, slot) };
  }
  const question: Question =
    "doubt" in ref
      ? { type: "which_date", ...slot, why: ref.doubt, choices: ref.choices }
      : { type: "impossible_date", ...slot, why: ref.impossible, said: ref.said };
  const value = "doubt" in ref ? (ref.doubt === "vague" ? undefined : ref.choices[0]) : ref.day;
  return { value, questions: settle(questions, slot, question) };
}
