import { z } from "zod";
import { faultSchema, worldOptionsSchema } from "../control/schema";
import { fareSchema } from "../flights/fares";

export const settingsSchema = worldOptionsSchema
  .omit({ id: true, now: true, faults: true })
  .extend({ seed: z.number(), clockOffsetMs: z.number() });
export type Settings = z.infer<typeof settingsSchema>;

export const armedFaultSchema = z.object({ fault: faultSchema, timesLeft: z.int() });

/** What faults have done, for good, to one fare, rate or hotel stay. */
export const troubleSchema = z.object({
  isSoldOut: z.boolean(),
  priceRises: z.int(),
  expiries: z.int(),
});

/** Something that happens to an order, payment or webhook when the world's clock gets there. */
export const timerSchema = z.object({
  type: z.enum([
    "appear",
    "confirm",
    "refuse",
    "issue_tickets",
    "lapse_hold",
    "lapse_authorization",
    "settle_refund",
    "send_webhook",
  ]),
  target: z.string(),
  atMs: z.number(),
});
export type Timer = z.infer<typeof timerSchema>;

/** A Stripe reply, kept under the idempotency key of its request. */
export const replaySchema = z.object({
  request: z.string(),
  status: z.int(),
  body: z.string(),
  atMs: z.number(),
});

/** A Duffel search, kept because its offers are known by id alone. It yields one order at most. */
export const offerRequestSchema = z.object({
  createdAtMs: z.number(),
  passengers: z.array(
    z.object({ id: z.string(), type: z.string().nullable(), age: z.int().nullable() }),
  ),
  fares: z.array(fareSchema),
  locator: z.string().optional(),
});
export type OfferRequest = z.infer<typeof offerRequestSchema>;

/** The hotels that the batches of one Amadeus search have asked about so far. */
export const searchRunSchema = z.object({ startedAtMs: z.number(), serials: z.array(z.int()) });
