import { z } from "zod";
import { extraSchema } from "@/lib/travel/extra";
import { moneySchema } from "@/lib/travel/money";
import { kindSchema, listingSchema } from "@/lib/travel/offer";
import { orderRequestSchema } from "@/lib/travel/special-request";
import { daySchema, instantSchema } from "@/lib/travel/time";
import { undoSchema } from "@/lib/travel/undo";
import { findingSchema } from "@/lib/trip-check/finding";
import { lineSummarySchema, settlementSchema } from "./cancellation-line";

// A quote and a trip as a traveler may see them.

const stepSchema = z.object({
  op: z.enum([
    "reprice",
    "authorize",
    "hold",
    "book",
    "ticket",
    "read_back",
    "capture",
    "void",
    "cancel",
    "release",
  ]),
  /** Both are absent for a step that concerns the card or the whole trip. */
  kind: kindSchema.optional(),
  partId: z.string().optional(),
});

export const quoteSummarySchema = z.object({
  id: z.string(),
  /** A change books `items`, and then gives up `cancels`. */
  purpose: z.enum(["book", "change", "cancel"]),
  dueNow: moneySchema,
  dueLater: moneySchema,
  total: moneySchema,
  /** Already taken off `dueNow` and `total`. */
  discount: moneySchema.optional(),
  /** What goes back to the card for `cancels`. */
  refund: moneySchema.optional(),
  expiresAt: instantSchema,
  /** In travel order. */
  items: z.array(
    z.object({
      partId: z.string(),
      listing: listingSchema,
      undo: undoSchema,
      /** Already booked by an earlier trip that failed, and only paid for by this one. */
      isKept: z.boolean().optional(),
      /** Its seats are held already. */
      isHeld: z.boolean().optional(),
      requests: z.array(orderRequestSchema).optional(),
      discount: moneySchema.optional(),
    }),
  ),
  /** From the trip check. Confirm accepts them with the quote. */
  warnings: z.array(findingSchema),
  cancels: z.array(lineSummarySchema),
  /** Each name as the supplier will print it. */
  ticketedNames: z.array(z.string()),
  /** In the same order. Absent for a cancellation. */
  birthDates: z.array(daySchema).optional(),
  /** What Confirm will do, in order. */
  plan: z.array(stepSchema),
  /** With two or more, a failure of the last cannot take back the first. */
  irreversibleParts: z.number().int(),
});
export type QuoteSummary = z.infer<typeof quoteSummarySchema>;

export const tripStatusSchema = z.enum([
  "booking",
  "pending",
  "confirmed",
  "rolled_back",
  "needs_agent",
  "disrupted",
  "cancelled",
]);
export type TripStatus = z.infer<typeof tripStatusSchema>;

export const itemStatusSchema = z.enum([
  "not_started",
  "checking",
  "requested",
  "held",
  "partly_ticketed",
  "ticketed",
  "confirmed",
  "failed",
  "cancelled",
  "voided",
  "refunded",
  /** It could not be taken back. The agency bears its cost, and it is not to be used. */
  "written_off",
]);
export type ItemStatus = z.infer<typeof itemStatusSchema>;

export const refundStatusSchema = z.enum(["due", "pending", "succeeded", "failed", "unknown"]);

export const tripSummarySchema = z.object({
  id: z.string(),
  status: tripStatusSchema,
  /** Shared by a trip and those that have changed its parts. */
  journeyId: z.string(),
  purpose: z.enum(["business", "leisure"]),
  /** The work under way is a cancellation, and not a booking. */
  isCancelling: z.boolean(),
  /** Captured less refunded. */
  charged: moneySchema,
  captured: moneySchema,
  refunds: z.array(
    z.object({
      amount: moneySchema,
      status: refundStatusSchema,
      at: instantSchema,
      positions: z.array(z.number().int()),
      /** Of one that failed, what the traveler is still owed. */
      outstanding: moneySchema.optional(),
    }),
  ),
  /** For the parts that stand. */
  dueLater: moneySchema,
  /** One for each order, in travel order. The rooms of one stay share a `partId`. */
  items: z.array(
    z.object({
      partId: z.string(),
      kind: kindSchema,
      status: itemStatusSchema,
      locator: z.string().optional(),
      vendorLocator: z.string().optional(),
      ticketNumbers: z.array(z.string()).optional(),
      listing: listingSchema,
      /** Its part of the card's charge, after `discount`. */
      paid: moneySchema,
      discount: moneySchema.optional(),
      /** Seats and bags that were agreed to and could not be had. Nothing is charged for them. */
      lostExtras: z.array(extraSchema).optional(),
      /** Asked for, and never confirmed. */
      requests: z.array(orderRequestSchema).optional(),
      /** It is being given up. */
      isEnding: z.boolean().optional(),
      /** It was given up after it had been booked. */
      isEnded: z.boolean(),
      ended: settlementSchema.partial().required({ way: true }).optional(),
    }),
  ),
  /** Null when nothing is due now. */
  payment: z
    .object({
      status: z.enum([
        "not_started",
        "checking",
        "needs_authentication",
        "authorized",
        "captured",
        "released",
        "declined",
      ]),
      amount: moneySchema,
      intentId: z.string().optional(),
      clientSecret: z.string().optional(),
    })
    .nullable(),
  /** What has been done, then what is still planned. Undos follow the step that failed. */
  steps: z.array(
    stepSchema.extend({
      isUndo: z.boolean(),
      status: z.enum(["planned", "running", "waiting", "done", "failed"]),
      at: instantSchema.optional(),
    }),
  ),
  /** When the engine next looks, while the trip waits. */
  nextCheckAt: instantSchema.optional(),
});
export type TripSummary = z.infer<typeof tripSummarySchema>;
