import { say } from "@/lib/replies/statement";
import { type Disruption, undecidedDisruptions } from "@/lib/servicing/watch/disruptions";
import { firstDayOf } from "@/lib/servicing/watch/replacements";
import { routeAhead } from "@/lib/servicing/watch/route-ahead";
import { addDays, type Day, daysBetween, localDayOf } from "@/lib/travel/time";
import type { Reading } from "@/lib/understanding/reading";
import { isCancelQuoted } from "../servicing/changing";
import { type Heard, hear } from "../servicing/hearing";
import type { Turn } from "../turn/turn";
import { keepFlight, quotedReplacement, rebook, searchAgain } from "./respond";
import { struckSliceOf } from "./words";

/** The agency's own rule, and the usual reach of an airline's waiver. */
const WINDOW_DAYS = 3;

/** Answers words that are about a disruption on offer. False, with nothing said, if they are not. */
export async function disruptionByWords(turn: Turn, reading: Reading): Promise<boolean> {
  const { scope, state, conversationId } = turn;
  if (!state.isSettled || state.changing || !state.journeyId) return false;
  const undecided = await undecidedDisruptions(scope.db, conversationId);
  const disruption = undecided.findLast(({ trip }) => trip.journeyId === state.journeyId);
  const heard = disruption && (await hear(turn));
  if (!disruption || !heard || heard.isAdditional) return false;
  const answer = await answerFor(turn, reading, heard, disruption);
  await answer?.();
  return answer !== undefined;
}

async function answerFor(
  turn: Turn,
  reading: Reading,
  { verb, kinds }: Heard,
  disruption: Disruption,
): Promise<(() => Promise<void>) | undefined> {
  const { act } = reading;
  if (act.type === "handoff" || act.type === "cancel_trip") return undefined;
  const day = dayAskedFor(turn, reading, disruption);
  if (day) return () => offerDay(turn, disruption, day);

  const isOfFlight = kinds.every((kind) => kind === "flight");
  if (verb === "keep" && isOfFlight) return () => keepFlight(turn, disruption);
  const rank = act.type === "select" ? act.refs[0]?.position : undefined;
  if (rank) return () => rebook(turn, disruption, rank < 0 ? disruption.options.length : rank);
  const wantsOthers = act.type === "more" || act.type === "retry" || verb === "change";
  if (wantsOthers && isOfFlight && act.type !== "plan") return () => searchAgain(turn, disruption);
  if (act.type !== "yes" && act.type !== "book" && act.type !== "select") return undefined;
  const quoted = await quotedReplacement(turn);
  if (!quoted && (await isCancelQuoted(turn))) return undefined;
  return async () => {
    turn.say(say("checkout.wordsAreNotConsent"));
    await rebook(turn, disruption, quoted?.rank);
  };
}

/** A new day for the struck flight, on the same route. */
function dayAskedFor(
  { state }: Turn,
  { request }: Reading,
  { finding }: Disruption,
): Day | undefined {
  const [was, now] = [state.request, request].map(({ flight }) => flight?.slices[finding.slice]);
  const isSameRoute = was?.from?.code === now?.from?.code && was?.to?.code === now?.to?.code;
  return isSameRoute && now?.date !== was?.date ? now?.date : undefined;
}

/** The limit is stated in the same breath as the flights that are within it. */
function offerDay(turn: Turn, disruption: Disruption, day: Day): Promise<void> {
  const booked = localDayOf(struckSliceOf(disruption).segments[0].departure.at);
  const soonest = firstDayOf(routeAhead(disruption.finding, turn.scope.clock.now().getTime()));
  const first = addDays(booked, Math.max(-WINDOW_DAYS, daysBetween(booked, soonest)));
  const last = addDays(booked, WINDOW_DAYS);
  const nearest = day < first ? first : day > last ? last : day;
  if (nearest !== day) {
    const days = { first: { day: first }, last: { day: last }, day: { day } };
    turn.say(say("disruption.window", { days: WINDOW_DAYS, ...days }));
  }
  return searchAgain(turn, disruption, nearest);
}
