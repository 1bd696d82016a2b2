import { z } from "zod";
import type { Money } from "@/lib/travel/money";
import { flightTimesOf } from "../../flight-times";
import type { OrderRecord } from "../../order-checks";
import type { SupplierOrder, TicketStatus } from "../../outcomes";
import { earliest, instantOf, lenientList, moneyOf } from "../../parsing";
import { extrasInOrder, orderedServicesSchema } from "./services";

type Segment = SupplierOrder["segments"][number];

export type DuffelOrder = OrderRecord & { isPaid: boolean; isCancelled: boolean };

const text = z.string().nullish();

/** The places to which a refund comes as money, rather than as the airline's credit. */
const CASH = ["balance", "arc_bsp_cash", "card", "original_form_of_payment"];

export const cancellationSchema = z.object({
  id: z.string(),
  refund_amount: text,
  refund_currency: text,
  refund_to: text,
  confirmed_at: text,
  airline_credits: lenientList(z.object({ credit_code: z.string() })).catch([]),
});
type Cancellation = z.infer<typeof cancellationSchema>;

const placeSchema = z.object({ iata_code: text }).nullish();
const segmentSchema = z
  .object({
    id: text,
    origin: placeSchema,
    destination: placeSchema,
    departing_at: text,
    arriving_at: text,
  })
  .catch({});
const slicesSchema = z.array(z.object({ id: text }).catch({}));

const orderSchema = z.object({
  id: z.string().min(1),
  type: text,
  booking_reference: z.string().min(1),
  total_amount: z.string(),
  total_currency: z.string(),
  cancelled_at: text,
  void_window_ends_at: text,
  cancellation: cancellationSchema.nullish(),
  payment_status: z.object({
    awaiting_payment: z.boolean(),
    paid_at: text,
    payment_required_by: text,
    price_guarantee_expires_at: text,
  }),
  slices: z.array(z.object({ id: text, segments: z.array(segmentSchema) })),
  documents: z
    .array(
      z.object({
        type: z.string().default("electronic_ticket"),
        unique_identifier: z.string(),
        passenger_ids: z.array(z.string()).optional(),
      }),
    )
    .nullish(),
  airline_initiated_changes: z
    .array(z.object({ action_taken: text, added: slicesSchema, removed: slicesSchema.default([]) }))
    .nullish(),
  services: orderedServicesSchema,
  metadata: z.object({ passenger_ids: text }).nullish(),
});
type RawOrder = z.infer<typeof orderSchema>;

export function readOrder(data: unknown): DuffelOrder | null {
  const raw = orderSchema.safeParse(data).data;
  if (!raw) return null;
  const fare = moneyOf(raw.total_amount, raw.total_currency);
  const documents = raw.documents?.filter(({ type }) => type === "electronic_ticket") ?? [];
  const { payment_required_by, price_guarantee_expires_at } = raw.payment_status;
  const isPaid = documents.length > 0 || showsPayment(raw);
  const isCancelled = Boolean(raw.cancelled_at);
  const status = isCancelled ? fateOfTickets(raw, fare) : "issued";
  const passengerIds = raw.metadata?.passenger_ids?.split(",") ?? [];
  const creditCodes = raw.cancellation?.airline_credits.map(({ credit_code }) => credit_code) ?? [];
  const segmentIds = raw.slices.flatMap(({ segments }) => segments.map(({ id }) => id ?? ""));
  const extras = extrasInOrder(raw.services, segmentIds, passengerIds);
  const deadlines = [payment_required_by, price_guarantee_expires_at];
  const segments = raw.slices.flatMap((slice) =>
    slice.segments.map(({ origin, destination, departing_at, arriving_at }) => ({
      ...standingOf(raw, slice.id, isPaid),
      flight: flightTimesOf(
        { airport: origin?.iata_code, localTime: departing_at },
        { airport: destination?.iata_code, localTime: arriving_at },
      ),
    })),
  );
  return {
    order: {
      orderId: raw.id,
      locator: raw.booking_reference,
      segments: isCancelled ? [] : segments,
      // One ticket may cover several passengers.
      tickets: documents.flatMap(({ unique_identifier: number, passenger_ids: holders }) =>
        (holders?.length ? holders : [""]).map((holder) => {
          const position = passengerIds.indexOf(holder);
          return { number, status, travelerIndex: position < 0 ? undefined : position };
        }),
      ),
      // Low-cost airlines issue none, and board their passengers on the locator.
      ...(isPaid && documents.length === 0 && { ticketless: status }),
      ...(creditCodes.length > 0 && { creditCodes }),
      ...(extras.length > 0 && { extras }),
      ticketBy: earliest(
        deadlines.map((deadline) => (deadline ? instantOf(deadline, "UTC") : null)),
      ),
    },
    remarks: [],
    fare,
    isPaid,
    isCancelled,
  };
}

/** Only a hold can be unpaid. Where an order omits `paid_at`, a hold is known by its deadline. */
function showsPayment({ type, payment_status }: RawOrder): boolean {
  const { paid_at, awaiting_payment, payment_required_by } = payment_status;
  if (paid_at) return true;
  if (awaiting_payment) return false;
  return type ? type === "instant" : paid_at === undefined && !payment_required_by;
}

export function refundsInFull(cancellation: Cancellation, fare: Money | null): boolean {
  const { refund_amount, refund_currency, refund_to } = cancellation;
  if (!fare || refund_currency !== fare.currency || !CASH.includes(refund_to ?? "")) return false;
  return moneyOf(refund_amount ?? undefined, fare.currency)?.minor === fare.minor;
}

/** An order has no status. `awaiting_payment` is false once it is paid, and also once it lapses. */
function standingOf(raw: RawOrder, sliceId: string | null | undefined, isPaid: boolean): Segment {
  const { awaiting_payment, paid_at } = raw.payment_status;
  if (!isPaid && !awaiting_payment) {
    return paid_at === null
      ? { code: "lapsed", status: "cancelled" }
      : { code: "unstated", status: "unrecognized" };
  }
  const changes = (raw.airline_initiated_changes ?? []).filter((change) => {
    const named = [...change.added, ...change.removed].map(({ id }) => id);
    // A change that names none of the order's slices may be about any.
    const isAboutAny = !raw.slices.some(({ id }) => named.includes(id));
    return !change.action_taken && (isAboutAny || named.includes(sliceId));
  });
  if (changes.some(({ added }) => added.length === 0))
    return { code: "removed", status: "cancelled" };
  if (changes.length > 0) return { code: "changed", status: "retimed" };
  return { code: isPaid ? "paid" : "held", status: "confirmed" };
}

/** Documents stay on a cancelled order. Any money kept by the airline is for a person to judge. */
function fateOfTickets(raw: RawOrder, fare: Money | null): TicketStatus {
  if (!raw.cancellation || !refundsInFull(raw.cancellation, fare)) return "unrecognized";
  const isInWindow =
    Date.parse(raw.cancelled_at ?? "") <= Date.parse(raw.void_window_ends_at ?? "");
  return isInWindow ? "voided" : "refunded";
}
