import { say } from "@/lib/replies/statement";
import { review } from "../checkout/review";
import { ask, questionsToAsk } from "../questions/ask";
import { compareAirports } from "../search/compare-airports";
import { compareDays, reportCalendar } from "../search/compare-days";
import { mentionBundles } from "../search/describe-bundles";
import { lookUpNamedHotels } from "../search/named-hotel";
import { suggestExamples } from "../search/prompt-to-choose";
import type { Browsing } from "../search/refresh-results";
import { clearStaleResults, refreshResults } from "../search/refresh-results";
import { report, tellOfStaysWithNoNight } from "../search/report";
import { seekGroupRate } from "../search/seek-group-rate";
import { purchasesAskedFor, workersFor } from "../search/workers";
import { detached } from "../state/booked-plans";
import { cardsOf, isAllChosen, openParts } from "../state/cards";
import { withCarsFollowing } from "../state/fit-car";
import { isBooked, isChanging } from "../state/phase";
import type { State } from "../state/state";
import { isBookingUnderWay } from "../turn/booking";
import type { Next, Turn } from "../turn/turn";
import { markChangedChips } from "./describe-changes";

/** What the trip in hand is waiting for. */
export function stepOf(state: State): "describe" | "ask" | "offer" | "review" {
  if (state.plan.parts.length === 0) return "describe";
  if (state.asked.length > 0 || openParts(state).length === 0) return "ask";
  return isAllChosen(state) && !state.isUnquotable ? "review" : "offer";
}

/** Takes the step that a turn's work has left to take. */
export async function takeStep(turn: Turn, next: Next, browsing?: Browsing): Promise<void> {
  if (next === "search") await advance(turn, browsing);
  if (next === "review") await review(turn);
  if (next === "resume") await resume(turn);
}

/** Asks what is missing, or else searches for whatever has changed, and then reviews. */
async function advance(turn: Turn, browsing?: Browsing): Promise<void> {
  if (isBooked(turn.state) && workersFor(turn).length === 0)
    return turn.say(say("checkout.alreadyBooked"));
  // A part that its supplier has dropped is bought again as a trip of its own.
  if (isBooked(turn.state)) turn.state = detached({ ...turn.state, searches: {} });
  turn.update({ isSettled: false, asked: [] });
  if (await isReadyToSearch(turn)) await search(turn, browsing);
  else clearStaleResults(turn);
  await review(turn);
}

async function isReadyToSearch(turn: Turn): Promise<boolean> {
  if (stepOf(turn.state) === "describe") {
    askForATrip(turn);
    return false;
  }
  if (!(await lookUpNamedHotels(turn))) return false;
  const questions = questionsToAsk(turn.state);
  if (questions.length > 0) ask(turn, questions);
  return questions.length === 0;
}

function askForATrip(turn: Turn): void {
  turn.say(say("chat.tellMeATrip"));
  suggestExamples(turn);
}

async function search(turn: Turn, browsing?: Browsing): Promise<void> {
  const isFirstSearch = openParts(turn.state).length === 0;
  const { plan } = turn.state;
  const compared = await compareDays(turn);
  if (compared) markChangedChips(turn, plan);
  turn.update({ plan: withCarsFollowing(turn.state) });
  const refreshed = await refreshResults(turn, browsing);
  const { survivors, purchases } = turn.state;
  if (survivors || purchasesAskedFor(turn).some(({ isConfirmed }) => !isConfirmed)) {
    turn.say(say("checkout.withPerson"));
    if (survivors) turn.suggest(say("tap.keepPart"), { type: "keep" });
  } else if (
    isFirstSearch &&
    !isChanging(turn.state) &&
    purchases.some(({ isConfirmed }) => isConfirmed)
  ) {
    turn.say(say(refreshed.length > 0 ? "checkout.separateTrip" : "checkout.alreadyBooked"));
  }
  await reportCalendar(turn, compared);
  report(turn, refreshed);
  await compareAirports(turn);
  for (const { part } of refreshed) if (part.kind === "hotel") await seekGroupRate(turn, part);
  if (refreshed.length > 0) mentionBundles(turn);
  tellOfStaysWithNoNight(turn);
}

/** After an aside, picks the thread up where it was, so that no reply is a dead end. */
async function resume(turn: Turn): Promise<void> {
  const { state } = turn;
  const parts = openParts(state);
  if (state.isSettled || (await isBookingUnderWay(turn))) {
    turn.keepSuggestions();
  } else if (state.asked.length > 0 || state.questions.some(({ type }) => type !== "missing")) {
    await advance(turn);
  } else if (parts.length === 0) {
    askForATrip(turn);
  } else if (parts.every(({ id }) => cardsOf(state, id).length > 0)) {
    await review(turn);
  } else {
    turn.say(say("chat.whatToChange"));
    turn.keepSuggestions();
  }
}
