import { unknownPart } from "@/lib/commands/planning";
import { titleOf } from "@/lib/itinerary/title";
import { say } from "@/lib/replies/statement";
import { destinationOf, firstTravelDay } from "@/lib/travel/itinerary";
import { EMPTY_PLAN, findPart } from "@/lib/travel/plan";
import { respondToDisruption } from "../disruption/respond";
import { keepAsBooked } from "../servicing/changing";
import { openExchange } from "../servicing/exchange";
import { journeyWith, standingJourneys } from "../servicing/journeys";
import { bookedPlanOf, detached, takenUp } from "../state/booked-plans";
import { isBooked, journeyInHand } from "../state/phase";
import type { Turn } from "../turn/turn";
import type { Handler, HandlerContext, Outcome } from "./outcome";
import { doing } from "./outcome";

/** Takes the journey's plan in hand. The turn's edits, or the parts named, then make the change. */
export const changeTrip: Handler<"change_trip"> = (
  state,
  { tripId, kind, partIds },
  { booking },
) => {
  const named = booking.standing.find(({ id }) => id === tripId)?.journeyId ?? tripId;
  const journeyId = named ?? journeyInHand(state) ?? booking.standing.at(-1)?.journeyId;
  if (booking.standing.every((trip) => trip.journeyId !== journeyId)) {
    return { say: [[say("servicing.nothingToChange")]], next: "done" };
  }
  const booked = bookedPlanOf(state, journeyId);
  if (!booked) return doing("done", (turn) => exchange(turn, journeyId));
  const stranger = partIds?.find((id) => !findPart(booked.plan, id));
  if (stranger) return unknownPart(stranger);
  const unwanted = booked.plan.parts
    .filter((part) => partIds?.includes(part.id) ?? part.kind === kind)
    .map(({ id }) => id);
  return {
    state: journeyInHand(state) === journeyId ? state : takenUp(state, booked),
    say: [[kind && unwanted.length === 0 && say("servicing.noSuchPart", { kind })]],
    edit: { unwanted },
  };
};

/** The answer to browsing or choosing among cards that have been bought. */
export function alreadyBooked({ isTyped }: HandlerContext): Outcome {
  return isTyped ? { edit: {} } : { say: [[say("checkout.alreadyBooked")]], next: "done" };
}

export const askWhichTrip: Handler<"which_trip"> = (state, { tripIds, to, kinds }) =>
  doing("done", async (turn) => {
    const journeys = (await standingJourneys(turn)).filter(({ id }) => tripIds.includes(id));
    if (journeys.length === 0) return turn.say(say("servicing.nothingToChange"));
    turn.say(say("servicing.whichTrip", { count: journeys.length }));
    for (const journey of journeys.toReversed()) {
      const { id: tripId } = journey;
      const { plan = EMPTY_PLAN } = bookedPlanOf(state, tripId) ?? {};
      const [place, day] = [destinationOf(plan), firstTravelDay(plan)];
      turn.suggest(
        place && day ? say("servicing.tripOn", { place, day: { day } }) : titleOf(journey),
        to === "cancel"
          ? { type: "cancel_trip", tripId, kinds }
          : { type: "change_trip", tripId, kind: kinds?.[0] },
      );
    }
  });

export const keepTrip: Handler<"keep_trip"> = () => ({ effect: keepAsBooked });

/** What looked like a change is one more trip. */
export const bookSeparately: Handler<"book_separately"> = (state) => ({
  state: {
    ...detached(state),
    searches: isBooked(state) ? {} : state.searches,
    quotedFor: undefined,
  },
  next: "search",
});

export const askExchange: Handler<"ask_exchange"> = (state) =>
  doing("done", (turn) => exchange(turn, journeyInHand(state)));

async function exchange(turn: Turn, journeyId: string | undefined): Promise<void> {
  const journey = await journeyWith(turn, journeyId);
  if (journey) openExchange(turn, journey, turn.state.plan);
  else turn.say(say("servicing.nothingToChange"));
}

export const answerDisruption: Handler<"disruption"> = (_, command) =>
  doing("done", (turn) => respondToDisruption(turn, command));
