import { z } from "zod";
import { flightTimesOf } from "../../flight-times";
import type { OrderRecord } from "../../order-checks";
import type { FlightTimes, OrderedExtra, SegmentStatus, SupplierOrder } from "../../outcomes";
import { earliest, instantOf, lenientList, moneyOf } from "../../parsing";

type Ticket = SupplierOrder["tickets"][number];

const STATUS_CODES: readonly (readonly [SegmentStatus, string[]])[] = [
  ["confirmed", ["HK", "KK", "KL"]],
  ["retimed", ["TK", "SC"]],
  // SS is sold in a transaction that is not saved yet.
  ["requested", ["NN", "PN", "HN", "SS"]],
  ["waitlisted", ["HL", "LL", "UU"]],
  ["refused", ["UC", "UN", "US", "NO"]],
  ["cancelled", ["HX", "WK"]],
  ["passive", ["GK", "YK"]],
];

/** After a schedule change the old flight stays in the record under one of these. */
const SUPERSEDED_CODES = ["WK", "UN"];

const TICKET_STATUSES = new Map<string | undefined, Ticket["status"]>([
  ["TE", "issued"],
  ["TV", "voided"],
  ["TR", "refunded"],
]);

const flightSchema = z.object({
  confirmationId: z.string().optional(),
  fromAirportCode: z.string().optional(),
  toAirportCode: z.string().optional(),
  departureDate: z.string().optional(),
  departureTime: z.string().optional(),
  arrivalDate: z.string().optional(),
  arrivalTime: z.string().optional(),
  flightStatusCode: z.string().default(""),
  seats: lenientList(z.object({ number: z.string(), statusCode: z.string().default("HK") })),
});
type Flight = z.infer<typeof flightSchema>;

const deadlineSchema = z.object({
  purchaseDeadlineDate: z.string().optional(),
  purchaseDeadlineTime: z.string().default("23:59"),
});

// `isTicketed` stays true after a void, and `isCancelable` is false on a fresh hold: both unread.
const bookingSchema = z.object({
  bookingId: z.string().min(1),
  travelers: z.array(z.object({ nameReferenceCode: z.string().optional() })).default([]),
  flights: z.array(flightSchema).default([]),
  hotels: z
    .array(
      z.object({ confirmationId: z.string().optional(), hotelStatusCode: z.string().default("") }),
    )
    .default([]),
  cars: z
    .array(
      z.object({ confirmationId: z.string().optional(), carStatusCode: z.string().default("") }),
    )
    .default([]),
  flightTickets: z
    .array(
      z.object({
        number: z.string(),
        ticketStatusCode: z.string().optional(),
        travelerIndex: z.int().optional(),
      }),
    )
    .default([]),
  fares: z.array(z.object({ creationDetails: deadlineSchema.optional() })).default([]),
  payments: z
    .object({
      flightTotals: z.array(z.object({ total: z.string(), currencyCode: z.string() })).optional(),
    })
    .optional(),
  remarks: z.array(z.object({ text: z.string().default("") })).default([]),
});
type Booking = z.infer<typeof bookingSchema>;

/** Sabre may list travelers in another order than the manifest's, so each carries its place. */
export function nameReferenceFor(position: number): string {
  return `T${position + 1}`;
}

/** Deadlines come with no zone, and are read in the agency's. */
export function readBooking(data: unknown, timeZone: string): OrderRecord | null {
  const booking = bookingSchema.safeParse(data).data;
  if (!booking) return null;
  const flights = booking.flights.filter((flight) => !isReplaced(flight, booking.flights));
  const codes = [
    ...flights.map((flight) => flight.flightStatusCode),
    ...booking.hotels.map((hotel) => hotel.hotelStatusCode),
    ...booking.cars.map((car) => car.carStatusCode),
  ];
  const deadlines = booking.fares.map(({ creationDetails: fare }) =>
    fare?.purchaseDeadlineDate
      ? instantOf(`${fare.purchaseDeadlineDate}T${fare.purchaseDeadlineTime}`, timeZone)
      : null,
  );
  const extras = flights.flatMap(({ seats }, segment) =>
    seats
      .filter(({ statusCode }) => statusOf(statusCode) === "confirmed")
      .map(({ number }): OrderedExtra => ({ type: "seat", segment, seat: number })),
  );
  const [totals, ...otherTotals] = booking.payments?.flightTotals ?? [];
  return {
    order: {
      orderId: booking.bookingId,
      locator: booking.bookingId,
      vendorLocator: [...flights, ...booking.hotels, ...booking.cars].find(
        (item) => item.confirmationId,
      )?.confirmationId,
      segments: codes.map((code, index) => {
        const flight = flights[index];
        return { code, status: statusOf(code), flight: flight && timesOf(flight) };
      }),
      tickets: booking.flightTickets.map((ticket) => ({
        number: ticket.number,
        status: TICKET_STATUSES.get(ticket.ticketStatusCode) ?? "unrecognized",
        travelerIndex: ticket.travelerIndex && positionOf(ticket.travelerIndex, booking),
      })),
      ...(extras.length > 0 && { extras }),
      ticketBy: earliest(deadlines),
    },
    remarks: booking.remarks.map(({ text }) => text),
    fare: totals && otherTotals.length === 0 ? moneyOf(totals.total, totals.currencyCode) : null,
  };
}

function timesOf(flight: Flight): FlightTimes | undefined {
  const { departureDate, departureTime, arrivalDate, arrivalTime } = flight;
  return flightTimesOf(
    { airport: flight.fromAirportCode, localTime: `${departureDate}T${departureTime}` },
    { airport: flight.toAirportCode, localTime: `${arrivalDate}T${arrivalTime}` },
  );
}

function statusOf(code: string): SegmentStatus {
  return STATUS_CODES.find(([, codes]) => codes.includes(code))?.[0] ?? "unrecognized";
}

function isReplaced(old: Flight, flights: readonly Flight[]): boolean {
  const replaces = (flight: Flight): boolean =>
    statusOf(flight.flightStatusCode) === "retimed" &&
    flight.fromAirportCode === old.fromAirportCode &&
    flight.toAirportCode === old.toAirportCode;
  return SUPERSEDED_CODES.includes(old.flightStatusCode) && flights.some(replaces);
}

function positionOf(travelerIndex: number, { travelers }: Booking): number {
  const written = /^T(\d+)$/.exec(travelers[travelerIndex - 1]?.nameReferenceCode ?? "")?.[1];
  return Number(written ?? travelerIndex) - 1;
}
