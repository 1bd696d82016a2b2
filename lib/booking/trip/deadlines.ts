import type { Deadline } from "@/lib/cases/case";
import { hasLiveTickets, isLive } from "../liveness";
import { lostCreateOf, type Trip, type TripItem } from "./trip";

/** The moments after which a trip with a person costs more to put right. */
export function caseDeadlinesOf(trip: Trip): Deadline[] {
  const { status, captureBefore } = trip.payment?.state ?? {};
  const mayBeLive = (item: TripItem): boolean =>
    item.order ? isLive(item.order) : item.ref !== undefined || !!lostCreateOf(trip, item);
  const items = trip.items.filter(mayBeLive);
  return [
    ...items.flatMap(undoDeadlineOf),
    ...departureOf({ items }),
    ...deadline("Card hold lapses", status === "authorized" ? captureBefore : undefined),
  ];
}

export function departureOf({ items }: Pick<Trip, "items">): Deadline[] {
  return items.flatMap(({ offer }) =>
    offer.kind === "flight"
      ? offer.slices.flatMap(({ segments }) => deadline("Flight leaves", segments[0].departure.at))
      : [],
  );
}

function undoDeadlineOf({ offer, order, can }: TripItem): Deadline[] {
  const { cancellation, voidableUntil } = offer.terms;
  if (offer.kind !== "flight") {
    return cancellation.kind === "free"
      ? deadline("Free cancellation ends", cancellation.until)
      : [];
  }
  if (order && !hasLiveTickets(order)) return deadline("Held seats lapse", order.ticketBy);
  return can.void ? deadline("Void window closes", voidableUntil) : [];
}

function deadline(what: string, at: string | undefined): Deadline[] {
  return at ? [{ what, at }] : [];
}
