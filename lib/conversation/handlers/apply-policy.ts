import { unknownPart } from "@/lib/commands/planning";
import { policyRules } from "@/lib/replies/policy-words";
import { say } from "@/lib/replies/statement";
import { findPart } from "@/lib/travel/plan";
import { answerClaim } from "../exceptions/claim";
import { askForException, tellOfRequests, withdrawRequests } from "../exceptions/request";
import { cardsOf, openParts } from "../state/cards";
import { isBooked } from "../state/phase";
import { policyEntry } from "../turn/booking";
import type { Next, Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { doing } from "./outcome";

export const askPolicy: Handler<"ask_policy"> = ({ policy }) =>
  doing("resume", (turn) =>
    turn.say(say("policy.summary", { policy, rules: { each: policyRules(turn.policy) } })),
  );

/** Keeps the plan and the searches: the same offers go through the other policy. */
export const setPolicy: Handler<"set_policy"> = (state, { policy }) => ({
  // A part with nothing on show is explained again, whichever policy then holds.
  browsing: Object.fromEntries(
    openParts(state).flatMap(({ id }) => (cardsOf(state, id).length === 0 ? [[id, {}]] : [])),
  ),
  effect(turn) {
    const isNew = turn.state.policy !== policy;
    if (turn.conversation.policies[policy].name === policy) {
      turn.update({ policy });
      if (isNew) turn.audit(policyEntry(turn.policy));
      turn.say(say(isNew ? "notice.policyNow" : "notice.policyAlready", { policy }));
    } else {
      turn.say(say(turn.policy.isMember ? "policy.personalBarred" : "policy.membersOnly"));
    }
    return isBooked(state) ? "done" : "search";
  },
});

export const requestPolicyException: Handler<"request_exception"> = (
  state,
  command,
  { isEdited },
) => {
  if (command.partId && !findPart(state.plan, command.partId)) return unknownPart(command.partId);
  return afterAnySearch(isEdited, (turn) => askForException(turn, command));
};

export const claimApproval: Handler<"claim_approval"> = (_, command, { isEdited }) =>
  afterAnySearch(isEdited, async (turn) => {
    const searches = Object.values(turn.state.searches);
    const isExplained =
      isEdited &&
      !command.amount &&
      searches.some(({ results }) => results.emptiness?.why === "policy");
    if (!isExplained) return answerClaim(turn, command);
    turn.say(say("exception.wordsChangeNothing"));
    return "done";
  });

/** A wish said beside it still applies, and the answer then rests on what the gate withheld. */
function afterAnySearch(isEdited: boolean, answer: (turn: Turn) => Promise<Next>): Outcome {
  if (!isEdited) return { effect: answer };
  return {
    async closing(turn) {
      if (turn.state.asked.length > 0) return void turn.say(say("exception.wordsChangeNothing"));
      // The answer brings its own taps, and a reply has room for only a few.
      const earlier = turn.suggestions.splice(0);
      await answer(turn);
      if (turn.suggestions.length === 0) turn.suggestions.push(...earlier);
    },
  };
}

export const withdrawPolicyException: Handler<"withdraw_exception"> = (_, command) => ({
  effect: (turn) => withdrawRequests(turn, command),
});

export const askExceptionStatus: Handler<"ask_exception_status"> = () => ({
  effect: tellOfRequests,
});
