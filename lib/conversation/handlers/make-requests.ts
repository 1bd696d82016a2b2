import { requestDetailsOf } from "@/lib/booking/trip/special-requests";
import { openCase } from "@/lib/cases/cases";
import { refuse } from "@/lib/commands/refusal";
import { requestsPhrase } from "@/lib/replies/extras-statements";
import { say } from "@/lib/replies/statement";
import { headCount } from "@/lib/travel/party";
import type { Plan } from "@/lib/travel/plan";
import { isAssistance, REQUEST_KINDS, type SpecialRequest } from "@/lib/travel/special-request";
import { standingOrders } from "@/lib/trips/orders";
import { journeyWith, leadTripOf } from "../servicing/journeys";
import { isBought, journeyInHand } from "../state/phase";
import { assumedParty } from "../state/searches";
import type { Turn } from "../turn/turn";
import { doing, type Handler } from "./outcome";

export const makeRequests: Handler<"special_requests"> = (state, command, { isEdited }) => {
  const { remove = [] } = command;
  const add = [...new Map(command.add?.map((it) => [it.type, it])).values()];
  const party = assumedParty(state.plan);
  if (party && add.some(({ traveler = 0 }) => traveler >= headCount(party))) {
    return refuse("invalid_command", `add: The trip is for ${headCount(party)}, counted from 0.`);
  }
  const replaced = [...remove, ...add.map(({ type }) => type)];
  const before = state.plan.requests ?? [];
  const requests = [...before.filter(({ type }) => !replaced.includes(type)), ...add];
  const kinds = replaced.flatMap((type) => REQUEST_KINDS[type]);
  if (isBought(state, kinds, isEdited))
    return doing("done", (turn) => askForBooked(turn, add, requests));

  const plan = { ...state.plan, requests: requests.length > 0 ? requests : undefined };
  const withdrawn = before.filter(({ type }) => requests.every((it) => it.type !== type));
  return {
    state: { ...state, plan },
    effect(turn) {
      const homeless = add.filter((it) => !concerns(turn.state.plan, it));
      const isUnnamed = add.some(
        ({ type, traveler }) => isAssistance(type) && traveler === undefined,
      );
      const travelers = assumedParty(turn.state.plan);
      turn.say(
        add.length > 0 && say("extras.noted", { requests: requestsPhrase(add) }),
        withdrawn.length > 0 && say("extras.withdrawn", { requests: requestsPhrase(withdrawn) }),
        add.length + withdrawn.length === 0 && say("extras.nothingWithdrawn"),
        isUnnamed && !!travelers && headCount(travelers) > 1 && say("extras.forFirst"),
        ...homeless.map((it) =>
          say("extras.needsPart", {
            requests: requestsPhrase([it]),
            kind: REQUEST_KINDS[it.type][0],
          }),
        ),
      );
      return "resume";
    },
  };
};

function concerns({ parts }: Plan, { type }: SpecialRequest): boolean {
  return parts.length === 0 || parts.some(({ kind }) => REQUEST_KINDS[type].includes(kind));
}

/** No supplier takes a request for an order that exists, so a person makes it. */
async function askForBooked(
  turn: Turn,
  added: SpecialRequest[],
  all: SpecialRequest[],
): Promise<void> {
  const journey = await journeyWith(turn, journeyInHand(turn.state));
  const made = added.filter((it) => concerns(turn.state.plan, it));
  if (!journey || made.length === 0) {
    turn.say(say(added.length > 0 ? "extras.nothingToAskOf" : "extras.withdrawBooked"));
    return turn.suggest(say("tap.handoff"), { type: "handoff" });
  }
  // An open case gets new details in place of the old, so they list all that is still to ask.
  const orders = standingOrders(journey).flatMap(({ trip, item }) => {
    const later = all.filter(
      ({ type }) =>
        REQUEST_KINDS[type].includes(item.offer.kind) &&
        !item.requests?.some((it) => it.type === type && it.isSent),
    );
    const meal = item.requests?.filter(({ type, isSent }) => type === "meal" && !isSent) ?? [];
    return item.share === 0 && later.length + meal.length > 0
      ? requestDetailsOf(trip, item, [...later, ...meal])
      : [];
  });
  turn.keepSuggestions();
  if (orders.length === 0)
    return turn.say(say("extras.alreadySent", { requests: requestsPhrase(made) }));

  const { plan, bookedPlans } = turn.state;
  turn.update({
    plan: { ...plan, requests: all },
    bookedPlans: bookedPlans.map((it) =>
      it.journeyId === journey.id ? { ...it, plan: { ...it.plan, requests: all } } : it,
    ),
  });
  const { id: tripId, caseSubjectId: subjectId } = leadTripOf(journey);
  turn.writes.push(async (tx) => {
    const { conversationId, scope } = turn;
    const { reference } = await openCase(tx, scope, {
      conversationId,
      subjectId,
      reason: "special_request",
      details: { tripId, orders },
    });
    turn.say(say("extras.caseForBooked", { requests: requestsPhrase(made), reference }));
  });
}
