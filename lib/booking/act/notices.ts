import { type Notice, noticeKeyOf } from "../decide/move";
import { failureOf, orderFactsOf } from "../trip/account";
import { itemAt, paymentOf, type Trip } from "../trip/trip";
import type { TripEvent } from "../trip-events";
import type { TripChange } from "./commit";

/** Gives the notice with the change, unless it has been given before. */
export function withNotice(trip: Trip, notice: Notice | undefined): TripChange {
  if (!notice || trip.told.includes(noticeKeyOf(notice))) return { trip };
  const told = [...trip.told, noticeKeyOf(notice)];
  return { trip: { ...trip, told }, event: eventOf(trip, notice) };
}

function eventOf(trip: Trip, notice: Notice): TripEvent | undefined {
  switch (notice.type) {
    case "authentication_needed":
      return { type: notice.type, amount: paymentOf(trip).amount, until: isoOf(notice.until) };
    case "requested":
    case "seat_held": {
      const part = orderFactsOf(itemAt(trip, notice.target));
      return { type: notice.type, part, until: isoOf(notice.until) };
    }
    case "checking":
    case "delayed": {
      const { type, target } = notice;
      return { type, part: target === "payment" ? undefined : orderFactsOf(itemAt(trip, target)) };
    }
    case "cancelling":
      return { type: notice.type };
    case "undoing":
      return trip.failure && { type: notice.type, failure: failureOf(trip, trip.failure) };
  }
}

function isoOf(time: number): string {
  return new Date(time).toISOString();
}
