import { z } from "zod";
import { policyNameSchema } from "@/lib/policy/name";
import { orderRefSchema, supplierOrderSchema } from "@/lib/suppliers/outcomes";
import { extraSchema } from "@/lib/travel/extra";
import { moneySchema } from "@/lib/travel/money";
import { listingSchema } from "@/lib/travel/offer";
import { manifestSchema } from "@/lib/travel/party";
import { instantSchema } from "@/lib/travel/time";
import { cancellationLineSchema, settlementSchema } from "../cancellation-line";
import { failureSchema } from "../failure";
import { isLive } from "../liveness";
import { quotedItemSchema } from "../quote";
import { byHandSchema, repairSchema } from "../repair-state";
import { judgeOrder, type OrderVerdict } from "../status-check";
import { refundStatusSchema, type TripStatus } from "../summary";

// A trip as its rows hold it. Every time is in epoch milliseconds, on the organization's clock.

const time = z.number();

/** How well, and how lately, we know something that only a supplier can tell us. */
const readingSchema = z.object({
  /** `reported` is a write's own reply, or a read that came before a later purchase. */
  status: z.enum(["outdated", "reported", "read_back"]),
  seenAt: time.optional(),
  /** The last read, answered or not. Absent when another read has become due since. */
  triedAt: time.optional(),
  /** The reads in a row that went unanswered. */
  misses: z.object({ firstAt: time, lastAt: time, count: z.number().int() }).optional(),
});
export type OrderReading = z.infer<typeof readingSchema>;

export const itemSchema = quotedItemSchema.extend({
  reference: z.string(),
  /** Set once a supplier has named a record, even one that it could not show. */
  ref: orderRefSchema.optional(),
  order: supplierOrderSchema.optional(),
  reading: readingSchema,
  /** When its seats or room were first seen confirmed, and when all of it was. */
  securedAt: time.optional(),
  completedAt: time.optional(),
  /** An undo was sent for it while it was live, as against one that only removes a refusal. */
  isTakenBack: z.boolean().optional(),
  /** It first appeared after the trip had settled without it. */
  isLate: z.boolean().optional(),
  /** Seats and bags that were agreed to and could not be had. `offer` is without them. */
  lostExtras: z.array(extraSchema).optional(),
  byHand: byHandSchema.optional(),
  /** The airline's doing, such as a long delay: all is refunded, whatever the fare says. */
  isRefundOwed: z.boolean().optional(),
  /** The flight's times as the airline now has them. */
  revised: listingSchema.options[0].shape.slices.optional(),
  /** The traveler has agreed to give it up, for this refund, and a person has yet to do it. */
  leftToDesk: moneySchema.optional(),
  /** It was given up after it had been booked, on these terms. */
  ended: settlementSchema.partial().required({ way: true }).extend({ at: time }).optional(),
});
export type TripItem = z.infer<typeof itemSchema>;

const paymentSchema = z.object({
  amount: moneySchema,
  method: z.string(),
  intentId: z.string().optional(),
  state: z
    .object({
      status: z.enum([
        "needs_authentication",
        "processing",
        "authorized",
        "captured",
        "released",
        "declined",
      ]),
      captured: moneySchema,
      captureBefore: instantSchema.optional(),
      clientSecret: z.string().optional(),
    })
    .optional(),
  reading: readingSchema,
  authorizedAt: time.optional(),
});
export type TripPayment = z.infer<typeof paymentSchema>;

const refundSchema = z.object({
  /** Its idempotency key, by which it is also found. */
  key: z.string(),
  amount: moneySchema,
  /** The items that it is for. Empty for one that an agent gave for no part in particular. */
  positions: z.array(z.number().int()),
  /** An `unknown` one may have been made. It is with a person until Stripe's list tells. */
  status: refundStatusSchema,
  owedAt: time,
  reading: readingSchema,
  /** The traveler has been told how it ended. */
  isTold: z.boolean().optional(),
  /** Set on one that was found at Stripe: how much of it has not yet been set against a debt. */
  unclaimed: moneySchema.optional(),
  /** What was owed on top of `amount`, and had been paid by such a refund. */
  offset: moneySchema.optional(),
  /** Set on one that failed: how much of it the traveler is still owed. */
  outstanding: moneySchema.optional(),
});
export type Refund = z.infer<typeof refundSchema>;

/** The parts that the traveler has agreed to give up, until that has been done. */
const cancellationSchema = z.object({
  quoteId: z.string(),
  lines: z.array(cancellationLineSchema),
  /** They have been replaced by those of a newer trip. */
  isChange: z.boolean(),
  /** The `seq` of its first write. Earlier writes do not count against its retries. */
  firstAttempt: z.number().int(),
  /** Set once the suppliers have been dealt with: the positions that are left to a person. */
  stuck: z.array(z.number().int()).optional(),
});
export type Cancellation = z.infer<typeof cancellationSchema>;

export const writeOpSchema = z.enum([
  "authorize",
  "hold",
  "book",
  "ticket",
  "capture",
  "void",
  "cancel",
  "release",
  "refund_ticket",
  "refund",
]);
export type WriteOp = z.infer<typeof writeOpSchema>;

