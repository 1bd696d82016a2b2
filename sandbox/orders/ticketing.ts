import type { Fault } from "../control/schema";
import { airline } from "../flights/airlines";
import { fareKey, fareTotal, validatingCarrier } from "../flights/fares";
import { currentFare } from "../flights/shop";
import { airport } from "../geography/airports";
import { drawInt } from "../support/draw";
import { faultEndsAtMs } from "../world/faults";
import { noteTrouble } from "../world/market";
import type { World } from "../world/world";
import { extrasMinorOf } from "./extras";
import { type FlightOrder, liveTickets, type Order, type Ticket, type Traveler } from "./order";
import { saveOrder } from "./state";
import { allStand } from "./statuses";

export type TicketingRefusal =
  | "already_ticketed"
  | "not_confirmed"
  | "secure_flight_missing"
  | "quote_expired"
  | "price_changed";

export type Ticketing =
  | { kind: "issued" | "partial"; tickets: Ticket[] }
  | { kind: "pending" }
  | { kind: "refused"; reason: TicketingRefusal };

type Terms = { acceptsTotal(minor: number): boolean; repricesExpiredQuote: boolean };

export function unticketedTravelers(order: FlightOrder): Traveler[] {
  const ticketed = new Set(liveTickets(order).map(({ travelerId }) => travelerId));
  return order.travelers.filter(({ id }) => !ticketed.has(id));
}

export function issueTo(
  world: World,
  order: FlightOrder,
  travelers: readonly Traveler[],
  atMs: number,
): Ticket[] {
  const { ticketPrefix } = airline(validatingCarrier(order.fare));
  const firstSerial = 2_000_000_000 + drawInt(7_000_000, world.id, "tickets") * 1000;
  const tickets = travelers.map(({ id }): Ticket => {
    const number = `${ticketPrefix}${firstSerial + world.increase("tickets")}`;
    return { number, travelerId: id, status: "issued", issuedAtMs: atMs };
  });
  order.tickets.push(...tickets);
  saveOrder(world, order, atMs);
  return tickets;
}

/** Saves an order whose segments have just been answered, ticketing it if it was paid up front. */
export function saveSale(world: World, order: Order, atMs: number): void {
  const isDue = order.kind === "flight" && order.isInstant && order.tickets.length === 0;
  if (isDue && allStand(order.statuses, "confirmed")) issueTo(world, order, order.travelers, atMs);
  else saveOrder(world, order, atMs);
}

function lacksSecureFlightData({ fare, travelers }: FlightOrder): boolean {
  const codes = fare.slices.flat().flatMap(({ from, to }) => [from, to]);
  const touchesUs = codes.some((code) => airport(code).country === "US");
  return touchesUs && travelers.some(({ hasSecureFlightData }) => !hasSecureFlightData);
}

function strike(world: World, order: FlightOrder, fault: Fault): void {
  noteTrouble(world, fareKey(order.fare), fault.do);
  if (fault.do === "rate_expired") order.isQuoteExpired = true;
  if (fault.do === "sold_out") order.statuses = order.statuses.map(() => "UC");
  saveOrder(world, order);
}

/** Issues the tickets that an order still lacks. Only ticketing fixes a fare, so it is repriced. */
export function ticket(world: World, order: FlightOrder, terms: Terms, fault?: Fault): Ticketing {
  const refused = (reason: TicketingRefusal): Ticketing => ({ kind: "refused", reason });
  const waiting = unticketedTravelers(order);
  if (waiting.length === 0) return refused("already_ticketed");
  if (fault) strike(world, order, fault);
  if (!allStand(order.statuses, "confirmed")) return refused("not_confirmed");
  if (lacksSecureFlightData(order)) return refused("secure_flight_missing");
  if (order.isQuoteExpired && !terms.repricesExpiredQuote) return refused("quote_expired");

  const fare = liveTickets(order).length > 0 ? order.fare : currentFare(world, order.fare);
  const totalMinor = fareTotal(fare).minor + extrasMinorOf(order.extras);
  if (!terms.acceptsTotal(totalMinor)) return refused("price_changed");
  order.fare = fare;

  if (fault?.do === "pending") {
    const ending = fault.then === "sold_out" ? "refuse" : "issue_tickets";
    world.schedule(ending, order.locator, faultEndsAtMs(world, fault));
  }
  const { locator } = order;
  if (world.isScheduled("issue_tickets", locator) || world.isScheduled("refuse", locator)) {
    saveOrder(world, order);
    return { kind: "pending" };
  }
  const isPartial = fault?.do === "partial_tickets";
  const tickets = issueTo(world, order, isPartial ? waiting.slice(0, -1) : waiting, world.nowMs());
  return { kind: isPartial ? "partial" : "issued", tickets };
}
