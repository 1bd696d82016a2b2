import { z } from "zod";
import { sellingCurrency } from "../support/money";
import { canDeliver, EFFECTS, FAULT_TABLE, OPERATIONS, SELLERS, SUPPLIERS } from "./fault-table";
import { QUIRKS } from "./quirks";

const TEN_YEARS_MINUTES = 10 * 366 * 24 * 60;
const minutes = z.number().min(0).max(TEN_YEARS_MINUTES);
const delayMs = z.number().min(0).max(600_000);

const moneySchema = z.object({ minor: z.int(), currency: z.string().length(3) });
export type Money = z.infer<typeof moneySchema>;

const FIELD_OWNERS = [
  { field: "minutes", effects: ["pending", "late_commit"] },
  { field: "then", effects: ["pending"] },
  { field: "status", effects: ["status"] },
  { field: "segment", effects: ["status"] },
] as const;

export const faultSchema = z
  .strictObject({
    on: z.enum(OPERATIONS),
    do: z.enum(EFFECTS),
    supplier: z.enum(SUPPLIERS).optional(),
    times: z.int().min(1).optional(),
    /** Lets this many calls pass first, so as to strike the second stay of a trip. */
    skip: z.int().min(0).optional(),
    minutes: minutes.optional(),
    // biome-ignore lint/suspicious/noThenProperty: the public name of this field
    then: z.enum(["confirmed", "sold_out"]).optional(),
    status: z
      .string()
      .regex(/^[A-Z]{2}$/, "expected two capital letters, such as UC")
      .optional(),
    segment: z.int().min(0).optional(),
  })
  .superRefine((fault, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const { suppliers, effects } = FAULT_TABLE[fault.on];
    if (!effects.includes(fault.do)) {
      refuse("do", `${fault.do} does not apply to ${fault.on}; use one of ${effects.join(", ")}`);
    }
    if (fault.supplier && !suppliers.includes(fault.supplier)) {
      refuse("supplier", `${fault.supplier} has no ${fault.on}; use ${suppliers.join(" or ")}`);
    }
    if (fault.supplier && !canDeliver(fault.supplier, fault.do)) {
      refuse("supplier", `${fault.supplier} has no way to answer with ${fault.do}`);
    }
    if (fault.do === "status" && !fault.status) refuse("status", "name the code to answer with");
    for (const { field, effects: owners } of FIELD_OWNERS) {
      if (fault[field] !== undefined && !owners.some((owner) => owner === fault.do)) {
        refuse(field, `applies only to ${owners.join(" and ")}`);
      }
    }
  });
export type Fault = z.infer<typeof faultSchema>;

const faultList = z.array(faultSchema).max(200);

export const worldIdSchema = z
  .string()
  .regex(/^[A-Za-z0-9_-]{1,64}$/, "expected 1 to 64 letters, digits, hyphens or underscores");

export const worldOptionsSchema = z.strictObject({
  id: worldIdSchema.optional(),
  seed: z.number().min(0).refine(Number.isInteger, "expected a whole number").optional(),
  now: z.iso
    .datetime({ offset: true, error: "expected an ISO instant, such as 2027-03-01T09:00:00Z" })
    .or(z.iso.datetime({ offset: true, precision: -1 }))
    .optional(),
  latencyMs: delayMs.optional(),
  latencyJitterMs: delayMs.optional(),
  writeLatencyMs: delayMs.optional(),
  suppliers: z.array(z.enum(SELLERS)).optional(),
  hotelRates: z.enum(["flexible", "nonrefundable"]).optional(),
  rateLimits: z
    .partialRecord(z.enum(SUPPLIERS), z.strictObject({ calls: z.int().min(1), perMs: delayMs }))
    .optional(),
  duffelAccount: z
    .strictObject({
      currency: z
        .string()
        .refine(
          (code) => sellingCurrency(code) === code,
          "expected a currency that the sandbox sells in",
        )
        .optional(),
      hasStays: z.boolean().optional(),
      /** In minor units of its currency. Without one it never runs out. */
      balance: z.int().min(0).optional(),
    })
    .optional(),
  quirks: z.array(z.enum(QUIRKS)).optional(),
  faults: faultList.optional(),
  duffelWebhook: z.strictObject({ url: z.url({ protocol: /^https?$/ }) }).optional(),
  stripeWebhook: z
    .strictObject({
      url: z.url({ protocol: /^https?$/ }),
      delivery: z.enum(["once", "twice", "late", "never"]).optional(),
    })
    .optional(),
});
export type WorldOptions = z.infer<typeof worldOptionsSchema>;

export const createdWorldSchema = z.object({
  id: z.string(),
  clockOffsetMs: z.number(),
  credentials: z.object({
    amadeus: z.object({ clientId: z.string(), clientSecret: z.string() }),
    sabre: z.object({ userId: z.string(), password: z.string(), pcc: z.string() }),
    duffel: z.object({ accessToken: z.string(), webhookSecret: z.string() }),
    stripe: z.object({ secretKey: z.string(), webhookSecret: z.string() }),
  }),
});
export type CreatedWorld = z.infer<typeof createdWorldSchema>;

