import type { PolicyName } from "@/lib/policy/policies";
import { say } from "@/lib/replies/statement";
import { isBookingUnderWay } from "../checkout/booked-trip";
import { review } from "../checkout/review";
import { advance } from "../planning/advance";
import { suggestExamples } from "../planning/next-step";
import { policyEntry } from "../start-conversation";
import { cardsOf, isBooked, openKinds } from "../state";
import type { Turn } from "../turn/turn";

// Moves that words and taps share.

/** Keeps the request and the search: the same offers go through the other policy. */
export async function setPolicy(turn: Turn, policy: PolicyName): Promise<void> {
  const { state } = turn;
  if (turn.conversation.policies[policy].name !== policy) {
    turn.say(say("policy.personalBarred"));
    return isBooked(state) ? undefined : retrySearch(turn);
  }
  const isNew = state.policy !== policy;
  state.policy = policy;
  if (isNew) turn.audit(policyEntry(turn.policy));
  turn.say(say(isNew ? "notice.policyNow" : "notice.policyAlready", { policy }));
  return isBooked(state) ? undefined : advance(turn);
}

/** Asks again wherever a supplier did not answer. Those that did are not searched twice. */
export function retrySearch(turn: Turn): Promise<void> {
  const { state } = turn;
  const troubled = openKinds(state).filter((kind) => {
    const shelf = state.aisles[kind]?.shelf;
    return shelf?.emptiness || shelf?.isOutOfSearches || shelf?.failedSuppliers.length;
  });
  return advance(turn, Object.fromEntries(troubled.map((kind) => [kind, { isRetry: true }])));
}

/** After an aside, picks the thread up where it was, so that no reply is a dead end. */
export async function resume(turn: Turn): Promise<void> {
  const { state } = turn;
  if (state.isSettled || (await isBookingUnderWay(turn))) {
    turn.keepSuggestions();
  } else if (state.asked.length > 0 || state.questions.some(({ type }) => type !== "missing")) {
    await advance(turn);
  } else if (cardsOf(state).length > 0 && openKinds(state).every((k) => cardsOf(state, k).length)) {
    await review(turn);
  } else if (openKinds(state).length > 0) {
    turn.say(say("chat.whatToChange"));
    turn.keepSuggestions();
  } else {
    turn.say(say("chat.tellMeATrip"));
    suggestExamples(turn);
  }
}
