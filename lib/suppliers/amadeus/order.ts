import { z } from "zod";
import type { Instant } from "@/lib/travel/time";
import { orderedBags } from "../extras";
import { flightTimesOf } from "../flight-times";
import type { Reply } from "../http/gateway";
import type { OrderRecord } from "../order-checks";
import type {
  OrderedExtra,
  OrderWrite,
  RejectionReason,
  SegmentStatus,
  SupplierOrder,
} from "../outcomes";
import { earliest, instantOf, lenientList } from "../parsing";
import { describe, type Issue, issuesIn } from "./gateway";
import { amountToPay, priceSchema } from "./offer";

type Ticket = SupplierOrder["tickets"][number];

const SEGMENT_STATUSES = new Map<string, SegmentStatus>([
  ["CONFIRMED", "confirmed"],
  ["PENDING", "requested"],
  ["WAITLISTED", "waitlisted"],
  ["DENIED", "refused"],
  ["CANCELLED", "cancelled"],
]);

const SEATLESS_SEGMENT_TYPES = ["PASSIVE", "GHOST", "STAFF"];

const TICKET_STATUSES = new Map<string | undefined, Ticket["status"]>([
  ["ISSUED", "issued"],
  ["VOID", "voided"],
  ["REFUNDED", "refunded"],
]);

/** The error codes of flight and hotel orders, by what they mean. */
const REJECTIONS: readonly (readonly [RejectionReason, readonly (number | undefined)[]])[] = [
  ["sold_out", [34651, 3664, 3289, 1999, 3494]],
  // The second is a change in the cancellation terms.
  ["price_changed", [37200, 41344]],
  ["offer_expired", [34107, 1797, 38420, 36801]],
];

/** Bad or missing data of any kind. Only the error's detail says whose. */
const BAD_DATA_CODES: readonly (number | undefined)[] = [477, 4926, 32171];

const stopSchema = z.object({ iataCode: z.string(), at: z.string() }).partial().optional();

const segmentSchema = z.object({
  id: z.string().optional(),
  departure: stopSchema,
  arrival: stopSchema,
  bookingStatus: z.string().default(""),
  segmentType: z.string().default("ACTIVE"),
});

const ticketSchema = z.object({
  documentType: z.string().default("ETICKET"),
  documentNumber: z.string(),
  documentStatus: z.string().optional(),
  travelerId: z.string().optional(),
});

const servicesSchema = z.object({
  chargeableSeat: z.object({ number: z.string().optional() }).optional(),
  /** The older form, which an order may still be shown in. */
  chargeableSeatNumber: z.string().optional(),
  chargeableCheckedBags: z.object({ quantity: z.int().min(0).optional() }).optional(),
});

const pricingSchema = z.object({
  travelerId: z.string(),
  fareDetailsBySegment: z.array(
    z.object({ segmentId: z.string(), additionalServices: servicesSchema.default({}) }),
  ),
});

const orderSchema = z.object({
  id: z.string().min(1),
  associatedRecords: z.array(
    z.object({ reference: z.string(), originSystemCode: z.string().optional() }),
  ),
  flightOffers: z
    .array(
      z.object({
        lastTicketingDate: z.string().optional(),
        lastTicketingDateTime: z.string().optional(),
        itineraries: z.array(z.object({ segments: z.array(segmentSchema) })).default([]),
        price: priceSchema.optional(),
        travelerPricings: lenientList(pricingSchema),
      }),
    )
    .default([]),
  tickets: z.array(ticketSchema).default([]),
  remarks: z.object({ general: z.array(z.object({ text: z.string() })).optional() }).optional(),
  ticketingAgreement: z.object({ dateTime: z.string().optional() }).optional(),
});

