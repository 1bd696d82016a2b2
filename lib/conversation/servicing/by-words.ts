import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { type Journey, journeysOf, kindsOf } from "@/lib/servicing/journeys";
import { type Kind, kindSchema } from "@/lib/travel/offer";
import type { Act, Reading } from "@/lib/understanding/reading";
import { type Servicing, servicingIn } from "@/lib/understanding/roles/servicing";
import { openingContext } from "@/lib/understanding/understand";
import { isBookingUnderWay } from "../checkout/booked-trip";
import { spanOf } from "../planning/orders";
import type { Turn } from "../turn/turn";
import { bookedPlanOf, endChanging, takeUp } from "./booked-plans";
import { askWhatToChange, beginChange, isCancelQuoted, keepAsBooked } from "./changing";
import { quoteCancellation } from "./quotes";
import { askWhichJourney, destinationOf, isSamePlace, journeysNamed } from "./which-journey";

type Heard = Servicing & { journeys: Journey[]; named: Journey[] };

/** These mean the same before a booking and after it. */
const NOT_OURS: Act["type"][] = [
  "handoff",
  "start_over",
  "documents",
  "disrupted",
  "general_question",
  "policy_question",
];

/** A change to a trip that the words name is read against that trip's plan, so that is taken up first. */
export async function turnToNamedJourney(turn: Turn): Promise<void> {
  const { state } = turn;
  if (state.bookedPlans.every(({ journeyId }) => journeyId === state.journeyId)) return;
  const heard = await hear(turn);
  if (heard?.verb !== "change") return;
  // While another trip is being planned, "change the hotel" is about that one.
  const isPlanning = !state.journeyId && destinationOf(state.request) !== undefined;
  const [journey, other] = heard.named.length > 0 || isPlanning ? heard.named : heard.journeys;
  if (isPlanning && !heard.isOfWhole) return;
  const plan = !other && journey?.id !== state.journeyId && bookedPlanOf(state, journey?.id);
  if (plan) takeUp(state, plan);
}

/** Answers words that are about a booked trip. False, with nothing said, if they are not. */
export async function serviceByWords(turn: Turn, reading: Reading): Promise<boolean> {
  const { state } = turn;
  const heard = NOT_OURS.includes(reading.act.type) ? undefined : await hear(turn);
  if (reading.act.type === "start_over") endChanging(state);
  if (!heard) return false;
  return (
    (await declines(turn, reading, heard)) ||
    (await cancels(turn, reading, heard)) ||
    (await changes(turn, reading, heard))
  );
}

async function hear(turn: Turn): Promise<Heard | undefined> {
  const { scope, state, conversationId, typed } = turn;
  if (state.bookedPlans.length === 0 || (await isBookingUnderWay(turn))) return undefined;
  const journeys = await journeysOf(scope.db, conversationId);
  if (journeys.length === 0) return undefined;
  const context = {
    ...openingContext(turn.today, turn.conversation.locale),
    language: state.language,
    request: state.request,
  };
  const servicing = servicingIn(typed, context);
  return { ...servicing, journeys, named: journeysNamed(state, journeys, typed, servicing.places) };
}

/** "Never mind", and "yes" to a cancel quote, which only its Confirm button can carry out. */
async function declines(turn: Turn, { act }: Reading, heard: Heard): Promise<boolean> {
  const { changing, journeyId } = turn.state;
  const isQuoted = await isCancelQuoted(turn);
  if (isQuoted && (act.type === "yes" || act.type === "book")) {
    turn.say(say("servicing.wordsCancelNothing"));
    turn.keepSuggestions();
    return true;
  }
  const isBare = heard.kinds.length === 0 && !heard.isOfWhole;
  const isNo = act.type === "no" || act.type === "dont_book";
  const wantsKept = heard.verb === "keep" && heard.kinds.length === 0 && act.type !== "plan";
  const dropsChange = !!changing && heard.verb === "cancel" && act.type === "cancel_trip" && isBare;
  if (!dropsChange && !((isQuoted || changing) && isNo) && !((isQuoted || journeyId) && wantsKept))
    return false;
  await keepAsBooked(turn);
  return true;
}

async function cancels(turn: Turn, reading: Reading, heard: Heard): Promise<boolean> {
  const { state } = turn;
  const { act, request } = reading;
  const { verb, named, keptKinds, isOfWhole } = heard;
  const dropped = kindSchema.options.filter((kind) => state.request[kind] && !request[kind]);
  const isInHand = state.journeyId !== undefined && !state.changing;
  const isOnlyDropping =
    isInHand && dropped.length > 0 && !isElsewhere(turn, reading) && !altersRest(turn, reading);
  const isSaid = verb === "cancel" || act.type === "cancel_trip";
  // Of a plan that is still being shopped for, a part is merely dropped, or its terms asked about.
  const isOfPlan =
    !isInHand &&
    named.length === 0 &&
    !isOfWhole &&
    (dropped.length > 0 || act.type === "option_question");
  const isDrop = isInHand && verb === "drop" && act.type !== "plan" && heard.kinds.length > 0;
  if (!isOnlyDropping && !isDrop && (!isSaid || isOfPlan)) return false;

  const said = isOnlyDropping && keptKinds.length === 0 ? dropped : heard.kinds;
  const kindsFor = (journey: Journey): Kind[] | undefined => {
    if (said.length > 0) return said;
    return keptKinds.length > 0
      ? kindsOf(journey).filter((kind) => !keptKinds.includes(kind))
      : undefined;
  };
  const having = heard.journeys.filter((journey) =>
    said.every((kind) => kindsOf(journey).includes(kind)),
  );
  const inHand = heard.journeys.filter(({ id }) => !isSaid && id === state.journeyId);
  const candidates =
    [named, inHand, having].find((some) => some.length > 0) ?? heard.journeys.slice(-1);
  const [journey, other] = candidates;
  if (journey && !other)
    await quoteCancellation(turn, { tripId: journey.id, kinds: kindsFor(journey) });
  else
    askWhichJourney(turn, candidates, (tripId) => ({
      type: "cancel_trip",
      tripId,
      kinds: said.length > 0 ? said : undefined,
    }));
  return true;
}

async function changes(turn: Turn, reading: Reading, heard: Heard): Promise<boolean> {
  const { state } = turn;
  const { act, request, questions } = reading;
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
  const preference = act.type === "prefer" ? act.preference : undefined;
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

function isElsewhere({ state }: Turn, { request }: Reading): boolean {
  return !isSamePlace(destinationOf(state.request), destinationOf(request));
}

/** Both ends of a route are said only of a trip of its own. */
function isWholeTrip({ places }: Heard): boolean {
  return places.length > 1;
}

/** Whether the dates or the party have changed too, which makes a dropped part one side of a change. */
function altersRest({ state }: Turn, { request }: Reading): boolean {
  const outline = (of: Reading["request"], kind: Kind): string =>
    digestOf([spanOf(of, kind), of.party]);
  return kindSchema.options.some(
    (kind) =>
      request[kind] &&
      (!state.request[kind] || outline(request, kind) !== outline(state.request, kind)),
  );
}
