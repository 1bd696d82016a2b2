import { z } from "zod";
import { orderTotal } from "../orders/order";
import { type TicketingRefusal, ticket } from "../orders/ticketing";
import { MINUTE_MS } from "../support/time";
import { issuedTicketOf } from "./air-booking-format";
import {
  applicationError,
  type BookingError,
  bookingFailure,
  bookingReply,
  bookingService,
  confirmationIdSchema,
  findBooking,
  NOT_FOUND,
  warning,
} from "./booking-service";
import { sabreEndpoint } from "./protocol";

const notIssued = (cause: string): BookingError =>
  applicationError("DOWNLINE_SERVICE_ERROR", `${cause}. No new tickets have been issued.`);

const REFUSALS: Readonly<Record<TicketingRefusal, BookingError>> = {
  already_ticketed: notIssued("EVERY PASSENGER IS ALREADY TICKETED"),
  not_confirmed: notIssued("UNABLE TO TICKET, SEGMENT STATUS NOT CONFIRMED"),
  secure_flight_missing: notIssued("PASSENGER SECURITY DATA REQUIRED"),
  quote_expired: notIssued("PRICE QUOTE EXPIRED"),
  price_changed: notIssued("PRICE HAS CHANGED SINCE THE PRICE QUOTE"),
};

const LOCATOR_DELAY_MS = 2 * MINUTE_MS;

const someObjects = z.array(z.looseObject({})).min(1);

export const fulfillTickets = sabreEndpoint(bookingService, {
  purpose: "flight.ticket",
  input: z.object({
    confirmationId: confirmationIdSchema,
    fulfillments: someObjects,
    formsOfPayment: someObjects,
    designatePrinters: someObjects,
    acceptPriceChanges: z.boolean().default(true),
    priceQuoteExpirationMethod: z.enum(["Reprice", "Override", "Quit"]).default("Reprice"),
  }),
  answer({ world, fault }, request) {
    const order = findBooking(world, request.confirmationId);
    if (order?.kind !== "flight") return bookingFailure(world, NOT_FOUND);
    if (world.has("no_printer_profile") && !request.designatePrinters.some((each) => each.ticket)) {
      return bookingFailure(
        world,
        applicationError("PRINTER_NOT_ASSIGNED", "Designate a printer."),
      );
    }
    if (
      world.has("late_airline_locators") &&
      world.nowMs() < order.createdAtMs + LOCATOR_DELAY_MS
    ) {
      return bookingFailure(world, notIssued("AirTicketLLSRQ: NEED AIRLINE PNR LOCATOR"));
    }
    const terms = {
      acceptsTotal: (minor: number) =>
        request.acceptPriceChanges || minor === orderTotal(order).minor,
      repricesExpiredQuote: request.priceQuoteExpirationMethod !== "Quit",
    };
    const result = ticket(world, order, terms, fault);
    if (result.kind === "refused") return bookingFailure(world, REFUSALS[result.reason]);
    if (result.kind === "pending") {
      const description = "The airline has not confirmed that the tickets were issued.";
      return bookingFailure(world, warning("FULFILLMENT_NOT_CONFIRMED", description));
    }
    const shortfall = warning("PARTIAL_FULFILLMENT", "Not every traveler was ticketed.");
    return bookingReply(world, {
      tickets: result.tickets.map((each) => issuedTicketOf(order, each)),
      ...(result.kind === "partial" && { errors: [shortfall] }),
    });
  },
});