export const outcomeSchema = z.object({
  kind: z.enum(["accepted", "rejected", "unknown", "not_sent"]),
  /** A rejection's reason, or what kept the answer from us. */
  why: z.string().optional(),
  /** The supplier's own code and request id. */
  detail: z.string().optional(),
  isAccountFault: z.boolean().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** An item's position, or the payment. */
export type Target = number | "payment";

export type Attempt = {
  seq: number;
  op: WriteOp;
  target: Target;
  key: string;
  sentAt: number;
  inFlightUntil: number;
  /** Absent while it is being sent, and for good if the process died meanwhile. */
  outcome?: Outcome;
};

export const tripStateSchema = z.object({
  /** Ours, as the payment carries it. Each item's reference begins with it. */
  reference: z.string(),
  manifest: manifestSchema,
  policy: policyNameSchema,
  dueLater: moneySchema,
  /** Absent when nothing is due now. */
  payment: paymentSchema.optional(),
  pricing: readingSchema,
  /** The item whose supplier last gave no price. */
  unpricedPosition: z.number().int().optional(),
  /** Once it is set, nothing more is bought. */
  failure: failureSchema.optional(),
  /** The notices already given, so that none is given twice. */
  told: z.array(z.string()),
  /** Runs in a row that the sweep began and that never came to rest. */
  unfinishedRuns: z.number().int(),
  /** The first trip of those that have passed the same orders on. */
  caseSubjectId: z.string(),
  /** The items that a new quote may take over, once the trip has failed. */
  keepable: z.array(z.number().int()),
  /** The later trip that paid for what this failed one left bought, and now answers for it. */
  passedOnTo: z.string().optional(),
  /** The first trip of those that have changed one another's parts. */
  journeyId: z.string(),
  /** When it was first wholly booked and paid for. */
  confirmedAt: time.optional(),
  /** When it was last compared in full with the suppliers' and the processor's records. */
  comparedAt: time.optional(),
  /** When it came out of a backup, after which the suppliers may know more than its rows. */
  restoredAt: time.optional(),
  /** It had failed by the time of that backup. Its traveler may since have kept what was left. */
  wasFailedAtBackup: z.boolean().optional(),
  /** The parts of earlier trips that are given up once this one is confirmed, and not before. */
  replaces: z.array(cancellationLineSchema),
  cancellation: cancellationSchema.optional(),
  repair: repairSchema.optional(),
  refunds: z.array(refundSchema),
});

export type Trip = z.infer<typeof tripStateSchema> & {
  id: string;
  /** The account or guest that it belongs to. */
  ownerId: string;
  organizationId: string;
  conversationId: string;
  quoteId: string;
  version: number;
  status: TripStatus;
  createdAt: number;
  dueAt?: number;
  reconcileAt?: number;
  items: TripItem[];
  attempts: Attempt[];
};

/** The engine is at work on it, be that a booking or a cancellation. A repair has no status. */
export const UNDER_WAY: TripStatus[] = ["booking", "pending"];

export function isUnderWay({ status, repair }: Pick<Trip, "status" | "repair">): boolean {
  return UNDER_WAY.includes(status) || repair !== undefined;
}

export function isUndo(op: WriteOp): boolean {
  return (
    op === "void" ||
    op === "cancel" ||
    op === "release" ||
    op === "refund_ticket" ||
    op === "refund"
  );
}

/** The parts of a booked trip that have not been given up. A supplier may have dropped one. */
export function standingItems({ items, confirmedAt }: Trip): TripItem[] {
  return confirmedAt === undefined ? [] : items.filter(({ ended }) => !ended);
}

export function hasWriteOff({ items }: Trip): boolean {
  return items.some(({ byHand }) => byHand?.how === "written_off");
}

export function itemAt(trip: Trip, position: number): TripItem {
  const item = trip.items[position];
  if (!item) throw new Error(`Trip ${trip.id} has no item ${position}`);
  return item;
}

export function paymentOf(trip: Trip): TripPayment {
  if (!trip.payment) throw new Error(`Trip ${trip.id} has no payment`);
  return trip.payment;
}

export function readingOf(trip: Trip, target: Target): OrderReading {
  return (target === "payment" ? paymentOf(trip) : itemAt(trip, target)).reading;
}

export function attemptsAt(trip: Trip, target: Target, ...ops: WriteOp[]): Attempt[] {
  return trip.attempts.filter((attempt) => attempt.target === target && ops.includes(attempt.op));
}

/** Neither refused nor turned away, so it has taken effect or may have. */
export function mayHaveHappened({ outcome }: Attempt): boolean {
  return outcome?.kind !== "rejected" && outcome?.kind !== "not_sent";
}

/** The create that was sent for an item and has not led to any record yet. */
export function lostCreateOf(trip: Trip, item: TripItem): Attempt | undefined {
  return item.ref
    ? undefined
    : attemptsAt(trip, item.position, "hold", "book").find(mayHaveHappened);
}

export function canBeLookedUp({ ref, can }: TripItem): boolean {
  return ref ? can.readBack : can.findByReference;
}

export function verdictOf(
  { manifest }: Trip,
  { order, offer }: TripItem,
): OrderVerdict | undefined {
  return order && judgeOrder(order, offer, manifest.travelers.length);
}

export function mayBeLive(trip: Trip, item: TripItem): boolean {
  return item.order ? isLive(item.order) : item.ref !== undefined || !!lostCreateOf(trip, item);
}
