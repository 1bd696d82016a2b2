import { digestOf } from "@/lib/platform/digest";
import { policyRules } from "@/lib/replies/policy-words";
import { say } from "@/lib/replies/statement";
import { kindSchema } from "@/lib/travel/offer";
import type { Act, Reading } from "@/lib/understanding/reading";
import { cancelTrip, refuseWhileBooking } from "../checkout/booked-trip";
import { review } from "../checkout/review";
import { handOff } from "../handoff/hand-off";
import { giveDocuments } from "../itinerary/documents";
import { checkBookings } from "../itinerary/status";
import { advance } from "../planning/advance";
import { changeRequest } from "../planning/change-request";
import { cardsOf, emptyPlan } from "../state";
import type { Turn } from "../turn/turn";
import { actOnOptions, isAboutOptions } from "./about-options";
import { answerFromFile, quoteFromFile } from "./from-file";
import { resume, retrySearch, setPolicy } from "./moves";

/** Acts that can be carried out even while a booking is under way, since they change no plan. */
const ASIDES: Act["type"][] = [
  ...(["documents", "disrupted"] as const),
  ...(["greeting", "thanks", "help", "off_topic", "unclear", "handoff"] as const),
  ...(["trip_status", "cancel_trip", "policy_question", "general_question"] as const),
];

/** State and intent give the next action. No branch here can move money: only Confirm does. */
export async function carryOut(turn: Turn, reading: Reading): Promise<void> {
  const { state } = turn;
  const { act, request, questions } = reading;
  const isAside = ASIDES.includes(act.type);
  // Questions also change by themselves, as when the day of departure goes by.
  const hasNewDoubt = !isAside && digestOf(questions) !== digestOf(state.questions);
  const hasChanged = hasNewDoubt || digestOf(request) !== digestOf(state.request);
  const changesPlan = act.type === "plan" || (hasChanged && act.type !== "start_over");
  if ((changesPlan || !isAside) && (await refuseWhileBooking(turn))) return;
  state.changedChips = [];
  if (!changesPlan) return respond(turn, reading);

  changeRequest(turn, request, questions);
  if (act.type === "set_policy") return setPolicy(turn, act.policy);
  if (act.type === "handoff") return handOff(turn);
  if (act.type === "book" || act.type === "yes") turn.say(say("checkout.notBooking"));
  // "The cheapest flight to Rome" sorts what it finds. Any other pointer is to a list now gone.
  if (act.type !== "prefer") return hasChanged ? advance(turn) : retrySearch(turn);
  const kinds = act.kind ? [act.kind] : kindSchema.options;
  return advance(turn, Object.fromEntries(kinds.map((k) => [k, { preference: act.preference }])));
}

async function respond(turn: Turn, { act, notes }: Reading): Promise<void> {
  const { state } = turn;
  if (isAboutOptions(act)) return actOnOptions(turn, act);
  switch (act.type) {
    case "plan":
    case "retry":
      return retrySearch(turn);
    case "set_policy":
      return setPolicy(turn, act.policy);
    case "handoff":
      return handOff(turn);
    case "cancel_trip":
      return cancelTrip(turn, "words");
    case "start_over":
      Object.assign(state, emptyPlan(), { ruledOut: [], isSettled: false, survivors: undefined });
      turn.say(say("chat.startedOver"));
      return review(turn);
    case "book":
    case "yes":
      return pointToConfirm(turn, act.type);
    case "documents":
      await giveDocuments(turn);
      break;
    case "disrupted":
    case "trip_status":
      await checkBookings(turn, { isReport: act.type === "disrupted" });
      break;
    case "policy_question":
      turn.say(
        say("policy.summary", { policy: state.policy, rules: { each: policyRules(turn.policy) } }),
      );
      break;
    case "general_question":
      await answerFromFile(turn);
      break;
    case "dont_book":
    case "no":
      turn.say(say("chat.okay"), !!state.quotedFor && say("checkout.notBooking"));
      break;
    case "greeting":
    case "thanks":
    case "help":
      turn.say(say(SMALL_TALK[act.type]));
      break;
    case "off_topic":
    case "unclear": {
      // A wish that we have just turned down was understood well enough.
      const isDeclined = act.type === "unclear" && notes.some((it) => it.type === "cannot_arrange");
      if (!(await quoteFromFile(turn)) && !isDeclined) turn.say(say(SMALL_TALK[act.type]));
    }
  }
  await resume(turn);
}

const SMALL_TALK = {
  greeting: "chat.greeting",
  thanks: "chat.thanks",
  help: "chat.help",
  off_topic: "chat.offTopic",
  unclear: "chat.unclear",
} as const;

/** "Book it" opens the review, and buys nothing. */
async function pointToConfirm(turn: Turn, word: "book" | "yes"): Promise<void> {
  const { state } = turn;
  if (state.quotedFor) {
    turn.say(say("checkout.wordsAreNotConsent"));
    return resume(turn);
  }
  const isSettledOn = state.focusIds.length === 1 || cardsOf(state).length === 1;
  if (word === "book" && isSettledOn) return actOnOptions(turn, { type: "select", refs: [{}] });
  if (word === "book" && cardsOf(state).length > 0) turn.say(say("checkout.notBooking"));
  return resume(turn);
}