/** Deadlines come with no zone, and are read in the agency's. */
export function readOrder(data: unknown, timeZone: string): OrderRecord | null {
  const order = orderSchema.safeParse(data).data;
  if (!order) return null;
  const records = order.associatedRecords;
  const own = records.find((record) => record.originSystemCode === "GDS") ?? records[0];
  if (!own) return null;
  const [offer, ...otherOffers] = order.flightOffers;
  const extras = offer ? extrasOf(offer) : [];
  return {
    order: {
      orderId: order.id,
      locator: own.reference,
      vendorLocator: records.find((record) => record.reference !== own.reference)?.reference,
      segments: order.flightOffers
        .flatMap(({ itineraries }) => itineraries)
        .flatMap(({ segments }) => segments.map(segmentOf)),
      tickets: order.tickets.filter((each) => each.documentType.endsWith("TICKET")).map(ticketOf),
      ...(extras.length > 0 && { extras }),
      ticketBy: deadlineOf(order, timeZone),
    },
    remarks: order.remarks?.general?.map(({ text }) => text) ?? [],
    fare: offer?.price && otherOffers.length === 0 ? amountToPay(offer.price) : null,
  };
}

/** What a reply that holds no order says of a write. Only a 4xx says that nothing was done. */
export function refusalIn(reply: Reply): OrderWrite {
  const issues = issuesIn(reply);
  if (issues.length === 0) return { kind: "unknown", cause: "unreadable_reply" };
  const reason = issues.map(reasonFor).find(Boolean);
  if (!reason && reply.status < 400) return { kind: "unknown", cause: "supplier_error" };
  return { kind: "rejected", reason: reason ?? "supplier_error", detail: describe(issues) };
}

export function reasonFor({ code, detail }: Issue): RejectionReason | undefined {
  if (!BAD_DATA_CODES.includes(code))
    return REJECTIONS.find(([, codes]) => codes.includes(code))?.[0];
  if (/no fare applicable/i.test(detail)) return "offer_expired";
  return /travel+er|passenger|name|birth|phone|mail/i.test(detail) ? "traveler_data" : undefined;
}

function segmentOf(segment: z.infer<typeof segmentSchema>): SupplierOrder["segments"][number] {
  const { bookingStatus: code, segmentType, departure, arrival } = segment;
  const flight = flightTimesOf(
    { airport: departure?.iataCode, localTime: departure?.at },
    { airport: arrival?.iataCode, localTime: arrival?.at },
  );
  return SEATLESS_SEGMENT_TYPES.includes(segmentType)
    ? { code: segmentType, status: "passive", flight }
    : { code, status: SEGMENT_STATUSES.get(code) ?? "unrecognized", flight };
}

function extrasOf({
  itineraries,
  travelerPricings,
}: z.infer<typeof orderSchema>["flightOffers"][number]): OrderedExtra[] {
  const segmentIds = itineraries.flatMap(({ segments }) => segments.map(({ id }) => id));
  return travelerPricings.flatMap(({ travelerId, fareDetailsBySegment: details }) => [
    ...details.flatMap(({ segmentId, additionalServices: services }): OrderedExtra[] => {
      const seat = services.chargeableSeat?.number ?? services.chargeableSeatNumber;
      return seat ? [{ type: "seat", segment: segmentIds.indexOf(segmentId), seat }] : [];
    }),
    ...orderedBags(
      Number(travelerId) - 1,
      details.map(({ additionalServices: it }) => it.chargeableCheckedBags?.quantity ?? 0),
    ),
  ]);
}

function ticketOf(ticket: z.infer<typeof ticketSchema>): Ticket {
  const id = Number(ticket.travelerId);
  return {
    number: ticket.documentNumber.replaceAll("-", ""),
    status: TICKET_STATUSES.get(ticket.documentStatus) ?? "unrecognized",
    travelerIndex: Number.isInteger(id) && id > 0 ? id - 1 : undefined,
  };
}

function deadlineOf(order: z.infer<typeof orderSchema>, timeZone: string): Instant | undefined {
  const fareDeadlines = order.flightOffers
    .map((offer) => offer.lastTicketingDateTime ?? offer.lastTicketingDate)
    // A fare's last day is inclusive, while the hold's own day ends it at 00:00.
    .map((deadline) => deadline && (deadline.includes("T") ? deadline : `${deadline}T23:59`));
  const deadlines = [...fareDeadlines, order.ticketingAgreement?.dateTime];
  return earliest(deadlines.map((deadline) => (deadline ? instantOf(deadline, timeZone) : null)));
}
