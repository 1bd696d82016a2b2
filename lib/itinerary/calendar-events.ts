import { ticketNumbersOf } from "@/lib/booking/liveness";
import { isSliceCancelled } from "@/lib/booking/reconciliation/flight-check";
import { itemStatusOf, listingOf } from "@/lib/booking/trip/summarize";
import { type Statement, say } from "@/lib/replies/statement";
import { lastSegmentOf, nameOf, type Slice, segmentsOf } from "@/lib/travel/offer";
import { type Journey, type Part, versionsOf } from "./journey";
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
  const stays = (["hotel", "car"] as const).flatMap((kind) =>
    groundEvent(versionsOf(journey, kind).at(-1) ?? []),
  );
  return [...flightEvents(versionsOf(journey, "flight").flat()), ...stays];
}

type Leg = { part: Part; slice: Slice; isDropped?: boolean };

/** One event a direction, so that a nonstop can take the place of a connection. */
function flightEvents(flights: Part[]): CalendarEvent[] {
  const legs = flights.reduce<Leg[]>((earlier, part) => {
    const listing = listingOf(part.item);
    const own = listing.kind === "flight" ? listing.slices.map((slice) => ({ part, slice })) : [];
    // A ticket bought on the way replaces only the directions that were still to fly.
    const hadLeft = ({ slice }: Leg): boolean =>
      Date.parse(lastSegmentOf(slice).departure.at) < part.trip.createdAt;
    const flown = earlier.filter(hadLeft).slice(0, Math.max(earlier.length - own.length, 0));
    const dropped = earlier.slice(flown.length + own.length);
    return [...flown, ...own, ...dropped.map((leg) => ({ ...leg, isDropped: true }))];
  }, []);
  return legs.map((leg, index) => {
    const { part, slice } = leg;
    const { departure, carrier, flightNumber } = slice.segments[0];
    const { arrival } = lastSegmentOf(slice);
    const isHistory = part !== flights.at(-1) && !leg.isDropped;
    return {
      slot: `flight-${index + 1}`,
      standing: isHistory ? "confirmed" : eventStatusOfLeg(leg),
      summary: say("itinerary.flightEvent", {
        to: cityOf(arrival.airport),
        flight: `${carrier} ${flightNumber}`,
      }),
      description: [...slice.segments.map(flightLine), ...referencesOf(part)],
      location: departure.airport,
      start: departure.at,
      end: arrival.at,
    };
  });
}

function eventStatusOfLeg({ part, slice, isDropped }: Leg): EventStatus {
  const { ended, isRefundOwed, order } = part.item;
  const listing = listingOf(part.item);
  if (isDropped || ended) return "cancelled";
  if (!isRefundOwed || !order || listing.kind !== "flight") return eventStatusOf(part);
  return isSliceCancelled(slice, segmentsOf(listing), order) ? "cancelled" : "tentative";
}

function eventStatusOf({ trip, item }: Part): EventStatus {
  const status = itemStatusOf(trip, item);
  if (status === "ticketed" || status === "confirmed") return "confirmed";
  return ["cancelled", "voided", "refunded"].includes(status) ? "cancelled" : "tentative";
}

/** One event for all the rooms, which stands while any of them does. */
function groundEvent(parts: Part[]): CalendarEvent[] {
  const left = parts.filter((part) => eventStatusOf(part) !== "cancelled");
  const shown = left.length > 0 ? left : parts;
  const [first] = shown;
  if (!first || first.item.offer.kind === "flight") return [];
  const { offer } = first.item;
  const event = {
    slot: offer.kind,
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

export function referencesOf({ item: { ref, order, ended } }: Part): Statement[] {
  const tickets = order && !ended ? ticketNumbersOf(order, "issued") : [];
  return [
    ref && say("itinerary.locator", { locator: ref.locator }),
    order?.vendorLocator && say("itinerary.vendorLocator", { locator: order.vendorLocator }),
    tickets.length > 0 &&
      say("itinerary.tickets", { count: tickets.length, tickets: tickets.join(", ") }),
  ].filter((line) => typeof line === "object");
}
