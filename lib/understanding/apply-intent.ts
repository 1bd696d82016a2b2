import { type TripRequest, tripRequestSchema } from "@/lib/travel/request";
import { applyDates } from "./apply/dates";
import type { Draft } from "./apply/draft";
import { applyLegs, applyTimes } from "./apply/flight";
import { applyParty } from "./apply/party";
import { applyPlaces, choosePlace } from "./apply/places";
import { applyProducts, isNewTrip, startAfresh } from "./apply/products";
import { applyWishes, withdraw } from "./apply/wishes";
import type { Intent } from "./intent";
import { doubtsAmong, openQuestions } from "./questions";
import type { Act, Reading, ReadingContext } from "./reading";

/** A copy that shares nothing with the original and has no undefined fields. */
function copyOf(request: TripRequest): TripRequest {
  return tripRequestSchema.parse(JSON.parse(JSON.stringify(request)));
}

function work(draft: Draft, intent: Intent): void {
  if (isNewTrip(intent, draft)) {
    startAfresh(draft, intent);
    draft.context = { ...draft.context, request: {}, asked: [], questions: [] };
  }
  applyProducts(draft, intent);
  withdraw(draft, intent.withdrawn);
  applyPlaces(draft, intent);
  applyLegs(draft, intent);
  applyDates(draft, intent);
  applyTimes(draft, intent);
  applyParty(draft, intent.party);
  applyWishes(draft, intent);
}

function actAfter(draft: Draft, { act, places, dates }: Intent, isChanged: boolean): Act {
  const position = act.type === "select" ? act.refs[0]?.position : undefined;
  if (position && choosePlace(draft, position)) return { type: "plan" };
  const isRestated = places.length > 0 || dates.length > 0;
  const isIdle = act.type === "plan" && !isChanged && !isRestated;
  const isLost = isIdle || act.type === "unclear" || act.type === "off_topic";
  const isHeard = draft.notes.some(({ type }) => type === "name_given" || type === "remark");
  if (isLost && isHeard) return { type: "noted" };
  return isIdle ? { type: "unclear" } : act;
}

/** Resolves an intent's mentions, works it into the request, and finds what is left to ask. */
export function applyIntent(
  intent: Intent,
  context: ReadingContext,
): Omit<Reading, "language" | "parser"> {
  const isRestart = intent.act.type === "start_over";
  const doubts = doubtsAmong(isRestart ? [] : context.questions);
  const draft: Draft = {
    context,
    request: isRestart ? {} : copyOf(context.request),
    // "Which leg?" holds only a change that was proposed, so any other words let it lapse.
    doubts: doubts.filter((it) => it.type !== "which_leg" || intent.act.type === "unclear"),
    notes: [...intent.notes],
  };
  const before = JSON.stringify([draft.request, doubts]);
  work(draft, intent);
  const isChanged = JSON.stringify([copyOf(draft.request), draft.doubts]) !== before;
  const act = actAfter(draft, intent, isChanged);
  const request = copyOf(draft.request);
  return {
    act,
    request,
    questions: openQuestions(request, context.today, draft.doubts),
    notes: draft.notes,
    soundsPersonal: intent.soundsPersonal,
  };
}
