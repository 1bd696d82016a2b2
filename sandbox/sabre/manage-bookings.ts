import { z } from "zod";
import { isOwedRefund } from "../orders/disruptions";
import { type FlightOrder, liveTickets, type Order, type Ticket } from "../orders/order";
import { cancelSegments, isVoidable, withdrawTickets } from "../orders/undo";
import type { World } from "../world/world";
import { bookingOf } from "./booking-format";
import {
  type BookingError,
  badRequest,
  bookingFailure,
  bookingReply,
  bookingService,
  cancellationError,
  confirmationIdSchema,
  findBooking,
  NOT_FOUND,
  readOperation,
  warning,
} from "./booking-service";
import { sabreEndpoint } from "./protocol";
import { itemIdOf } from "./record-format";

const NOTHING_CANCELLED = warning("NO_ITEMS_CANCELLED", "Nothing was cancelled.");
const NOTHING_VOIDED = warning("NO_TICKETS_VOIDED", "No ticket was voided.");

export const getBooking = sabreEndpoint(bookingService, {
  purpose: (world, input) => ({
    op: readOperation(world, findBooking(world, input?.confirmationId)),
  }),
  input: z.object({ confirmationId: confirmationIdSchema }),
  answer({ world }, { confirmationId }) {
    const order = findBooking(world, confirmationId);
    return order ? bookingReply(world, bookingOf(order)) : bookingFailure(world, NOT_FOUND);
  },
});

const namesOneWay = (request: { confirmationId?: string; tickets?: unknown[] }): boolean =>
  (request.confirmationId === undefined) !== (request.tickets === undefined);
const ONE_WAY_ONLY = "expected tickets or confirmationId, and not both";

/** The tickets that a request names: all those of a booking, or some of them by number. */
function ticketsNamed(
  world: World,
  locator: string | undefined,
  numbers: string[] | undefined,
): { order: FlightOrder; tickets: Ticket[] } | undefined {
  const isNamed = ({ number }: Ticket): boolean => numbers?.includes(number) ?? true;
  const holdsOne = (order: Order): boolean =>
    order.supplier === "sabre" && order.kind === "flight" && order.tickets.some(isNamed);
  const order = locator ? findBooking(world, locator) : [...world.orders.values()].find(holdsOne);
  return order?.kind === "flight" ? { order, tickets: order.tickets.filter(isNamed) } : undefined;
}

export const checkTickets = sabreEndpoint(bookingService, {
  purpose: "flight.read",
  input: z
    .object({
      confirmationId: confirmationIdSchema.optional(),
      tickets: z.array(z.object({ number: z.string() })).optional(),
    })
    .refine(namesOneWay, ONE_WAY_ONLY),
  answer({ world }, request) {
    const numbers = request.tickets?.map(({ number }) => number);
    const named = ticketsNamed(world, request.confirmationId, numbers);
    if (!named) return bookingFailure(world, NOT_FOUND);
    const isRefundable = isOwedRefund(named.order);
    const tickets = named.tickets.map((ticket) => ({
      number: ticket.number,
      isVoidable: isVoidable(world, named.order, ticket),
      isRefundable: isRefundable && ticket.status === "issued",
    }));
    return bookingReply(world, { tickets });
  },
});

function voidError(world: World, order: FlightOrder, tickets: Ticket[]): BookingError | undefined {
  if (tickets.length > 0 && tickets.every((each) => isVoidable(world, order, each))) return;
  const isLate = tickets.length > 0 && tickets.every(({ status }) => status === "issued");
  const cause = isLate ? "The void period has passed." : "There is no live ticket to void.";
  return cancellationError("UNABLE_TO_VOID_TICKET", cause);
}

export const voidTickets = sabreEndpoint(bookingService, {
  purpose: "flight.void",
  input: z
    .object({
      confirmationId: confirmationIdSchema.optional(),
      tickets: z.array(z.string()).optional(),
    })
    .refine(namesOneWay, ONE_WAY_ONLY),
  answer({ world }, request) {
    const named = ticketsNamed(world, request.confirmationId, request.tickets);
    if (!named) return bookingFailure(world, NOTHING_VOIDED, NOT_FOUND);
    const tickets = named.tickets.filter(({ status }) => status === "issued");
    const error = voidError(world, named.order, tickets);
    if (error) return bookingFailure(world, NOTHING_VOIDED, error);
    withdrawTickets(world, named.order, tickets, "voided");
    return bookingReply(world, { voidedTickets: tickets.map(({ number }) => number) });
  },
});

const items = z.array(z.object({ itemId: z.coerce.string() })).default([]);
const cancelSchema = z.object({
  confirmationId: confirmationIdSchema,
  cancelAll: z.boolean().default(false),
  flights: items,
  hotels: items,
  cars: items,
  flightTicketOperation: z.enum(["VOID", "REFUND"]).optional(),
  retrieveBooking: z.boolean().default(false),
});
type CancelRequest = z.infer<typeof cancelSchema>;

function cancelError(world: World, order: Order, request: CancelRequest): BookingError | undefined {
  const ids = request[`${order.kind}s`].map(({ itemId }) => itemId);
  if (!request.cancelAll && !order.statuses.every((_, index) => ids.includes(itemIdOf(index)))) {
    return badRequest("INVALID_VALUE", "Send cancelAll, or the id of every item of the booking.");
  }
  if (order.kind === "flight" && request.flightTicketOperation === "VOID") {
    return voidError(world, order, liveTickets(order));
  }
  if (order.kind === "flight" && request.flightTicketOperation === "REFUND") {
    const canRefund = isOwedRefund(order) && liveTickets(order).length > 0;
    const error = cancellationError("UNABLE_TO_REFUND_TICKET", "There is no refundable ticket.");
    return canRefund ? undefined : error;
  }
  if (order.statuses.length > 0) return undefined;
  return cancellationError("NO_ITEMS_TO_CANCEL", "The booking has no active segments.");
}

export const cancelBooking = sabreEndpoint(bookingService, {
  purpose(world, request) {
    const order = findBooking(world, request?.confirmationId);
    const voids =
      order && request?.flightTicketOperation === "VOID" && liveTickets(order).length > 0;
    return { op: voids ? "flight.void" : `${order?.kind ?? "flight"}.cancel` };
  },
  input: cancelSchema,
  answer({ world }, request) {
    const order = findBooking(world, request.confirmationId);
    if (!order) return bookingFailure(world, NOT_FOUND);
    const error = cancelError(world, order, request);
    if (error) return bookingFailure(world, NOTHING_CANCELLED, error);

    // Without a ticket operation the seats go and the tickets stay live.
    const tickets = request.flightTicketOperation ? liveTickets(order) : [];
    const status = request.flightTicketOperation === "VOID" ? "voided" : "refunded";
    if (order.kind === "flight") withdrawTickets(world, order, tickets, status);
    cancelSegments(world, order);
    return bookingReply(world, {
      ...(request.retrieveBooking && { booking: bookingOf(order) }),
      ...(tickets.length > 0 && { [`${status}Tickets`]: tickets.map(({ number }) => number) }),
    });
  },
});
