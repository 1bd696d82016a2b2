import { kindsOf } from "@/lib/conversation/servicing/journeys";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { destinationOf } from "@/lib/travel/itinerary";
import { openQuestions } from "@/lib/understanding/questions";
import type { Reading } from "@/lib/understanding/reading";
import type { Turn } from "../turn/turn";
import { endChanging } from "./booked-plans";
import { askWhatToChange, beginChange } from "./changing";
import { type Heard, isElsewhere } from "./hearing";
import { daysToVagueWeek, shifted, withFollowers } from "./moved-dates";
import { askWhichJourney, isSamePlace } from "./which-journey";

export async function changes(turn: Turn, reading: Reading, heard: Heard): Promise<boolean> {
  const { state } = turn;
  const { act } = reading;
  const journey = heard.journeys.find(({ id }) => id === state.journeyId);
  const isAsked = heard.verb === "change";
  if (!journey) {
    if (!isAsked || destinationOf(state.request)) return false;
    askWhichJourney(turn, heard.journeys, (tripId) => ({
      type: "change_trip",
      tripId,
      kind: heard.kinds[0],
    }));
    return true;
  }
  const { request, questions } = asMoved(turn, reading, heard);
  const isAltered =
    digestOf(request) !== digestOf(state.request) || (act.type === "plan" && questions.length > 0);
  if (
    isAltered &&
    !isAsked &&
    (heard.isAdditional || isElsewhere(turn, reading) || isWholeTrip(heard))
  ) {
    endChanging(state);
    state.journeyId = undefined;
    return false;
  }
  const preference = act.type === "prefer" && !heard.shiftDays ? act.preference : undefined;
  const wanted = act.type === "prefer" && act.kind ? [act.kind] : heard.kinds;
  // A part that is already on show is browsed in the ordinary way.
  const kinds = wanted.filter(
    (kind) => kindsOf(journey).includes(kind) && !(state.changing && state.aisles[kind]),
  );
  if (isAltered || ((isAsked || preference) && kinds.length > 0)) {
    await beginChange(turn, journey, { request, questions, kinds, preference });
    return true;
  }
  if (state.changing || (!isAsked && !preference)) return false;
  if (wanted[0]) turn.say(say("servicing.noSuchPart", { kind: wanted[0] }));
  askWhatToChange(turn, journey);
  return true;
}

function asMoved(
  { state, today }: Turn,
  reading: Reading,
  heard: Heard,
): Pick<Reading, "request" | "questions"> {
  const isSameTrip = isSamePlace(destinationOf(state.request), destinationOf(reading.request));
  const days = heard.shiftDays ?? daysToVagueWeek(state.request, reading.questions);
  if (!isSameTrip) return reading;
  if (days === undefined)
    return { ...reading, request: withFollowers(state.request, reading.request) };
  const request = shifted(state.request, days);
  return { request, questions: openQuestions(request, today, []) };
}

/** Both ends of a route are said only of a trip of its own. */
function isWholeTrip({ places }: Heard): boolean {
  return places.length > 1;
}
