import type { Span, Stay } from "@/lib/travel/itinerary";
import { staysOf } from "@/lib/travel/itinerary";
import type { Plan } from "@/lib/travel/plan";
import { firstPart } from "@/lib/travel/plan";
import type { Day } from "@/lib/travel/time";
import type { When } from "../intent/intent";
import { bestDayOf } from "../intent/intent";
import { isTimed } from "../intent/step";
import { isVisited, townOf } from "../intent/towns";
import { datesOf } from "../intent/trip-in-hand";
import type { Message } from "../roles/message";
import { after, before, says } from "../roles/message";
import { lengthsOf } from "../roles/stay";
import { is } from "../words/word";
import type { SaidStep } from "./read-step";
import { hotelIn } from "./step-kind";

// Nights that are shared out: "half in each", "two nights in each", "switch hotels on the 5th".

import { addDays, daysBetween } from "@/lib/travel/time";

function nightsOfTrip(plan: Plan): Span {
  return datesOf(plan, firstPart(plan, "hotel") ? "hotel" : "flight");
}

function visitsAmong(steps: SaidStep[]): SaidStep[] {
  return steps.filter((it) => it.kind !== "car" && it.place && it.direction !== "homeward");
}

/** Gives "two nights in each" to every town that has no length of its own. */
function withNightsInEach(steps: SaidStep[], message: Message): SaidStep[] {
  const length = lengthsOf(message).find(({ at, shift }) => {
    const beside = [...before(message, at).slice(0, 3), ...after(message, at).slice(0, 3)];
    return !shift && beside.some((it) => is(it, "each"));
  });
  const visits = visitsAmong(steps);
  if (!length || visits.length < 2) return steps;
  return steps.map((step) => {
    if (step.direction === "homeward") return { ...step, nights: undefined };
    return visits.includes(step) && !step.end
      ? { ...step, nights: step.nights ?? length.days }
      : step;
  });
}

/** "Half in each" shares the trip's nights evenly. With only "split it", they are asked for. */
function withNightsSplit(steps: SaidStep[], message: Message): SaidStep[] {
  const { start, end } = nightsOfTrip(message.context.plan);
  const towns = visitsAmong(steps);
  const isSplit = says(message, "halves", "divide") && towns.length > 1 && !towns.some(isTimed);
  if (!isSplit || !start || !end || towns.some(({ from }) => from)) return steps;
  const share = daysBetween(start, end) / towns.length;
  const dayAfter = (shares: number): When => ({
    kind: "day",
    day: addDays(start, Math.ceil(share * shares)),
  });
  // In "six nights in one place is a lot: half in each" the six are the whole.
  const parts = steps.filter(({ kind, place }) => kind !== "hotel" || place);
  return parts.map((step) => {
    const at = towns.indexOf(step);
    if (at < 0) return step;
    const nights = says(message, "halves") && { start: dayAfter(at), end: dayAfter(at + 1) };
    return { ...step, ...nights, kind: "hotel", isNamed: true, isUnsure: false, action: undefined };
  });
}

/** "Switch hotels", "a different hotel", "cambiar de hotel", 换一家酒店. */
function movesHouse({ items, baseLanguage }: Message): boolean {
  return items.some((item, at) => {
    const [verb, cue] = [items[at - 2], items[at - 1]];
    if (!is(item, "product:hotel")) return false;
    if (is(cue, "act:more") || (is(cue, "of") && is(verb, "rebook"))) return true;
    return is(cue, "rebook") && (baseLanguage === "zh" || item.text.endsWith("s"));
  });
}

/** Another hotel in the same town, from a day in the midst of the stay. */
function withHotelSwitched(steps: SaidStep[], message: Message): SaidStep[] {
  const { plan } = message.context;
  const { start, end } = datesOf(plan, "hotel");
  const isInTown = steps.every(
    ({ kind, place }) =>
      kind === "hotel" && (!place || isVisited(plan, townOf(place, message.context))),
  );
  if (!start || !end || !isInTown || !movesHouse(message)) return steps;
  const dated = steps.find((it) => it.start);
  const halfway = addDays(start, Math.ceil(daysBetween(start, end) / 2));
  const day = says(message, "halves") ? halfway : bestDayOf(dated?.start);
  if (!day || day <= start || day >= end) return steps;
  const stay = stayOn(plan, day);
  return [
    {
      kind: "hotel",
      action: "add",
      start: { kind: "day", day },
      end: dated?.end ?? { kind: "day", day: stay?.checkOut ?? end },
      hotel: hotelIn(message),
      isNamed: true,
      isUnsure: false,
      clause: { ...message, places: {} },
    },
  ];
}

function stayOn(plan: Plan, day: Day): Stay | undefined {
  return staysOf(plan).findLast(({ checkIn }) => checkIn && checkIn <= day);
}

export function withNightsShared(steps: SaidStep[], message: Message): SaidStep[] {
  return withHotelSwitched(withNightsSplit(withNightsInEach(steps, message), message), message);
}
