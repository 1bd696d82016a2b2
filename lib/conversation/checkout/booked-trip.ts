import { currentBooking } from "@/lib/booking/current-booking";
import type { TripSummary } from "@/lib/booking/summary";
import { isUnderWay } from "@/lib/booking/trip/trip";
import { nudgeTrip, stopTrip } from "@/lib/booking/trip-control";
import { journeysOf } from "@/lib/conversation/servicing/journeys";
import { say } from "@/lib/replies/statement";
import { nameOf } from "@/lib/travel/offer";
import type { Action } from "../action";
import { quoteCancellation } from "../servicing/quotes";
import type { Turn } from "../turn/turn";

// What can be said and done about a trip once Confirm has been pressed.

async function latestTrip({ scope, conversationId }: Turn): Promise<TripSummary | null> {
  return (await currentBooking(scope.db, conversationId)).trip;
}

/** A trip is under way until the traveler has been told how it ended. */
export async function isBookingUnderWay({ scope, conversationId }: Turn): Promise<boolean> {
  const { trip, untoldTripIds } = await currentBooking(scope.db, conversationId);
  return trip !== null && (isUnderWay(trip) || untoldTripIds.length > 0);
}

/** True, after saying so, while a booking is under way and the plan must not move. */
export async function refuseWhileBooking(turn: Turn): Promise<boolean> {
  if (!(await isBookingUnderWay(turn))) return false;
  if ((await latestTrip(turn))?.isCancelling) {
    turn.say(say("servicing.underWay"));
  } else {
    turn.say(say("checkout.bookingUnderWay"));
    turn.suggest(say("tap.stop"), { type: "cancel_trip" });
  }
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

type Cancel = Extract<Action, { type: "cancel_trip" }>;

/**
 * A booked trip gets a quote. One still being booked is stopped, though typed words only offer the
 * button: a misread sentence must not undo a trip.
 */
export async function cancelTrip(turn: Turn, by: "words" | Cancel): Promise<void> {
  const trip = await latestTrip(turn);
  const { tripId, kinds } = by === "words" ? { tripId: undefined, kinds: undefined } : by;
  if (trip && isUnderWay(trip) && !trip.isCancelling && !kinds && (tripId ?? trip.id) === trip.id) {
    return by === "words" ? offerToStop(turn) : stop(turn, trip.id);
  }
  if (await refuseWhileBooking(turn)) return;
  const id = tripId ?? (await journeysOf(turn.scope.db, turn.conversationId)).at(-1)?.id;
  if (id) {
    await quoteCancellation(turn, { tripId: id, kinds });
  } else if (trip?.status === "needs_agent") {
    turn.say(say("servicing.withAgent"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  } else {
    turn.say(say("checkout.nothingToCancel"));
  }
}

function offerToStop(turn: Turn): void {
  turn.say(say("checkout.offerToStop"));
  turn.suggest(say("tap.stop"), { type: "cancel_trip" });
}

async function stop(turn: Turn, tripId: string): Promise<void> {
  await stopTrip(turn.scope, tripId);
  turn.say(say("checkout.stopping"));
  turn.afterCommit.push(() => nudgeTrip(turn.scope, tripId));
}

export async function checkPayment(turn: Turn): Promise<void> {
  const trip = await latestTrip(turn);
  if (!trip || !isUnderWay(trip)) return tellTripStatus(turn);
  turn.say(say("checkout.checkingPayment"));
  turn.afterCommit.push(() => nudgeTrip(turn.scope, trip.id));
}
