import { ticketNumbersOf } from "@/lib/booking/liveness";
import { isSliceCancelled } from "@/lib/booking/reconciliation/flight-check";
import { itemStatusOf, listingOf } from "@/lib/booking/trip/summarize";
import { type Statement, say } from "@/lib/replies/statement";
import { lastSegmentOf, nameOf, type Slice, segmentsOf } from "@/lib/travel/offer";
import type { Journey } from "@/lib/trips/journey";
import { type JourneyOrder, versionsByPart } from "@/lib/trips/orders";
import { flightLine, scheduleLines } from "./schedule-lines";
import { cityOf } from "./title";

export type EventStatus = "confirmed" | "tentative" | "cancelled";

export type CalendarEvent = {
  /** Names the event's place in the journey, which whatever replaces it takes over. */
  slot: string;
  standing: EventStatus;
  summary: Statement;
  description: Statement[];
  location?: string;
  /** Instants, or days for a stay. */
  start: string;
  end: string;
  isAllDay?: boolean;
  /** It does not make the traveler busy. */
  isBackground?: boolean;
};

export function eventsOf(journey: Journey): CalendarEvent[] {
  return [...versionsByPart(journey)].flatMap(([partId, versions]) =>
    versions[0]?.[0].item.offer.kind === "flight"
      ? flightEvents(partId, versions.flat())
      : groundEvent(partId, versions.at(-1) ?? []),
  );
}

/**
 * A slot is part of the event's UID, so it must never change. The first part of each kind has the
 * short form that travelers' calendars already hold: "hotel", and "flight-2" for its second leg.
 */
function slotOf(partId: string, leg?: number): string {
  const kind = /^(flight|hotel|car)-1$/.exec(partId)?.[1];
  if (leg === undefined) return kind ?? partId;
  return kind ? `${kind}-${leg}` : `${partId}-leg-${leg}`;
}

type Leg = { order: JourneyOrder; slice: Slice; isDropped?: boolean };

/** One event a leg, so that a nonstop can take the place of a connection. */
function flightEvents(partId: string, flights: JourneyOrder[]): CalendarEvent[] {
  const legs = flights.reduce<Leg[]>((earlier, order) => {
    const listing = listingOf(order.item);
    const own = listing.kind === "flight" ? listing.slices.map((slice) => ({ order, slice })) : [];
    // A ticket bought on the way replaces only the legs that were still to fly.
    const hadLeft = ({ slice }: Leg): boolean =>
      Date.parse(lastSegmentOf(slice).departure.at) < order.trip.createdAt;
    const flown = earlier.filter(hadLeft).slice(0, Math.max(earlier.length - own.length, 0));
    const dropped = earlier.slice(flown.length + own.length);
    return [...flown, ...own, ...dropped.map((leg) => ({ ...leg, isDropped: true }))];
  }, []);
  return legs.map((leg, index) => {
    const { order, slice } = leg;
    const { departure, carrier, flightNumber } = slice.segments[0];
    const { arrival } = lastSegmentOf(slice);
    const isHistory = order !== flights.at(-1) && !leg.isDropped;
    return {
      slot: slotOf(partId, index + 1),
      standing: isHistory ? "confirmed" : eventStatusOfLeg(leg),
      summary: say("itinerary.flightEvent", {
        to: cityOf(arrival.airport),
        flight: `${carrier} ${flightNumber}`,
      }),
      description: [...slice.segments.map(flightLine), ...referencesOf(order)],
      location: departure.airport,
      start: departure.at,
      end: arrival.at,
    };
  });
}

function eventStatusOfLeg({ order, slice, isDropped }: Leg): EventStatus {
  const { ended, isRefundOwed, order: record } = order.item;
  const listing = listingOf(order.item);
  if (isDropped || ended) return "cancelled";
  if (!isRefundOwed || !record || listing.kind !== "flight") return eventStatusOf(order);
  return isSliceCancelled(slice, segmentsOf(listing), record) ? "cancelled" : "tentative";
}

function eventStatusOf({ trip, item }: JourneyOrder): EventStatus {
  const status = itemStatusOf(trip, item);
  if (status === "ticketed" || status === "confirmed") return "confirmed";
  return ["cancelled", "voided", "refunded"].includes(status) ? "cancelled" : "tentative";
}

/** One event for all the rooms, which stands while any of them does. */
function groundEvent(partId: string, orders: JourneyOrder[]): CalendarEvent[] {
  const left = orders.filter((order) => eventStatusOf(order) !== "cancelled");
  const shown = left.length > 0 ? left : orders;
  const [first] = shown;
  if (!first || first.item.offer.kind === "flight") return [];
  const { offer } = first.item;
  const event = {
    slot: slotOf(partId),
    standing: eventStatusOf(first),
    summary: say("itinerary.groundEvent", { kind: offer.kind, name: nameOf(offer) }),
    description: [...scheduleLines(offer), ...shown.flatMap(referencesOf)],
    isBackground: true,
  };
  if (offer.kind === "car") {
    const { pickUp, dropOff } = offer;
    return [{ ...event, location: pickUp.airport, start: pickUp.at, end: dropOff.at }];
  }
  const { property, checkIn: start, checkOut: end } = offer;
  const location = [property.name, property.address].filter(Boolean).join(", ");
  return [{ ...event, location, start, end, isAllDay: true }];
}

export function referencesOf({ item: { ref, order, ended } }: JourneyOrder): Statement[] {
  const tickets = order && !ended ? ticketNumbersOf(order, "issued") : [];
  return [
    ref && say("itinerary.locator", { locator: ref.locator }),
    order?.vendorLocator && say("itinerary.vendorLocator", { locator: order.vendorLocator }),
    tickets.length > 0 &&
      say("itinerary.tickets", { count: tickets.length, tickets: tickets.join(", ") }),
  ].filter((line) => typeof line === "object");
}
