import { doubtsAmong } from "@/lib/commands/open-questions";
import { digestOf } from "@/lib/platform/digest";
import { say } from "@/lib/replies/statement";
import { hasBegun } from "@/lib/servicing/has-begun";
import { subjectOf } from "@/lib/shopping/identity";
import type { Part, Plan } from "@/lib/travel/plan";
import { findPart } from "@/lib/travel/plan";
import type { Journey } from "@/lib/trips/journey";
import { ordersOfParts, standingOrders } from "@/lib/trips/orders";
import { asBooked, bookedPlanOf, detached } from "../state/booked-plans";
import { withoutSearches } from "../state/cards";
import { isBooked, journeyInHand } from "../state/phase";
import { searchOf } from "../state/searches";
import type { Next, Turn } from "../turn/turn";
import { withdrawQuote } from "../turn/withdraw-quote";
import { openExchange } from "./exchange";
import { journeyWith, leadTripOf, suggestEachPart, suggestServicing } from "./journeys";
import { quoteCancellation } from "./quote-cancellation";

/**
 * Turns edits of a booked plan into a change of its journey. Whatever the plan now asks for that
 * is not what was bought is searched for again, and so are the parts in `unwanted`.
 */
export async function beginChange(turn: Turn, unwanted: string[]): Promise<Next> {
  const journey = await journeyWith(turn, journeyInHand(turn.state));
  const booked = bookedPlanOf(turn.state, journey?.id);
  if (!journey || !booked) {
    turn.state = detached(turn.state);
    return "search";
  }
  const { plan, phase, questions } = turn.state;
  const isFirst = phase.name === "booked";
  const { moved, rewished, dropped, added } = differences(turn, booked.plan);
  const replaced = [...moved, ...rewished, ...unwanted];
  const hasDoubt = doubtsAmong(questions).length > 0;
  if (isFirst && replaced.length + added.length === 0 && !hasDoubt) {
    turn.state = asBooked(turn.state);
    if (dropped.length > 0) await quoteCancellation(turn, journey.id, { partIds: dropped });
    else askWhatToChange(turn, journey);
    return "done";
  }
  const now = turn.scope.clock.now().getTime();
  if (standingOrders(journey).some(({ item }) => hasBegun(item, now))) {
    turn.say(say("servicing.hasBegun"));
    openExchange(turn, journey, plan);
    return "done";
  }

  // Beside other edits, a part that is named is changed by them and may come back as it was.
  const rejected = moved.length + rewished.length > 0 ? [] : unwanted;
  noteChange(turn, journey, [...rewished, ...rejected], rejected, [...moved, ...rewished]);
  const { manifest, policy } = leadTripOf(journey);
  const replaces = replaced.length + dropped.length > 0 || added.length === 0;
  if (isFirst) turn.update({ manifest, policy });
  if (isFirst && replaces) turn.say(say("servicing.changing"));
  turn.suggest(say("servicing.tapKeep"), { type: "keep_trip" });
  if (isFirst && replaces && rejected.length === 0) {
    turn.suggest(say("servicing.tapSeparate"), { type: "book_separately" });
  }
  return "search";
}

type Differences = Record<"moved" | "rewished" | "dropped" | "added", string[]>;

/** A part is `moved` when it needs another search, and `rewished` when only its wishes differ. */
function differences({ state, scope }: Turn, booked: Plan): Differences {
  const found: Differences = { moved: [], rewished: [], dropped: [], added: [] };
  for (const was of booked.parts) {
    const part = findPart(state.plan, was.id);
    const [before, after] = [
      searchOf({ ...state, plan: booked }, was, scope),
      part && searchOf(state, part, scope),
    ];
    if (!part) found.dropped.push(was.id);
    else if (digestOf([before?.query]) !== digestOf([after?.query])) found.moved.push(was.id);
    else if (digestOf([before, nameIn(was)]) !== digestOf([after, nameIn(part)]))
      found.rewished.push(was.id);
  }
  found.added = state.plan.parts.map(({ id }) => id).filter((id) => !findPart(booked, id));
  return found;
}

function nameIn(part: Part): string | undefined {
  return part.kind === "hotel" ? part.name : undefined;
}

/** `rejected` are to be replaced by something else for the very same days. */
function noteChange(
  turn: Turn,
  journey: Journey,
  partIds: string[],
  rejected: string[],
  altered: string[],
): void {
  const { state } = turn;
  const earlier = state.phase.name === "changing" ? state.phase : { partIds: [], ruledOut: [] };
  const ruledOut = [
    ...standingOrders(journey).map(({ item }) => item.sale.key),
    ...ordersOfParts(journey, rejected).map(({ item }) => subjectOf(item.offer)),
  ];
  // The same hotel or car may be had on other days. The same flight never is.
  const flights = isBooked(state)
    ? altered.filter((id) => findPart(state.plan, id)?.kind === "flight")
    : [];
  turn.state = {
    ...withoutSearches(state, [...rejected, ...flights]),
    ruledOut: [...new Set([...state.ruledOut, ...ruledOut])],
    phase: {
      name: "changing",
      journeyId: journey.id,
      partIds: [...new Set([...earlier.partIds, ...partIds])],
      ruledOut: [...new Set([...earlier.ruledOut, ...ruledOut])],
    },
  };
}

function askWhatToChange(turn: Turn, journey: Journey): void {
  withdrawQuote(turn);
  turn.say(say("servicing.whatToChange"));
  suggestEachPart(turn, journey, "change");
  turn.suggest(say("servicing.tapWeekLater"));
}

/** Drops a change or a cancellation that has not been confirmed. */
export function keepAsBooked(turn: Turn): Next {
  const journeyId = journeyInHand(turn.state);
  withdrawQuote(turn);
  turn.say(say(turn.state.bookedPlans.length > 0 ? "servicing.kept" : "checkout.nothingBooked"));
  if (!journeyId) {
    turn.update({ isSettled: false });
    return "resume";
  }
  turn.state = { ...asBooked(turn.state), checkpoints: [] };
  suggestServicing(turn, journeyId);
  return "done";
}
