import type { TripSummary } from "@/lib/booking/summary";
import { withoutParts } from "@/lib/commands/remove-part";
import { lastSegmentOf } from "@/lib/travel/offer";
import type { Plan } from "@/lib/travel/plan";
import { findPart, withPart } from "@/lib/travel/plan";
import { localDayOf } from "@/lib/travel/time";
import { journeyInHand } from "./phase";
import type { BookedPlan, State } from "./state";
import { nothingInHand } from "./state";

// The plan behind each booked journey is kept, so that any of them can be taken up and changed.

export function bookedPlanOf(state: State, journeyId: string | undefined): BookedPlan | undefined {
  return state.bookedPlans.find((plan) => plan.journeyId === journeyId);
}

/** Puts a journey's plan back in hand as it was booked, in place of whatever was there. */
export function takenUp(state: State, { journeyId, plan, searches }: BookedPlan): State {
  const phase = { name: "booked", journeyId } as const;
  return {
    ...detached(state),
    ...nothingInHand(),
    phase,
    plan,
    searches,
    changedChips: [],
    isSettled: true,
  };
}

/** Drops an unconfirmed change to the journey in hand. */
export function asBooked(state: State): State {
  const booked = bookedPlanOf(state, journeyInHand(state));
  return booked ? takenUp(state, booked) : state;
}

/** Makes the plan in hand a trip of its own, and no longer a booked journey's. */
export function detached(state: State): State {
  const { phase } = state;
  const forChange = phase.name === "changing" ? phase.ruledOut : [];
  const ruledOut = state.ruledOut.filter((key) => !forChange.includes(key));
  return { ...state, phase: { name: "planning" }, ruledOut };
}

/** The plan in hand has been booked. The parts that it did not buy are as they were. */
export function withPlanBooked(state: State, journeyId: string): State {
  const { plan } = state;
  const searches = { ...bookedPlanOf(state, journeyId)?.searches, ...state.searches };
  return stored(state, { journeyId, plan, searches }, true);
}

/** A change that was not planned here, such as a replacement for a cancelled flight. */
export function withReplacement(state: State, { journeyId, items }: TripSummary): State {
  const booked = bookedPlanOf(state, journeyId);
  if (!booked) return state;
  const plan = items.reduce((sofar, item) => planWith(sofar, item), booked.plan);
  const kept = Object.entries(booked.searches).filter(([id]) =>
    items.every(({ partId }) => partId !== id),
  );
  const next = { journeyId, plan, searches: Object.fromEntries(kept) };
  return stored(state, next, journeyInHand(state) === journeyId);
}

function planWith(plan: Plan, { partId, listing }: TripSummary["items"][number]): Plan {
  const part = findPart(plan, partId);
  if (part?.kind === "flight" && listing.kind === "flight") {
    // A replacement for a ticket that is partly flown has only the legs that are left.
    const flown = part.legs.length - listing.slices.length;
    const legs = part.legs.map((leg, at) => {
      const slice = listing.slices[at - flown];
      if (!slice) return leg;
      const chosen = {
        departure: slice.segments[0].departure,
        arrival: lastSegmentOf(slice).arrival,
      };
      return { ...leg, date: localDayOf(chosen.departure.at), chosen };
    });
    return withPart(plan, { ...part, legs });
  }
  if (part?.kind === "hotel" && listing.kind === "hotel" && part.checkIn) {
    const { checkIn, checkOut } = listing;
    return withPart(plan, { ...part, checkIn, checkOut, nights: undefined });
  }
  if (part?.kind === "car" && listing.kind === "car" && part.pickUpDate) {
    const [pickUpDate, dropOffDate] = [
      localDayOf(listing.pickUp.at),
      localDayOf(listing.dropOff.at),
    ];
    return withPart(plan, { ...part, pickUpDate, dropOffDate });
  }
  return plan;
}

/** Forgets whatever of a journey no longer stands, so that it can be bought again. */
export function withOnlyStanding(state: State, journeyId: string, standing: string[]): State {
  const purchases = state.purchases.filter(
    (purchase) => purchase.journeyId !== journeyId || standing.includes(purchase.partId),
  );
  const booked = bookedPlanOf(state, journeyId);
  const isInHand = journeyInHand(state) === journeyId;
  if (!booked) return { ...state, purchases };
  if (standing.length === 0) {
    const bookedPlans = state.bookedPlans.filter((other) => other !== booked);
    return {
      ...(isInHand ? { ...detached(state), ...nothingInHand() } : state),
      purchases,
      bookedPlans,
    };
  }
  const gone = booked.plan.parts.map(({ id }) => id).filter((id) => !standing.includes(id));
  return stored(
    { ...state, purchases },
    { ...booked, plan: withoutParts(booked.plan, gone) },
    isInHand,
  );
}

function stored(state: State, { journeyId, plan, searches }: BookedPlan, isInHand: boolean): State {
  const own = Object.entries(searches).filter(([partId]) => findPart(plan, partId));
  const booked = { journeyId, plan, searches: Object.fromEntries(own) };
  const others = state.bookedPlans.filter((other) => other.journeyId !== journeyId);
  const next = { ...state, bookedPlans: [...others, booked] };
  return isInHand ? takenUp(next, booked) : next;
}
