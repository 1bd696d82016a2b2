import type { Rental } from "../cars/rentals";
import type { Fault } from "../control/schema";
import { type Fare, ticketDeadlineMs } from "../flights/fares";
import type { Rate } from "../hotels/rates";
import { drawLetters } from "../support/draw";
import { faultEndsAtMs } from "../world/faults";
import type { World } from "../world/world";
import type { CarOrder, FlightOrder, Order, StayOrder } from "./order";
import { saveSale } from "./ticketing";

type Placing = Pick<Order, "supplier" | "remarks" | "travelers" | "details"> & {
  isSoldOut: boolean;
  fault: Fault | undefined;
};

function newLocator(world: World): string {
  const locator = drawLetters(6, world.id, "locator", world.increase("locators"));
  return world.orders.has(locator) || world.lateOrders.has(locator) ? newLocator(world) : locator;
}

function statusesFor({ isSoldOut, fault }: Placing, segments: number): string[] {
  return Array.from({ length: segments }, (_, segment) => {
    if (isSoldOut) return "UC";
    if (fault?.do === "no_action") return "NO";
    if (fault?.do === "pending") return "NN";
    const isStruck = Math.min(fault?.segment ?? segment, segments - 1) === segment;
    return fault?.status && isStruck ? fault.status : "HK";
  });
}

type NewRecord = Omit<StayOrder, "kind" | "rate" | "penaltyMinor">;

function newRecord(world: World, placing: Placing, segments: number): NewRecord {
  return {
    supplier: placing.supplier,
    remarks: placing.remarks,
    travelers: placing.travelers,
    details: placing.details,
    locator: newLocator(world),
    createdAtMs: world.nowMs(),
    statuses: statusesFor(placing, segments),
    state: "pending",
    history: [],
    holdsStock: false,
  };
}

/** Nothing looks for an earlier order with the same reference: a second create sells again. */
function place(world: World, order: Order, fault: Fault | undefined): void {
  if (fault?.do === "late_commit") {
    world.lateOrders.set(order.locator, order);
    world.schedule("appear", order.locator, faultEndsAtMs(world, fault));
    return;
  }
  if (fault?.do === "pending") {
    const ending = fault.then === "sold_out" ? "refuse" : "confirm";
    world.schedule(ending, order.locator, faultEndsAtMs(world, fault));
  }
  // SS is a sale not yet saved, and reads as HK from the next call on.
  if (fault?.status === "SS") world.schedule("confirm", order.locator, world.nowMs());
  saveSale(world, order, world.nowMs());
}

type Holding = Placing &
  Pick<FlightOrder, "queue" | "isTicketless" | "extras"> & {
    fare: Fare;
    cancelAtMs?: number;
    isInstant?: boolean;
  };

export function holdFlights(world: World, holding: Holding): FlightOrder {
  const { fare, queue, cancelAtMs = Number.POSITIVE_INFINITY } = holding;
  const order: FlightOrder = {
    ...newRecord(world, holding, fare.slices.flat().length),
    kind: "flight",
    fare,
    extras: holding.extras,
    queue,
    ticketByMs: Math.min(ticketDeadlineMs(fare, world.nowMs()), cancelAtMs),
    tickets: [],
    isInstant: holding.isInstant ?? false,
    isTicketless: holding.isTicketless,
    isQuoteExpired: false,
  };
  place(world, order, holding.fault);
  return order;
}

export function bookRoom(world: World, booking: Placing & { rate: Rate }): StayOrder {
  const order: StayOrder = { ...newRecord(world, booking, 1), kind: "hotel", rate: booking.rate };
  place(world, order, booking.fault);
  return order;
}

export function bookCar(world: World, booking: Placing & { rental: Rental }): CarOrder {
  const order: CarOrder = { ...newRecord(world, booking, 1), kind: "car", rental: booking.rental };
  place(world, order, booking.fault);
  return order;
}