export const faultsBodySchema = z.strictObject({ faults: faultList });
export const clockBodySchema = z.strictObject({ advanceMinutes: minutes });
export const authenticateBodySchema = z.strictObject({ approve: z.boolean() });

export const worldEventSchema = z.strictObject({
  type: z.enum([
    "flight_cancelled",
    "flight_delayed",
    "hotel_lost_booking",
    "cancelled_by_hand",
    "refunded_by_hand",
  ]),
  locator: z.string().min(1),
  minutes: z.int().min(1).max(10_080).optional(),
});
export type WorldEvent = z.infer<typeof worldEventSchema>;

export const changeSchema = z.object({ state: z.string(), at: z.string(), seq: z.int() });
export type Change = z.infer<typeof changeSchema>;

export const orderStateSchema = z.enum([
  "held",
  "pending",
  "confirmed",
  "ticketed",
  "refused",
  "cancelled",
  "voided",
  "refunded",
]);
export type OrderState = z.infer<typeof orderStateSchema>;

export const paymentStateSchema = z.enum(["authorized", "captured", "released", "declined"]);

export const callSchema = z.object({
  supplier: z.enum(SUPPLIERS),
  op: z.enum(OPERATIONS),
  billed: z.boolean(),
  /** Stopped by an expired token or a rate limit, before it could meet a fault. */
  turnedAway: z.literal(true).optional(),
  at: z.string(),
  seq: z.int(),
  /** The fault that this call met, if any. */
  fault: z.enum(EFFECTS).optional(),
});

const point = { latitude: z.number(), longitude: z.number() };
/** `at` is on the airport's own clock, with its offset. */
const waypointSchema = z.object({ airport: z.string(), ...point, at: z.string() });
export type Waypoint = z.infer<typeof waypointSchema>;

export const ledgerSchema = z.object({
  orders: z.array(
    z.object({
      kind: z.enum(["flight", "hotel", "car"]),
      supplier: z.string(),
      locator: z.string(),
      reference: z.string(),
      total: moneySchema,
      /** The part of `total` that the agency pays on booking. */
      advance: moneySchema,
      propertyId: z.string().optional(),
      ticketNumbers: z.array(z.string()).optional(),
      /** The status code of each segment still in the record. Empty once all are cancelled. */
      statuses: z.array(z.string()),
      /** What the hotel keeps of a stay cancelled outside its free period. */
      penalty: moneySchema.optional(),
      /** Seats and bags, which `total` includes. `traveler` and `segment` count from 0. */
      extras: z
        .array(
          z.object({
            type: z.enum(["seat", "bag"]),
            traveler: z.int(),
            segment: z.int().optional(),
            seat: z.string().optional(),
            total: moneySchema,
          }),
        )
        .optional(),
      /** What was asked of the airline or hotel, such as "meal VGML" or "service WCHR". */
      requests: z.array(z.string()).optional(),
      /** A flight's legs as they were sold, each from its first take-off to its last landing. */
      legs: z.array(z.object({ from: waypointSchema, to: waypointSchema })).optional(),
      stay: z.object({ ...point, checkIn: z.string(), checkOut: z.string() }).optional(),
      rental: z
        .object({ pickUp: waypointSchema, dropOff: waypointSchema, driver: z.string() })
        .optional(),
      state: orderStateSchema,
      history: z.array(changeSchema),
    }),
  ),
  payments: z.array(
    z.object({
      intentId: z.string(),
      reference: z.string(),
      state: paymentStateSchema,
      authorized: moneySchema,
      captured: moneySchema,
      refunded: moneySchema,
      refunds: z
        .array(
          z.object({
            amount: moneySchema,
            /** A `bounced` one succeeded, and failed later. */
            state: z.enum(["pending", "succeeded", "failed", "bounced"]),
            isByHand: z.boolean(),
          }),
        )
        .optional(),
      history: z.array(changeSchema),
    }),
  ),
  calls: z.array(callSchema),
});
export type Ledger = z.infer<typeof ledgerSchema>;

const served = { supplier: z.string(), name: z.string(), total: moneySchema };

export const servedOfferSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("flight"),
    ...served,
    carrier: z.string(),
    cabin: z.enum(["economy", "premium_economy", "business", "first"]),
    /** Null for the fare that is sold with no brand. */
    fareFamily: z.string().nullable(),
    /** Such as "UA1542", in the order flown, over all slices. */
    flights: z.array(z.string()),
    departsAt: z.string(),
    travelers: z.int(),
  }),
  z.object({
    kind: z.literal("hotel"),
    ...served,
    propertyId: z.string(),
    nightly: moneySchema,
    room: z.string(),
    refundable: z.boolean(),
    prepaid: z.boolean(),
    checkIn: z.string(),
    checkOut: z.string(),
    rooms: z.int(),
    /** The price before any tax or fee. */
    base: moneySchema,
  }),
  z.object({
    kind: z.literal("car"),
    ...served,
    /** An ACRISS code, such as ECAR. */
    carType: z.string(),
    pickUp: z.string(),
    dropOff: z.string(),
  }),
]);
export type ServedOffer = z.infer<typeof servedOfferSchema>;

export const offersSchema = z.object({ offers: z.array(servedOfferSchema) });
