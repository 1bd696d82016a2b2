import { say } from "@/lib/replies/statement";
import { destinationOf } from "@/lib/travel/itinerary";
import type { Act, Reading } from "@/lib/understanding/reading";
import { isBookingUnderWay, refuseWhileBooking } from "../checkout/booked-trip";
import type { Turn } from "../turn/turn";
import { bookedPlanOf, endChanging, takeUp } from "./booked-plans";
import { cancels } from "./cancel-by-words";
import { changes } from "./change-by-words";
import { isCancelQuoted, keepAsBooked } from "./changing";
import { type Heard, hear } from "./hearing";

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
  if (heard?.verb !== "change" || (await isBookingUnderWay(turn))) return;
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
  if (await isBookingUnderWay(turn)) return heard.verb === "change" && refuseWhileBooking(turn);
  return (
    (await declines(turn, reading, heard)) ||
    (await cancels(turn, reading, heard)) ||
    (await changes(turn, reading, heard))
  );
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
