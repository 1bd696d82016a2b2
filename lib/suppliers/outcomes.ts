import { z } from "zod";
import type { Money } from "@/lib/travel/money";
import { type Instant, instantSchema } from "@/lib/travel/time";

export type FailureCause =
  | "timeout"
  | "connection_lost"
  | "rate_limited"
  | "unauthorized"
  | "server_error"
  | "unreadable_reply"
  | "supplier_error";

/** The supplier did not answer the question. Never the same as "there is none". */
export type Failed = {
  kind: "failed";
  cause: FailureCause;
  /** For the audit trail: the supplier's own codes and request id, here as in a write. */
  detail?: string;
  /** The supplier was not even asked, after a run of failures, so nothing is billed. */
  wasSkipped?: true;
  /** The credentials are good, but the account may not use this API. */
  isForbidden?: true;
};

export type Read<T> = { kind: "ok"; value: T } | Failed;

export type Found<T> = Read<T> | { kind: "unknown_property" };

export type Checked<O> = { kind: "available"; offer: O } | { kind: "gone" } | Failed;

export const orderRefSchema = z.object({ orderId: z.string(), locator: z.string() });
export type OrderRef = z.infer<typeof orderRefSchema>;

const segmentStatusSchema = z.enum([
  "confirmed",
  "retimed",
  "requested",
  "waitlisted",
  "refused",
  "cancelled",
  "passive",
  "unrecognized",
]);
export type SegmentStatus = z.infer<typeof segmentStatusSchema>;

const stopSchema = z.object({ airport: z.string(), at: instantSchema });
const flightTimesSchema = z.object({ departure: stopSchema, arrival: stopSchema });
export type FlightTimes = z.infer<typeof flightTimesSchema>;

const ticketStatusSchema = z.enum(["issued", "voided", "refunded", "unrecognized"]);
export type TicketStatus = z.infer<typeof ticketStatusSchema>;

const orderedExtraSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("seat"), segment: z.number().int(), seat: z.string() }),
  /** `travelerIndex` is a position in the manifest. */
  z.object({ type: z.literal("bag"), travelerIndex: z.number().int() }),
]);
export type OrderedExtra = z.infer<typeof orderedExtraSchema>;

/** A supplier's record, as it stands. What it amounts to is for the engine to judge. */
export const supplierOrderSchema = orderRefSchema.extend({
  /** The airline's or hotel's own number, where it differs. */
  vendorLocator: z.string().optional(),
  /** One a flight or room, with the supplier's own code. Empty once all are cancelled. */
  segments: z.array(
    z.object({
      code: z.string(),
      status: segmentStatusSchema,
      flight: flightTimesSchema.optional(),
    }),
  ),
  tickets: z.array(
    z.object({
      number: z.string(),
      status: ticketStatusSchema,
      /** Its holder's position in the manifest, where the supplier says. */
      travelerIndex: z.number().int().optional(),
    }),
  ),
  /** The seats and paid bags that it shows. A bag is listed once it is on every flight. */
  extras: z.array(orderedExtraSchema).optional(),
  /** Set on a paid flight that shows no ticket: the status that its tickets would have. */
  ticketless: ticketStatusSchema.optional(),
  /** What redeems the credit that an airline gave for a cancelled flight. */
  creditCodes: z.array(z.string()).optional(),
  ticketBy: instantSchema.optional(),
});
export type SupplierOrder = z.infer<typeof supplierOrderSchema>;

export type RejectionReason =
  | "sold_out"
  | "price_changed"
  | "offer_expired"
  /** A seat or a bag cannot be had as it was offered. The fare itself may be. */
  | "extras_gone"
  | "traveler_data"
  | "too_late"
  | "supplier_error";

/** Turned away at the door, for a token or a rate limit: nothing happened, so it may go again. */
export type NotSent = { kind: "not_sent"; cause: FailureCause; detail?: string };

export type OrderWrite =
  /** The supplier took the write. Only the order's own statuses say whether it is confirmed. */
  | { kind: "accepted"; order?: SupplierOrder }
  /** `leftover` is a record made all the same, in which something may still be live. */
  | {
      kind: "rejected";
      reason: RejectionReason;
      detail?: string;
      leftover?: OrderRef;
      /** The fault is in the agency's account, so every booking will meet it. */
      isAccountFault?: true;
    }
  /** It may have happened. `order` is set when the reply at least named a record. */
  | { kind: "unknown"; cause: FailureCause; detail?: string; order?: OrderRef }
  | NotSent;

export type PaymentState = {
  intentId: string;
  status:
    | "needs_authentication"
    | "processing"
    | "authorized"
    | "captured"
    | "released"
    | "declined";
  authorized: Money;
  captured: Money;
  captureBefore?: Instant;
  /** Lets the traveler's browser complete 3-D Secure. */
  clientSecret?: string;
};

export type PaymentWrite =
  | { kind: "accepted"; payment: PaymentState }
  | {
      kind: "rejected";
      reason: "declined" | "wrong_state" | "invalid";
      detail?: string;
      intentId?: string;
    }
  | { kind: "unknown"; cause: FailureCause; detail?: string }
  | NotSent;
