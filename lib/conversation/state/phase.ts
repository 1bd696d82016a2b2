import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import { isUnderWay } from "@/lib/booking/trip/trip";
import type { Kind } from "@/lib/travel/offer";
import { kindOfPartId } from "@/lib/travel/plan";
import type { State } from "./state";

export type Phase = State["phase"]["name"] | "booking";

export function phaseOf(state: State, booking: CurrentBooking): Phase {
  return isInProgress(booking) ? "booking" : state.phase.name;
}

/** A booking or a cancellation is in progress until the traveler has been told how it ended. */
export function isInProgress({ trip, untoldTripIds }: CurrentBooking): boolean {
  return trip !== null && (isUnderWay(trip) || untoldTripIds.length > 0);
}

export function isBooked({ phase }: State): boolean {
  return phase.name === "booked";
}

export function isChanging({ phase }: State): boolean {
  return phase.name === "changing";
}

/** The trip is booked, and no part of these kinds is being, or is about to be, bought anew. */
export function isBought({ phase, searches }: State, kinds: Kind[], isEdited: boolean): boolean {
  if (phase.name === "planning" || isEdited) return false;
  return (
    phase.name === "booked" || !Object.keys(searches).some((id) => kinds.includes(kindOfPartId(id)))
  );
}

/** The booked journey that the plan in hand belongs to. */
export function journeyInHand({ phase }: State): string | undefined {
  return phase.name === "planning" ? undefined : phase.journeyId;
}
