import { currentBooking } from "@/lib/booking/current-booking";
import { pendingTripEvents } from "@/lib/booking/event-store";
import type { TripSummary } from "@/lib/booking/summary";
import { isUnderWay } from "@/lib/booking/trip/trip";
import { nudgeTrip, stopTrip } from "@/lib/booking/trip-control";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Turn } from "../turn/turn";

// What can be said and done about a trip once Confirm has been pressed.

async function latestTrip({ scope, conversationId }: Turn): Promise<TripSummary | null> {
  return (await currentBooking(scope.db, conversationId)).trip;
}

/** A trip is under way until the traveler has been told how it ended. */
export async function isBookingUnderWay(turn: Turn): Promise<boolean> {
  const trip = await latestTrip(turn);
  if (!trip) return false;
  return (
    isUnderWay(trip) || (await pendingTripEvents(turn.scope.db, turn.conversationId)).length > 0
  );
}

/** True, after saying so, while a booking is under way and the plan must not move. */
export async function refuseWhileBooking(turn: Turn): Promise<boolean> {
  if (!(await isBookingUnderWay(turn))) return false;
  turn.say(say("checkout.bookingUnderWay"));
  turn.suggest(say("tap.stop"), { type: "cancel_trip" });
  return true;
}

export async function tellTripStatus(turn: Turn): Promise<void> {
  const trip = await latestTrip(turn);
  if (!trip) return turn.say(say("checkout.nothingBooked"));
  turn.say(say("checkout.tripStatus", { status: trip.status, charged: trip.charged }));
  turn.say(
    ...trip.items.map(({ listing, status, locator = "none" }) =>
      say("checkout.itemStatus", { name: nameOf(listing), status, locator }),
    ),
  );
}

/** Typed words only offer the button: a misread sentence must not undo a trip. */
export async function cancelTrip(turn: Turn, by: "words" | "action"): Promise<void> {
  const trip = await latestTrip(turn);
  const isUndone = trip?.status === "rolled_back" || trip?.status === "cancelled";
  // An earlier trip of this conversation may stand, though the latest was undone.
  if (!trip || (isUndone && turn.state.purchases.length === 0)) {
    turn.say(say("checkout.nothingToCancel"));
  } else if (!isUnderWay(trip)) {
    turn.say(say("checkout.cannotCancelYet"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  } else if (by === "words") {
    turn.say(say("checkout.offerToStop"));
    turn.suggest(say("tap.stop"), { type: "cancel_trip" });
  } else {
    await stopTrip(turn.scope, trip.id);
    turn.say(say("checkout.stopping"));
    turn.sequels.push(() => nudgeTrip(turn.scope, trip.id));
  }
}

export async function checkPayment(turn: Turn): Promise<void> {
  const trip = await latestTrip(turn);
  if (!trip || !isUnderWay(trip)) return tellTripStatus(turn);
  turn.say(say("checkout.checkingPayment"));
  turn.sequels.push(() => nudgeTrip(turn.scope, trip.id));
}
