import { nudgeTrip, stopTrip } from "@/lib/booking/engine/trip-control";
import type { CurrentBooking } from "@/lib/booking/trip/current-booking";
import { isUnderWay } from "@/lib/booking/trip/trip";
import type { StatementKey } from "@/lib/replies/statement";
import { say } from "@/lib/replies/statement";
import { journeyWith } from "../servicing/journeys";
import { quoteCancellation } from "../servicing/quote-cancellation";
import { isInProgress } from "../state/phase";
import type { Turn } from "../turn/turn";
import type { Handler, Outcome } from "./outcome";
import { doing } from "./outcome";

/**
 * A booked trip gets a quote. One still being booked is stopped, though typed words only offer the
 * button: a misread sentence must not undo a trip.
 */
export const cancelTrip: Handler<"cancel_trip"> = (_, command, { booking, isTyped }) => {
  const { trip } = booking;
  const isOfWhole = !command.kinds && !command.partIds && (command.tripId ?? trip?.id) === trip?.id;
  if (trip && isUnderWay(trip) && !trip.isCancelling && isOfWhole) {
    return doing("done", (turn) =>
      isTyped ? offerToStop(turn, "checkout.offerToStop") : stop(turn, trip.id),
    );
  }
  if (isInProgress(booking)) return waitForBooking(booking);
  return doing("done", async (turn) => {
    const tripId = command.tripId ?? (await journeyWith(turn))?.id;
    if (tripId) return quoteCancellation(turn, tripId, command);
    if (trip?.status !== "needs_agent") return turn.say(say("checkout.nothingToCancel"));
    turn.say(say("servicing.withAgent"));
    turn.suggest(say("tap.handoff"), { type: "handoff" });
  });
};

export const cancelLeg: Handler<"cancel_leg"> = (_, { tripId }) =>
  doing("done", (turn) => {
    turn.say(say("servicing.notOneLeg"));
    turn.suggest(say("servicing.tapExchange"), { type: "ask_exchange" });
    turn.suggest(say("servicing.tapCancel", { kind: "flight" }), {
      type: "cancel_trip",
      tripId,
      kinds: ["flight"],
    });
  });

/** The answer to whatever would move the plan while a booking or a cancellation is under way. */
export function waitForBooking(booking: CurrentBooking): Outcome {
  return doing("done", (turn) => tellToWait(turn, booking));
}

export function tellToWait(turn: Turn, { trip }: CurrentBooking): void {
  if (trip?.isCancelling) turn.say(say("servicing.underWay"));
  else offerToStop(turn, "checkout.bookingUnderWay");
}

function offerToStop(turn: Turn, key: StatementKey): void {
  turn.say(say(key));
  turn.suggest(say("tap.stop"), { type: "cancel_trip" });
}

async function stop(turn: Turn, tripId: string): Promise<void> {
  await stopTrip(turn.scope, tripId);
  turn.say(say("checkout.stopping"));
  turn.afterCommit.push(() => nudgeTrip(turn.scope, tripId));
}
